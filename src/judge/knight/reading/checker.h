// Checks what a learner's program printed. This guesses, so it belongs to the solver.
#pragma once

#include "puzzles/knight/interface/check.h"
#include "puzzles/knight/rules/puzzle.h"

namespace tt::knight {

/// Reads `moves` as a numbered grid, algebraic squares, coordinate pairs or square numbers, with whatever a program
/// prints around them. It takes the settings of a board and `labels`, and holds the tour to `start`, `end` and
/// `closed` if they are given. Text with no tour in it is refused.
Reading<TourCheck> check_tour(Settings settings);

/// Gives a check that `claims_none` its outcome, once the question has been solved. That is the puzzle of its settings,
/// with what it assumed.
void settle_claim(const Puzzle& question, hamilton::Verdict verdict, TourCheck& check);

}  // namespace tt::knight
