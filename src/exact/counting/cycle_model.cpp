#include "exact/counting/cycle_model.h"

namespace tt::exact::counting {

using graph::kNoVertex;

CycleModel::CycleModel(const hamilton::Remainder& remainder) {
  const bool directed = remainder.graph.directed();
  const int chain = directed ? 3 : 1;
  const auto way_in = [&](Vertex vertex) { return chain * vertex; };
  const auto way_out = [&](Vertex vertex) { return chain * vertex + chain - 1; };
  std::vector<graph::Edge> edges;
  for (const auto [from, to] : remainder.graph.edges()) edges.push_back({way_out(from), way_in(to)});
  for (Vertex vertex = 0; vertex < remainder.size(); ++vertex) {
    for (Vertex link = way_in(vertex); link < way_out(vertex); ++link) edges.push_back({link, link + 1});
  }
  int size = chain * remainder.size();
  if (!remainder.cycle) {
    doubled = !directed && remainder.free_ends() == 2;
    // With as many of each colour, the ends differ in colour: the path from colour 0 stands for both directions.
    const bool by_colour = doubled && !remainder.colours.empty() && remainder.colour_surplus == 0;
    hubs = doubled && !by_colour ? 1 : 2;
    if (hubs == 2) {
      edges.push_back({size, size + 1});
      edges.push_back({size, size + 2});
      ++size;
    }
    const auto may_end = [&](Vertex vertex, Vertex given, Vertex other_end, int colour) {
      if (given != kNoVertex) return vertex == given;
      if (by_colour) return remainder.colours[vertex] == colour;
      return vertex != other_end && remainder.colour_allows_end(vertex, other_end);
    };
    for (Vertex vertex = 0; vertex < remainder.size(); ++vertex) {
      if (may_end(vertex, remainder.first, remainder.last, 0)) edges.push_back({size, way_in(vertex)});
      if (may_end(vertex, remainder.last, remainder.first, 1)) edges.push_back({size + hubs - 1, way_out(vertex)});
    }
    size += hubs;
  }
  graph = Graph(size, edges, false);
}

}  // namespace tt::exact::counting
