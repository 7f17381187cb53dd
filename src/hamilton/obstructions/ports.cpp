#include "hamilton/obstructions/ports.h"

namespace tt::hamilton {

Ports::Ports(const Remainder& rest) : vertex_count(rest.size()) {
  const int way_in = rest.graph.directed() ? vertex_count : 0;
  if (way_in == 0) {
    graph = rest.graph;
  } else {
    std::vector<Edge> edges = rest.graph.edges();
    for (Edge& edge : edges) edge.to += way_in;
    graph = Graph(2 * vertex_count, edges, false);
  }
  need = std::vector<int>(graph.size(), way_in == 0 ? 2 : 1);
  if (rest.cycle) return;
  rest.last == kNoVertex ? ++spare[0] : --need[rest.last];
  rest.first == kNoVertex ? ++spare[side_of(way_in)] : --need[way_in + rest.first];
}

}  // namespace tt::hamilton
