// What a program's output comes to: the reply to CheckPaste. The reader is in judge/hanoi/reading.
#pragma once

#include "base/reading.h"
#include "puzzles/hanoi/rules/solution.h"

namespace tt::hanoi {

/// `assumed` may hold `discs` and `pegs` (numbers), `from` and `to` (letters), and `names` (a list).
struct Check : Report {
  /// As given, and as worked out from the moves where it was not. Its names are the program's own.
  Puzzle puzzle;
  /// The moves before the fault.
  MoveList moves;
  /// What the faulty move tried, if it names two pegs of the puzzle.
  std::optional<Move> refused;
  /// The first move after which the goal can no longer be reached in the fewest moves, if that comes before the fault.
  std::optional<Blame> departure;
  /// What a shortest solution does there.
  Move better;
  /// What the program calls each disc, smallest first: it may count from 0, or from the largest.
  std::vector<int> disc_numbers;
  bool solved = false;
  /// Solved, in no more moves than `best`. False while `certainty` is unknown.
  bool optimal = false;
  /// The length of the best solution known, and whether that is the shortest.
  Count best;
  Optimality certainty = Optimality::Unknown;
};

inline void transfer(Wire& wire, Check& check) {
  transfer_report(wire, check);
  Puzzle& puzzle = check.puzzle;
  wire(puzzle.pegs, puzzle.rule, puzzle.start, puzzle.goal, puzzle.names, check.moves, check.refused, check.departure,
       check.better, check.disc_numbers, check.solved, check.optimal, check.best, check.certainty);
}

}  // namespace tt::hanoi
