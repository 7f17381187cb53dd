// Which of the numbers beside a move is its disc, and what a text says of the number of discs.
#pragma once

#include "judge/hanoi/reading/grammar.h"

namespace tt::hanoi::reading {

/// A match in the sample.
struct Found {
  Match match;
  Slots slots;
  int line = 0;
  int group = 0;
  /// Its line has no other.
  bool alone = true;
  std::array<const Slot*, kDiscPlaces> beside{};
  /// Its place among the moves, from 0, and the disc that it would move; or 0 if it is illegal.
  int order = -1;
  int disc = 0;

  bool is_worded() const { return match.directed || match.to->gap_words != 0 || slots[match.first].gap_words != 0; }
};

/// The place of the disc in these moves of one wording, or -1. The first `legal` moves of the sample are legal.
int disc_place(std::span<Found* const> moves, const std::vector<Word>& words, int legal);
/// Whether they are about whole towers: "3 discs from A to C", or the calls of a recursion, with the largest first.
bool counts_discs(std::span<Found* const> moves, const std::vector<Word>& words);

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
  /// The lines that are not moves, in order.
  void read(const Line& line, const std::vector<Word>& words, std::size_t moves_before);
  const std::vector<Statement>& all() const { return all_; }

 private:
  std::vector<Statement> all_;
  /// The last line asked for the number of discs, and has no answer.
  bool asked_ = false;
};

}  // namespace tt::hanoi::reading
