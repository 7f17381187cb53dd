// The largest disc's peg picks one of three copies of the graph for the other discs. That disc goes from a to b only
// when the others are all on c. So in the copy for a, the corner for c must face the copy for b: each copy is mirrored.
#include "puzzles/hanoi/rules/position_graph.h"

#include <array>

namespace tt::hanoi {
namespace {

graph::Place place_of(const Position& position) {
  constexpr float kHeight = 0.8660254F;
  std::array<graph::Place, 3> corners{{{0, 0}, {-0.5F, kHeight}, {0.5F, kHeight}}};
  graph::Place place{0, 0};
  for (std::size_t i = position.size(); i-- > 0;) {
    const Peg peg = position[i];
    place = {2 * place.x + corners[peg].x, 2 * place.y + corners[peg].y};
    std::swap(corners[(peg + 1) % 3], corners[(peg + 2) % 3]);
  }
  return place;
}

}  // namespace

graph::Vertex vertex_of(const Position& position) {
  graph::Vertex vertex = 0;
  for (std::size_t i = position.size(); i-- > 0;) vertex = 3 * vertex + position[i];
  return vertex;
}

Position position_of(graph::Vertex vertex, int discs) {
  Position position;
  for (int i = 0; i < discs; ++i, vertex /= 3) position.push_back(vertex % 3);
  return position;
}

PositionGraph position_graph(int discs, Rule rule) {
  PositionGraph result;
  const graph::Vertex last = vertex_of(Position(discs, 2));
  for (graph::Vertex vertex = 0; vertex <= last; ++vertex) {
    const Position position = position_of(vertex, discs);
    result.places.push_back(place_of(position));
    for (Peg from = 0; from < 3; ++from) {
      for (Peg to = rule == Rule::Cyclic ? 0 : from; to < 3; ++to) {
        if (!is_legal(rule, position, {0, from, to})) continue;
        Position next = position;
        next[top_disc(position, from) - 1] = to;
        result.edges.push_back({vertex, vertex_of(next)});
      }
    }
  }
  return result;
}

}  // namespace tt::hanoi
