#pragma once

#include "puzzles/knight/rules/board.h"

namespace tt::knight {

/// The squares of a walk, each with its step, in memory that does not depend on the size of the board.
class SquareSteps {
 public:
  /// Room for `most` squares.
  explicit SquareSteps(std::size_t most = 0) : slots_(2 * most + 1) {}

  /// -1 if the square has not been added.
  int step_at(Square square) const { return slots_[slot_of(square)].step; }
  void add(Square square, int step) { slots_[slot_of(square)] = {square, step}; }

 private:
  struct Slot {
    Square square;
    std::int32_t step = -1;
  };

  std::size_t slot_of(Square square) const {
    const std::uint64_t key = (std::uint64_t{static_cast<std::uint32_t>(square.y)} << 21U) + square.x;
    auto slot = static_cast<std::size_t>((((key * 0x9e3779b97f4a7c15U) >> 32U) * slots_.size()) >> 32U);
    while (slots_[slot].step >= 0 && slots_[slot].square != square) slot = slot + 1 == slots_.size() ? 0 : slot + 1;
    return slot;
  }

  std::vector<Slot> slots_;
};

}  // namespace tt::knight
