#include "puzzles/hanoi/figure/growth.h"

#include <cmath>

namespace tt::figure {

std::vector<GrowthRow> growth_rows(const hanoi::Puzzle& puzzle) {
  const bool travels = puzzle.discs() > 0 && puzzle.start.back() != puzzle.goal.back();
  std::vector<GrowthRow> rows;
  hanoi::Puzzle towers = puzzle;
  for (int discs = 1; discs <= hanoi::kMostDiscs; ++discs) {
    const bool round = discs <= 5 || (discs % 10 == 0 && discs <= 40) || discs == 64 || discs == 100;
    if (!round && std::abs(discs - puzzle.discs()) > 1) continue;
    towers.start.assign(discs, travels ? puzzle.start.back() : 0);
    towers.goal.assign(discs, travels ? puzzle.goal.back() : 1);
    rows.push_back({discs, hanoi::Plan(towers, hanoi::Program::BaseOne).length()});
  }
  return rows;
}

}  // namespace tt::figure
