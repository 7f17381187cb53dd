#include "hamilton/remainder/remainder.h"

#include <algorithm>

#include "hamilton/remainder/flood.h"

namespace tt::hamilton {
namespace {

std::vector<int> two_colours(const Graph& graph) {
  std::vector<int> colours = distances_from(graph, {0});
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (colours[vertex] < 0) return {};
    for (const Vertex other : graph.neighbours(vertex)) {
      if (colours[other] == colours[vertex]) return {};
    }
  }
  for (int& colour : colours) colour %= 2;
  return colours;
}

}  // namespace

std::optional<Reason> find_contradiction(const Problem& problem) {
  const auto& [closed, prefix, end, constraints] = problem.question;
  const Graph& graph = problem.graph;
  const int fewest_in_cycle = graph.directed() ? 2 : 3;
  if (graph.size() < (closed ? fewest_in_cycle : 1)) return Reason{.kind = Reason::Kind::TooSmall};
  if (end == kNoVertex || prefix.empty()) return std::nullopt;
  const auto place = std::ranges::find(prefix, end);
  if (place != prefix.end() && place - prefix.begin() + 1 != graph.size()) {
    return Reason{.kind = Reason::Kind::Ends, .vertices = {end}};
  }
  if (closed && !graph.has_edge(end, prefix[0]))
    return Reason{.kind = Reason::Kind::Ends, .vertices = {end, prefix[0]}};
  return std::nullopt;
}

Remainder::Remainder(const Problem& problem) : Stretch(stretch_of(problem.question)) {
  const Graph& whole = problem.graph;
  std::vector<Vertex> number(whole.size());
  for (const Vertex vertex : std::exchange(done, {})) number[vertex] = kNoVertex;
  for (Vertex vertex = 0; vertex < whole.size(); ++vertex) {
    if (number[vertex] == kNoVertex) continue;
    number[vertex] = static_cast<Vertex>(original.size());
    original.push_back(vertex);
  }
  if (first != kNoVertex) first = number[first];
  if (last != kNoVertex) last = number[last];

  const int count = static_cast<int>(original.size());
  if (count == whole.size() && !whole.directed()) {
    graph = whole;
  } else {
    std::vector<Edge> edges = whole.edges();
    for (Edge& edge : edges) edge = {number[edge.from], number[edge.to]};
    std::erase_if(edges, [](const Edge& edge) { return edge.from == kNoVertex || edge.to == kNoVertex; });
    if (whole.directed()) {
      undirected = Graph(count, edges, false);
      std::erase_if(edges, [&](const Edge& edge) { return edge.to == first || edge.from == last; });
    }
    graph = Graph(count, edges, whole.directed());
  }
  colours = two_colours(links());
  for (const int colour : colours) colour_surplus += colour == 0 ? 1 : -1;
}

bool Remainder::colour_allows_end(Vertex vertex, Vertex other_end) const {
  if (colours.empty()) return true;
  if (colour_surplus == 0) return other_end == kNoVertex || colours[vertex] != colours[other_end];
  return colour_surplus == (colours[vertex] == 0 ? 1 : -1);
}

Path Remainder::whole_tour(const Problem& problem, const Path& path) const {
  const auto& [closed, prefix, end, constraints] = problem.question;
  Path tour;
  if (!prefix.empty()) tour.assign(prefix.begin(), prefix.end() - 1);
  std::size_t entry = 0;
  if (cycle && !prefix.empty()) entry = std::ranges::find(path, prefix[0]) - path.begin();
  if (cycle && end != kNoVertex) entry = std::ranges::find(path, end) - path.begin() + 1;
  for (std::size_t i = 0; i < path.size(); ++i) tour.push_back(original[path[(entry + i) % path.size()]]);
  tour.resize(problem.graph.size());  // The way home ends on the first vertex again.
  return tour;
}

Reason Remainder::whole_reason(const Problem& problem, Reason reason) const {
  for (Vertex& vertex : reason.vertices) vertex = original[vertex];
  for (Edge& edge : reason.edges) edge = {original[edge.from], original[edge.to]};
  if (!reason.groups.empty()) {
    std::vector<int> groups(problem.graph.size(), -1);
    for (Vertex vertex = 0; vertex < size(); ++vertex) groups[original[vertex]] = reason.groups[vertex];
    reason.groups = std::move(groups);
  }
  return reason;
}

}  // namespace tt::hamilton
