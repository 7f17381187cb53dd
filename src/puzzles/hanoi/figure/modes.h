// A tower's modes.
#pragma once

#include "puzzles/hanoi/figure/tower_mode.h"

namespace tt::figure {

/// These three begin with the moves already `made`.
std::unique_ptr<TowerMode> watch_tower(const Recipe& recipe, hanoi::Puzzle puzzle, hanoi::MoveList made);
std::unique_ptr<TowerMode> play_tower(const Recipe& recipe, const hanoi::Puzzle& puzzle, hanoi::MoveList made);
std::unique_ptr<TowerMode> still_tower(const Recipe& recipe, const hanoi::Puzzle& puzzle, hanoi::MoveList made);

Made<TowerMode> check_tower(Recipe& recipe);
Made<TowerMode> code_tower(Recipe& recipe);

}  // namespace tt::figure
