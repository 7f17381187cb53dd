// A program's output as moves between numbered pegs. Nothing here knows the rules.
#pragma once

#include "base/result.h"
#include "hanoi/rules.h"

namespace tt::hanoi::reading {

constexpr std::size_t kMostBytes = 100'000'000;
constexpr std::size_t kMostLines = 5'000'000;

/// What the reader is told beforehand.
struct Known {
  /// 0 if it is to be worked out.
  int pegs = 0;
  /// Empty if the program may call the pegs what it likes.
  Texts names;
  /// Empty if it is to be worked out.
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
  /// Where the pegs' contents show it.
  Position start;
  Texts ignored;
};

Result<Transcript> read_transcript(std::string_view text, const Known& known);

}  // namespace tt::hanoi::reading
