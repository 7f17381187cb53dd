// Which of a program's labels is which peg.
#pragma once

#include "judge/hanoi/reading/discs.h"

namespace tt::hanoi::reading {

/// How much the names say about the order of the pegs.
enum class Order {
  /// Letters, digits, "left", "first".
  Fixed,
  /// "source", "spare" and "target", which are in that order here.
  Roles,
  /// Nothing, so any order that fits the question will do.
  Free,
};

struct PegLabels {
  /// For each label its peg, or -1.
  std::vector<int> pegs;
  Texts names;
  Order order = Order::Fixed;
  /// How many pegs it would take for every label to have one.
  int needed = 3;
};

/// There are `count` pegs. `names` is empty if none are given.
PegLabels match_labels(std::span<const Entry> entries, const Words& words, int count, const Texts& names);

}  // namespace tt::hanoi::reading
