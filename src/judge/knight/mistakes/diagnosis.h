// Finds the mistake in a reader's program (docs/running.md). This guesses, so it belongs to the solver.
#pragma once

#include "base/reading.h"
#include "judge/program/evidence.h"
#include "puzzles/knight/interface/run.h"

namespace tt::knight {

/// `check` is of the evidence's answer, under these settings, which must be good. The run's trace is left for the
/// caller to move in.
Run diagnose(const trace::Evidence& evidence, Reading<TourCheck> check, const Settings& settings);

}  // namespace tt::knight
