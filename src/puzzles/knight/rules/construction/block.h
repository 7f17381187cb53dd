// The search inside one block of a construction.
#pragma once

#include "puzzles/knight/rules/board.h"

namespace tt::knight {

/// Two squares of a neighbouring block. The walk steps out to one and comes back from the other; what lies between
/// them is the neighbour's business.
struct Gate {
  Square in;
  Square out;
  /// Whether the walk may also pass from `out` to `in`.
  bool either_way = true;

  bool operator==(const Gate& other) const = default;
};

struct Block {
  Square from;
  /// What must be visited after `from` and before `to`.
  std::vector<Square> squares;
  std::vector<Gate> gates;
  /// Without it the walk ends on any of `squares`.
  std::optional<Square> to;

  bool operator==(const Block& other) const = default;
};

/// A knight's walk after `from`, through all the squares and gates, and up to but without `to`. Nothing if a fixed
/// amount of work finds none.
std::optional<std::vector<Square>> walk_block(const Block& block, int seed);

}  // namespace tt::knight
