#include "hamilton/quick/edge_choices.h"

#include <algorithm>

namespace tt::hamilton {

EdgeChoices::EdgeChoices(const Remainder& rest)
    : vertex_count_(rest.size()),
      cycle_(rest.cycle),
      port_in_offset_(rest.graph.directed() ? rest.size() + (rest.cycle ? 0 : 1) : 0),
      kernel_(kernel_for(rest)),
      forcing_(kernel_) {}

Kernel EdgeChoices::kernel_for(const Remainder& rest) const {
  std::vector<Link> links;
  for (const Edge& edge : rest.graph.edges()) links.push_back({edge.from, port_in(edge.to)});
  for (Vertex vertex = 0; vertex < vertex_count_ && rest.graph.directed(); ++vertex) {
    links.push_back({vertex, port_in(vertex), true});
  }
  int size = port_in(vertex_count_);
  if (!cycle_) {
    const Vertex before = vertex_count_;
    const Vertex after = std::max(size, before + 1);
    const auto may_be = [&](Vertex vertex, Vertex end, Vertex other_end) {
      return end == kNoVertex ? rest.colour_allows_end(vertex, other_end) : vertex == end;
    };
    for (Vertex vertex = 0; vertex < vertex_count_; ++vertex) {
      if (may_be(vertex, rest.first, rest.last)) links.push_back({before, port_in(vertex)});
      if (may_be(vertex, rest.last, rest.first)) links.push_back({vertex, after});
    }
    links.push_back({after, before, true});
    size = after + 1;
  }
  // Among equally tight edges, one that ends the path is then tried first.
  std::ranges::reverse(links);
  return {size, std::move(links)};
}

bool EdgeChoices::settle(Budget& budget) {
  const bool consistent = forcing_.propagate();
  budget.spend(forcing_.take_work() / 2);
  return consistent;
}

bool EdgeChoices::decide(int edge, bool used, Budget& budget) {
  budget.spend(4);
  if (!forcing_.is_open(edge)) return forcing_.holds(literal_of(edge, used));
  forcing_.assign(literal_of(edge, used), {Cause::Kind::Supposed});
  return settle(budget);
}

int EdgeChoices::tightest_edge(Budget& budget) const {
  budget.spend(kernel_.size() / 4);
  Vertex tightest = kNoVertex;
  int fewest = INT32_MAX;
  for (Vertex port = 0; port < kernel_.size() && fewest > 2; ++port) {
    const int open = forcing_.left_at(port) - forcing_.used_at(port);
    if (open == 0 || open >= fewest) continue;
    fewest = open;
    tightest = port;
  }
  if (tightest == kNoVertex) return kNoEdge;
  int choice = kNoEdge;
  fewest = INT32_MAX;
  for (const Exit exit : kernel_.exits(tightest)) {
    if (!forcing_.is_open(exit.link) || forcing_.left_at(exit.to) >= fewest) continue;
    fewest = forcing_.left_at(exit.to);
    choice = exit.link;
  }
  return choice;
}

Path EdgeChoices::tour() const {
  Path path;
  int came_by = kNoEdge;
  for (Vertex vertex = cycle_ ? 0 : vertex_count_; std::ssize(path) < vertex_count_; path.push_back(vertex)) {
    const Exit onward = *std::ranges::find_if(kernel_.exits(vertex), [&](Exit exit) {
      return forcing_.holds(literal_of(exit.link, true)) && !kernel_.link(exit.link).forced && exit.link != came_by;
    });
    came_by = onward.link;
    vertex = onward.to - port_in_offset_;
  }
  return path;
}

}  // namespace tt::hamilton
