// How the number of moves grows with the number of discs.
#pragma once

#include "puzzles/hanoi/rules/solution.h"

namespace tt::figure {

struct GrowthRow {
  int discs = 0;
  Count moves;
};

/// For whole towers under the puzzle's rule: some round numbers of discs, and those next to the puzzle's own.
std::vector<GrowthRow> growth_rows(const hanoi::Puzzle& puzzle);

}  // namespace tt::figure
