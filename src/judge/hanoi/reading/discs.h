// What a text says of the number of discs, and how it numbers them.
#pragma once

#include "judge/hanoi/reading/clauses.h"

namespace tt::hanoi::reading {

/// A number of discs in a line that is no move.
struct Statement {
  int discs = 0;
  /// It answers a prompt, or has a label. Otherwise it may be about a part of the tower.
  bool firm = false;
  int line = 0;
  std::size_t moves_before = 0;
};

class Statements {
 public:
  /// The clauses that are not moves, in order. True if this one states a number of discs.
  bool read(const Clause& clause, const Words& words, std::size_t moves_before);
  std::vector<Statement>& all() { return all_; }

 private:
  std::vector<Statement> all_;
  /// The last clause asked for the number of discs, and has no answer.
  bool asked_ = false;
};

/// A move as it is printed.
struct Entry {
  Label from = kNoLabel;
  Label to = kNoLabel;
  /// What follows "disc", where that is no number.
  Label disc_word = kNoLabel;
  bool doubtful = false;
  int disc = kNoNumber;
  int line = 0;
};

struct Numbering {
  /// 0 or 1.
  int first = 1;
  /// How many discs there are, if the first number is that of the largest. Else 0.
  int largest = 0;

  int disc_called(int number) const { return largest > 0 ? largest + first - number : number + 1 - first; }
};
Numbering numbering_of(std::span<const Entry> entries);

}  // namespace tt::hanoi::reading
