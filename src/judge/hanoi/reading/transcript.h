// A program's output as moves between numbered pegs, before the puzzle is settled.
#pragma once

#include "base/reading.h"
#include "judge/hanoi/reading/discs.h"
#include "judge/hanoi/reading/peg_labels.h"

namespace tt::hanoi::reading {

constexpr int kMostMegabytes = 100;
constexpr std::size_t kMostMoves = 5'000'000;

/// What the reader is told beforehand. Zero and empty mean that it is to be worked out.
struct Known {
  int pegs = 3;
  int discs = 0;
  Texts names;
  Position start;
};

struct Transcript {
  /// Disc 0 where none was printed.
  std::vector<Move> moves;
  /// If not empty: why what follows `moves` is no move at all.
  std::string breakdown;
  /// The line of the text, from 1, for each move and then for the breakdown. Empty if the text is one line.
  std::vector<int> lines;
  /// One for each peg, as the program writes it.
  Texts names;
  Order order = Order::Fixed;
  /// The number that the program gives its smallest disc, or else its largest if it `counts_down`.
  int first_disc = 1;
  bool counts_down = false;
  /// Where the pegs' contents show it.
  Position start;
  /// What the text says of the number of discs.
  std::vector<Statement> statements;
  Texts ignored;
  Notes notes;
};

/// A text in which no reading accounts for enough has no moves, and no breakdown.
Result<Transcript> read_transcript(const std::string& text, const Known& known);
Failure too_many_moves();

}  // namespace tt::hanoi::reading
