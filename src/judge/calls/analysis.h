#pragma once

#include "judge/program/evidence.h"
#include "puzzles/calls/interface/requests.h"

namespace tt::calls {

/// Finds the repeats and the growth of a run; the caller adds its trace. If the stack was filled, `fault` is moved to
/// where that can first be seen, unless it `has_cause`.
Run analyse(const trace::Evidence& evidence, trace::Fault& fault, bool has_cause);

}  // namespace tt::calls
