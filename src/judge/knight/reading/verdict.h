#pragma once

#include "judge/knight/reading/judge.h"
#include "puzzles/knight/interface/check.h"

namespace tt::knight::reading {

/// For each line of the printout.
std::vector<bool> lines_used(const Candidate& candidate, const Printout& printout);

/// Replays the judge's best reading, and says what is wrong with it in its own notation.
Result<TourCheck> verdict_of(const Judge& judge, const Printout& printout, const Settings& settings);

}  // namespace tt::knight::reading
