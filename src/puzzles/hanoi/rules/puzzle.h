// The puzzle that a tower's settings describe.
#pragma once

#include "base/result.h"
#include "base/seed.h"
#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi {

/// What is asked of a tower. A checker works out from the moves what is left open here.
struct Question {
  std::optional<int> discs;
  std::optional<int> pegs;
  Rule rule = Rule::Classic;
  /// A peg's name or letter, or a letter for each disc. Empty for peg a, and for peg b.
  std::string from;
  std::string to;
  /// With none, the pegs go by their letters.
  Texts names;
  /// Without `from`, it gives a random start.
  Seed seed;
};

Result<Puzzle> puzzle_of(const Question& question);

/// A position as the value of `from` or `to`: one letter if it is a tower, unless that is among the `names`.
std::string position_setting(const Position& position, const Texts& names = {});

}  // namespace tt::hanoi
