// A program's output as moves between numbered pegs, before the puzzle is settled.
#pragma once

#include "base/reading.h"
#include "judge/hanoi/reading/peg_labels.h"

namespace tt::hanoi::reading {

constexpr int kMostMegabytes = 100;
constexpr std::size_t kMostMoves = 5'000'000;

/// What the reader is told beforehand. Zero and empty mean that it is to be worked out.
struct Known {
  int pegs = 3;
  int discs = 0;
  Texts names;
  /// Where the smallest disc starts, for moves that name only their targets.
  Peg home = 0;
  Position start;
  /// Whether lines that have the form of moves, but another wording, are moves.
  bool takes_doubtful_lines = false;
};

/// One answer.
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
  /// How many pegs the moves name, if that is more than there are.
  int pegs_named = 0;
};

struct Transcripts {
  /// There is at least one. It has no moves if no notation accounts for the text.
  std::vector<Transcript> answers;
  Texts ignored;
  struct Doubt {
    int line = 0;
    std::string text;
    /// It cannot be read as a move, though it stands among them and looks like one.
    bool unreadable = false;
  };
  /// The first line that was left out, or taken, with no evidence either way.
  std::optional<Doubt> doubt;
};

Result<Transcripts> read_transcripts(std::string_view text, const Known& known);
Failure too_many_moves();

}  // namespace tt::hanoi::reading
