#include "graph/layout.h"

#include <algorithm>

#include "graph/arrange.h"
#include "graph/named.h"
#include "support/check.h"

using namespace tt;
using namespace tt::graph;

namespace {

std::vector<Place> lay_out(const Graph& graph, std::vector<Place> like = {}) {
  Layout layout(graph, std::move(like));
  Budget unlimited(INT64_MAX);
  layout.advance(unlimited);
  return layout.places();
}

Graph knight_graph(int side) {
  std::vector<Edge> edges;
  for (Vertex a = 0; a < side * side; ++a) {
    for (Vertex b = 0; b < a; ++b) {
      if (std::abs((a % side - b % side) * (a / side - b / side)) == 2) edges.push_back({a, b});
    }
  }
  return {side * side, edges, false};
}

float least_gap(const std::vector<Place>& places) {
  float least = 1e9F;
  for (std::size_t a = 0; a < places.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) least = std::min(least, length(places[a] - places[b]));
  }
  return least;
}

int crossings(const Graph& graph, const std::vector<Place>& places) {
  const auto straddles = [&](Edge line, Edge other) {
    const auto side = [&](Vertex vertex) {
      const Place along = places[line.to] - places[line.from];
      const Place out = places[vertex] - places[line.from];
      return along.x * out.y - along.y * out.x;
    };
    return side(other.from) * side(other.to) < -1e-6F;
  };
  int count = 0;
  const std::vector<Edge> edges = graph.edges();
  for (const Edge a : edges) {
    for (const Edge b : edges) count += a < b && straddles(a, b) && straddles(b, a) ? 1 : 0;
  }
  return count;
}

int count_cycles(const Graph& graph, Vertex at, std::uint64_t visited) {
  if (visited + 1 == std::uint64_t{1} << graph.size()) return graph.has_edge(at, 0) ? 1 : 0;
  int count = 0;
  for (const Vertex next : graph.neighbours(at)) {
    if ((visited >> next & 1) == 0) count += count_cycles(graph, next, visited | std::uint64_t{1} << next);
  }
  return count;
}

}  // namespace

TEST_CASE("each preset has its published size and number of cycles, and a clean drawing") {
  struct Known {
    const char* name;
    int vertices, edges, directed_cycles, crossings;
  };
  for (const Known known : {Known{"dodecahedron", 20, 30, 60, 0},
                            {"Petersen ", 10, 15, 0, 5},
                            {"herschel", 11, 18, 0, 0},
                            {"tutte", 46, 69, 0, 0},
                            {"cube", 8, 12, 12, 0},
                            {"hypercube-4", 16, 32, 2688, -1},
                            {"grid-4x5", 20, 31, 28, 0},
                            {"directed", 7, 11, 1, 0}}) {
    CAPTURE(std::string(known.name));
    const Document document = test::must(named_graph(known.name));
    CHECK(document.graph.size() == known.vertices);
    CHECK(document.graph.edge_count() == known.edges);
    CHECK(std::ssize(document.names) == known.vertices);
    CHECK(count_cycles(document.graph, 0, 1) == known.directed_cycles);
    CHECK(least_gap(document.places) > 0.4F);
    if (known.crossings >= 0) CHECK(crossings(document.graph, document.places) == known.crossings);
  }
  for (const char* name :
       {"dodecahedron", "petersen", "herschel", "tutte", "cube", "hypercube-4", "grid-4x5", "directed"}) {
    CHECK(named_graph(name).has_value());
  }
  CHECK(test::must(named_graph("grid-28x2")).names[27] == "ab1");
  CHECK(least_gap(test::must(named_graph("hypercube-6")).places) > 0.01F);
}

TEST_CASE("a bad preset is told what is allowed") {
  for (const char* name : {"", "peterson", "hypercube-13", "hypercube-", "grid-0x4", "grid-301", "grid-2x2x2"}) {
    CHECK(test::error_of(named_graph(name)).contains("preset must be dodecahedron, petersen"));
  }
}

TEST_CASE("the knight's 3x3 graph is a ring with the centre apart") {
  const std::vector<Place> places = lay_out(knight_graph(3));
  Place middle;
  for (const Vertex vertex : {0, 1, 2, 3, 5, 6, 7, 8}) middle = middle + places[vertex] * 0.125F;
  const float radius = length(places[0] - middle);
  for (const Vertex vertex : {1, 2, 3, 5, 6, 7, 8}) CHECK(std::abs(length(places[vertex] - middle) - radius) < 0.02F);
  CHECK(length(places[4] - middle) > radius + 0.9F);
  CHECK(crossings(knight_graph(3), places) == 0);
}

TEST_CASE("the knight's 4x4 graph is symmetric, with its twin corners apart") {
  const std::vector<Place> places = lay_out(knight_graph(4));
  CHECK(least_gap(places) > 0.9F * kVertexGap);
  Place middle;
  for (const Place place : places) middle = middle + place * (1.0F / 16);
  for (const Place place : places) {
    const Place mirror{2 * middle.x - place.x, place.y};
    CHECK(std::ranges::any_of(places, [&](Place other) { return length(other - mirror) < 0.1F; }));
  }
}

TEST_CASE("a large grid unfolds, and is turned to match given places") {
  const Document grid = test::must(named_graph("grid-20x35"));
  const std::vector<Place> places = lay_out(grid.graph, grid.places);
  CHECK(crossings(grid.graph, places) == 0);
  CHECK(places.back().x - places.front().x > 15);
  CHECK(places.front().y - places.back().y > 30);
}

TEST_CASE("any graph gets finite, distinct places, whatever the size of the budgets") {
  Random random(7);
  for (int size = 0; size < 60; size += 1 + size / 4) {
    std::vector<Edge> edges;
    for (int i = random.below(3 * size); i > 0; --i) edges.push_back({random.below(size), random.below(size)});
    const Graph graph(size, edges, size % 2 == 0);
    Layout layout(graph);
    for (Budget budget(500); !layout.advance(budget);) budget = Budget(500);
    CHECK(pack(layout.places()) == pack(lay_out(graph)));
    for (const Place place : layout.places()) CHECK(std::isfinite(length(place)));
    CHECK(least_gap(layout.places()) > 0.8F * kVertexGap);
  }
}
