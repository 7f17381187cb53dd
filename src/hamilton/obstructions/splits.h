#pragma once

#include "hamilton/problem.h"

namespace tt::hamilton {

struct Splits {
  int pieces = 0;
  /// For each vertex, how many more pieces there are without it. A cut vertex has 1 or more.
  std::vector<int> gain;
};

/// What each vertex holds together, in an undirected graph without the vertices `removed`.
Splits find_splits(const Graph& graph, std::span<const Vertex> removed);

}  // namespace tt::hamilton
