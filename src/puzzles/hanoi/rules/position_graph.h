// The puzzle on three pegs as a graph: a vertex for each position, and an edge for each move.
#pragma once

#include "graph/document.h"
#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi {

constexpr int kMostDiscsInGraph = 8;

/// The position as a number in base 3, with the largest disc as its first digit.
graph::Vertex vertex_of(const Position& position);
Position position_of(graph::Vertex vertex, int discs);

struct PositionGraph {
  /// Laid out as a Sierpiński triangle with edges of length 1, the tower on a at the origin and y growing downwards.
  std::vector<graph::Place> places;
  /// A move that can be taken back is listed once.
  std::vector<graph::Edge> edges;
};

PositionGraph position_graph(int discs, Rule rule);

}  // namespace tt::hanoi
