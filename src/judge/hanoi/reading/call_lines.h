#pragma once

#include "judge/hanoi/reading/scanner.h"

namespace tt::hanoi::reading {

/// The lines of a call trace, such as `hanoi(3, A, C, B)`. A recursion passes the same pegs each time, in another
/// order, and moves that are written as calls do not.
class CallLines {
 public:
  CallLines() = default;
  explicit CallLines(std::span<const Line> sample);

  /// Moves may name their spare peg too, but they begin with the smallest disc, and a recursion with the largest.
  bool could_be_moves() const { return function_ != kNoLabel && !descends_; }
  bool has(const Line& line) const;

 private:
  Label function_ = kNoLabel;
  /// Sorted, and without the number of discs.
  std::vector<Label> arguments_;
  bool descends_ = false;
};

}  // namespace tt::hanoi::reading
