// A reader's program on a board: the reply to RunProgram. What makes it is in judge/knight/mistakes.
#pragma once

#include <algorithm>

#include "puzzles/knight/interface/check.h"
#include "trace/fault.h"

namespace tt::knight {

/// The squares that a program holds as visited, at each step: it places and clears them as it searches. Paths share
/// their beginnings, so together they are a tree.
struct Trail {
  static constexpr std::int32_t kEmpty = -1;
  struct Node {
    /// In a faulty program it may be off the board, on the path already, or no leap from the one before.
    Square square;
    std::int32_t before = kEmpty;
  };
  /// From this step on, the path ends in this node.
  struct Change {
    std::int32_t step = 0;
    std::int32_t node = kEmpty;
  };

  std::vector<Node> nodes;
  std::vector<Change> changes;

  std::vector<Square> path_at(int step) const {
    const auto next = std::ranges::upper_bound(changes, step, {}, &Change::step);
    std::vector<Square> path;
    for (int node = next == changes.begin() ? kEmpty : (next - 1)->node; node != kEmpty; node = nodes[node].before) {
      path.push_back(nodes[node].square);
    }
    std::ranges::reverse(path);
    return path;
  }
};

struct Run {
  trace::CallTrace trace;
  trace::Fault fault;
  /// Of what the program printed, or else returned. It always has the board, and with a fault it is never `complete`.
  TourCheck check;
  /// Where the search cannot be seen, the check's squares appear as they are printed.
  Trail trail;
};

inline void transfer(Wire& wire, Run& run) {
  wire(run.trace, run.fault, run.check, run.trail.nodes, run.trail.changes);
}

}  // namespace tt::knight
