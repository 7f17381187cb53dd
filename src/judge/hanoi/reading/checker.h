// Checks what a learner's program printed. This guesses, so it belongs to the solver.
#pragma once

#include "puzzles/hanoi/interface/check.h"

namespace tt::hanoi {

/// Reads `moves` in any form that programs print, and whichever of the puzzle's settings are given. Text that is not
/// moves is refused; an illegal move is a `fault`.
Reading<Check> check_program(Settings settings);

/// If a check is `solved` and its `certainty` unknown, search on `Solution(check.puzzle)` and give the result here.
void compare_with(const Solution& best, Check& check);

/// The settings, with `moves` in the form of puzzles/hanoi/rules/moves_setting.h. Here an illegal move is an error.
Result<Settings> with_plain_moves(Settings settings);

}  // namespace tt::hanoi
