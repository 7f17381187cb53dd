// Checks what a student's program printed.
#pragma once

#include "base/settings.h"
#include "hanoi/solution.h"

namespace tt::hanoi {

struct Check {
  /// The first illegal move.
  struct Fault {
    /// Counts moves from 1.
    int step = 0;
    std::string text;
    /// What was tried, if it names two pegs of the puzzle.
    std::optional<Move> move;
  };

  /// As given, and as worked out from the moves where it was not.
  Puzzle puzzle;
  /// The moves before the first fault.
  MoveList moves;
  std::optional<Fault> fault;
  bool solved = false;
  /// Solved, in no more moves than `best`. False while `certainty` is unknown.
  bool optimal = false;
  /// The length of the best solution known, and whether that is the shortest.
  Count best;
  Optimality certainty = Optimality::Unknown;
  /// What was worked out, among `discs` and `pegs` (numbers), `from` and `to` (letters), and `names` (a list).
  Settings assumed;
  /// The first thousand lines that were not moves.
  Texts ignored;

  bool legal() const { return !fault; }
  /// Sets `optimal`, `best` and `certainty`. If `solved` and `certainty` is unknown, search on `Solution(puzzle)` and
  /// call this with the result.
  void compare_with(const Solution& solution);
};

/// Reads `moves` in any form that programs print, and whichever of the puzzle's settings are given.
/// It is an input error if there is text but no move in it; an illegal move is a `fault`.
Result<Check> check_program(const Settings& settings);

/// The same forms, for a puzzle that is known. Here an illegal move is an error.
Result<MoveList> read_moves(const Puzzle& puzzle, std::string_view text);

}  // namespace tt::hanoi
