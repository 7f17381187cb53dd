// A cycle can reach every vertex from every other. A path cannot return to a strongly connected part that it has left,
// so the parts must form one chain. Kosaraju's two passes give the parts in the only order that chain could have.
#include "hamilton/obstructions/all.h"

namespace tt::hamilton {
namespace {

std::vector<Vertex> finishing_order(const Graph& graph) {
  std::vector<Vertex> order;
  std::vector<Vertex> stack;
  std::vector<int> next_arc(graph.size(), -1);
  const auto enter = [&](Vertex vertex) {
    if (next_arc[vertex] >= 0) return;
    next_arc[vertex] = 0;
    stack.push_back(vertex);
  };
  for (Vertex root = 0; root < graph.size(); ++root) {
    for (enter(root); !stack.empty();) {
      const Vertex vertex = stack.back();
      if (next_arc[vertex] < graph.degree(vertex)) {
        enter(graph.neighbours(vertex)[next_arc[vertex]++]);
      } else {
        order.push_back(vertex);
        stack.pop_back();
      }
    }
  }
  return order;
}

}  // namespace

std::optional<Reason> find_one_way(const Remainder& rest) {
  const Graph& graph = rest.graph;
  if (!graph.directed()) return std::nullopt;
  Reason reason{.kind = Reason::Kind::OneWay, .groups = std::vector<int>(graph.size(), -1)};
  std::vector<int>& part_of = reason.groups;
  Vertex previous_root = kNoVertex;
  int part = 0;
  std::vector<Vertex> queue;
  for (std::vector<Vertex> order = finishing_order(graph); !order.empty(); order.pop_back()) {
    const Vertex root = order.back();
    if (part_of[root] >= 0) continue;
    part_of[root] = part;
    queue = {root};
    bool follows_previous = false;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const Vertex source : graph.sources(queue[i])) {
        if (part_of[source] < 0) {
          part_of[source] = part;
          queue.push_back(source);
        }
        follows_previous |= part_of[source] == part - 1;
      }
    }
    if (part > 0 && reason.vertices.empty() && (rest.cycle || !follows_previous))
      reason.vertices = {root, previous_root};
    previous_root = root;
    ++part;
  }
  if (reason.vertices.empty()) return std::nullopt;
  return reason;
}

}  // namespace tt::hamilton
