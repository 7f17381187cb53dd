// Tours as text. `check_tour` reads every one of these forms back.
#pragma once

#include "puzzles/knight/rules/tour.h"

namespace tt::knight {

/// `a1 c2`; `[(1,1),(3,2)]`; the board with each square's number from 1; `[[1,1],[3,2]]`; rows of `step,x,y`.
enum class Notation { Algebraic, Pairs, Grid, Json, Csv };
constexpr std::string_view kNotationKeywords = "algebraic pairs grid json csv";

/// The most squares in one text.
constexpr int kMaxTextSquares = 4'000'000;

/// Writes `count` squares from step `first`, or as many as there are. Too many give a limit error. A grid always
/// shows the whole board, with `.` for a square outside the range and `#` for a hole.
Result<std::string> tour_text(const Board& board, const Tour& tour, Notation notation, std::int64_t first = 0,
                              std::int64_t count = INT64_MAX);

}  // namespace tt::knight
