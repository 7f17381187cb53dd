// Problems to test on, and their right answers by brute force. Nothing here uses the layer's own methods.
#pragma once

#include <string>

#include "base/random.h"
#include "hamilton/problem.h"

namespace tt::test {

/// The knight's graph in the textbook's order of leaps, with vertices numbered rank by rank from a1.
struct Chessboard {
  Chessboard(int files, int ranks);

  hamilton::Vertex at(std::string_view square) const;
  std::string name(hamilton::Vertex vertex) const;
  std::string names(std::span<const hamilton::Vertex> vertices) const;
  /// `moves` are squares separated by spaces.
  hamilton::Problem ask(bool closed, std::string_view moves = "", std::string_view end = "") const;

  int width;
  hamilton::Graph graph;
};

/// Two digits an edge: "01 12" is a path on three vertices.
hamilton::Graph small_graph(std::string_view edges, bool directed = false);
/// Directed or not, bipartite or not, with any kind of question.
hamilton::Problem random_problem(Random& random, int most_vertices);
/// A legal walk of at most `length` vertices.
hamilton::Path random_walk(const hamilton::Graph& graph, int length, Random& random);
/// Every path that `is_tour` accepts.
std::vector<hamilton::Path> all_tours(const hamilton::Problem& problem);

}  // namespace tt::test
