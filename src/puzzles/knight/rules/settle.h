// The way in: a verdict by theorem or by construction, with no search of the whole board.
#pragma once

#include "puzzles/knight/rules/theorems.h"
#include "puzzles/knight/rules/tour.h"

namespace tt::knight {

struct Solution {
  hamilton::Verdict verdict = hamilton::Verdict::Unknown;
  /// When found. It has passed `is_tour`.
  Tour tour;
  /// When impossible; and when unknown on a board too large for a graph, to say so.
  Proof proof;
};

/// Takes about a millisecond, and ignores `method` and `tour`. Unknown means: if the board `fits_graph`, hand
/// `problem_of(puzzle)` to the general solver. That is the answer for every board that is not plain, for a few tiny
/// ones, and sometimes with both ends or with `moves`.
Solution settle(const Puzzle& puzzle);

}  // namespace tt::knight
