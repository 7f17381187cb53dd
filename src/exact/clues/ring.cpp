#include "exact/clues/ring.h"

#include <algorithm>

namespace tt::exact::clues {

using hamilton::Edge;
using hamilton::kNoVertex;
using hamilton::Path;
using hamilton::Vertex;

Ring::Ring(const hamilton::Problem& asked) : asked_(&asked) {
  const auto& [closed, prefix, end, constraints] = asked.question;
  const hamilton::Graph& graph = asked.graph;
  std::vector<Edge> forced = constraints.use;
  for (std::size_t next = 1; next < prefix.size(); ++next) forced.push_back({prefix[next - 1], prefix[next]});
  if (closed && !prefix.empty() && end != kNoVertex) forced.push_back({end, prefix[0]});
  for (Edge& edge : forced) {
    if (!graph.directed() && edge.to < edge.from) std::swap(edge.from, edge.to);
  }
  std::ranges::sort(forced);
  forced.erase(std::ranges::unique(forced).begin(), forced.end());

  std::vector<Edge> edges = graph.edges();
  std::erase_if(edges, [&](Edge edge) { return std::ranges::binary_search(forced, edge); });
  Vertex size = graph.size();
  for (const Edge edge : forced) {
    if (graph.has_edge(edge.from, edge.to)) edges.insert(edges.end(), {{edge.from, size}, {size, edge.to}});
    ++size;
  }
  if (!closed) {
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
      if (end == kNoVertex || vertex == end) edges.push_back({vertex, size});
      if (prefix.empty() || vertex == prefix[0]) edges.push_back({size + 2, vertex});
    }
    edges.insert(edges.end(), {{size, size + 1}, {size + 1, size + 2}});
    size += 3;
  }
  // The first move would pass for the closing one.
  if (closed && !graph.directed() && prefix.size() > 1 && end == prefix[1]) edges.clear();
  ring_ = {hamilton::Graph(size, edges, graph.directed()), {.closed = true}};
}

bool Ring::needs(Vertex vertex) const {
  const hamilton::Question& question = asked_->question;
  return vertex >= asked_->graph.size() || vertex == question.end ||
         (!question.prefix.empty() && vertex == question.prefix[0]);
}

Path Ring::read(Path cycle) const {
  const auto& [closed, prefix, end, constraints] = asked_->question;
  const auto is_added = [&](Vertex vertex) { return vertex >= asked_->graph.size(); };
  const auto begin_at = [&](Vertex first) { std::ranges::rotate(cycle, std::ranges::find(cycle, first)); };
  if (!closed) {
    begin_at(ring_.graph.size() - 1);
    if (is_added(cycle[1])) std::ranges::reverse(cycle);
  }
  std::erase_if(cycle, is_added);
  if (closed && !prefix.empty()) {
    begin_at(prefix[0]);
    const bool is_backwards = prefix.size() > 1 ? cycle[1] != prefix[1] : end != kNoVertex && cycle.back() != end;
    if (is_backwards) std::reverse(cycle.begin() + 1, cycle.end());
  } else if (closed && end != kNoVertex) {
    begin_at(end);
    begin_at(cycle[1]);
  }
  return cycle;
}

}  // namespace tt::exact::clues
