#pragma once

#include <string>
#include <vector>

#include "base/reading.h"
#include "graph/graph.h"

namespace tt::graph {

enum class Format {
  Auto,
  Edges,
  Adjacency,
  Matrix,
  Dot,
  Dimacs,
  Pace,
  Hcp,
  Graph6,
  Sparse6,
  Digraph6,
  Json,
  Graphml,
  Gml,
  Mtx,
  Mermaid,
  Pajek,
  Gexf
};
constexpr std::string_view kFormatKeywords =
    "auto edges adjacency matrix dot dimacs pace hcp graph6 sparse6 digraph6 json graphml gml mtx mermaid pajek gexf";

/// Where a vertex is drawn, at any scale, with y growing downwards.
struct Place {
  float x = 0;
  float y = 0;
};

/// A graph as a reader knows it: with names, and with what its file said.
struct Document {
  Graph graph;
  /// One for each vertex, and all different.
  Texts names;
  /// One for each vertex, or none at all.
  std::vector<Place> places;
  /// The keyword of the `format` setting, and the same for people: "dot" and "DOT". Empty for a built-in graph.
  std::string format;
  std::string format_title;
  Notes notes;
  /// How many graphs the file holds. The `index` setting picks one, from 1.
  int graphs_in_file = 1;
  /// Edges that the file says every tour must use.
  std::vector<Edge> fixed_edges;
};

inline void transfer(Wire& wire, Document& document) {
  wire(document.graph, document.names, document.places, document.format, document.format_title, document.notes,
       document.graphs_in_file, document.fixed_edges);
}

}  // namespace tt::graph
