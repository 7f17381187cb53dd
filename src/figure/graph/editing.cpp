#include "figure/graph/editing.h"

#include <algorithm>

namespace tt::figure {

using graph::Document;
using graph::Edge;
using graph::Graph;

Document with_vertex(Document document, graph::Place place) {
  Texts& names = document.names;
  const bool numbered = !names.empty() && parse_integer(names.front());
  std::string name;
  for (int i = 0; name.empty() || std::ranges::find(names, name) != names.end(); ++i) {
    name = numbered ? cat(std::ssize(names) + i) : cat(static_cast<char>('a' + i % 26), i < 26 ? "" : cat(i / 26 + 1));
  }
  names.push_back(name);
  document.places.push_back(place);
  document.graph = Graph(document.graph.size() + 1, document.graph.edges(), document.graph.directed());
  return document;
}

Document without_vertex(Document document, graph::Vertex vertex) {
  std::vector<Edge> edges;
  for (const auto [from, to] : document.graph.edges()) {
    if (from != vertex && to != vertex) edges.push_back({from - (from > vertex ? 1 : 0), to - (to > vertex ? 1 : 0)});
  }
  document.names.erase(document.names.begin() + vertex);
  document.places.erase(document.places.begin() + vertex);
  document.graph = Graph(document.graph.size() - 1, edges, document.graph.directed());
  return document;
}

Document with_edge_toggled(Document document, Edge edge) {
  if (!document.graph.directed() && edge.to < edge.from) std::swap(edge.from, edge.to);
  std::vector<Edge> edges = document.graph.edges();
  if (std::erase(edges, edge) == 0) edges.push_back(edge);
  document.graph = Graph(document.graph.size(), edges, document.graph.directed());
  return document;
}

}  // namespace tt::figure
