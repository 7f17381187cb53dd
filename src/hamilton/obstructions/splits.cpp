// Hopcroft and Tarjan's test: in a depth-first tree, a subtree falls away with its parent unless one of its edges
// reaches higher than that parent.
#include "hamilton/obstructions/splits.h"

#include <algorithm>

namespace tt::hamilton {

Splits find_splits(const Graph& graph, std::span<const Vertex> removed) {
  Splits splits{.gain = std::vector<int>(graph.size())};
  std::vector<int> depth(graph.size());
  std::vector<int> highest(graph.size(), INT32_MAX);
  std::vector<int> next_edge(graph.size());
  for (const Vertex vertex : removed) depth[vertex] = INT32_MAX;
  std::vector<Vertex> stack;
  for (Vertex root = 0; root < graph.size(); ++root) {
    if (depth[root] != 0) continue;
    ++splits.pieces;
    splits.gain[root] = -1;
    depth[root] = 1;
    stack.push_back(root);
    while (true) {
      const Vertex vertex = stack.back();
      if (next_edge[vertex] < graph.degree(vertex)) {
        const Vertex other = graph.neighbours(vertex)[next_edge[vertex]++];
        if (depth[other] == 0) {
          depth[other] = depth[vertex] + 1;
          stack.push_back(other);
        }
        highest[vertex] = std::min(highest[vertex], depth[other]);
        continue;
      }
      stack.pop_back();
      if (stack.empty()) break;
      const Vertex parent = stack.back();
      if (highest[vertex] >= depth[parent]) ++splits.gain[parent];
      highest[parent] = std::min(highest[parent], highest[vertex]);
    }
  }
  return splits;
}

}  // namespace tt::hamilton
