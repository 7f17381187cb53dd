#include "graph/graph.h"

#include "support/check.h"

using namespace tt::graph;

TEST_CASE("a graph drops loops and repeats, and keeps the order of neighbours") {
  const std::vector<Edge> edges{{0, 2}, {0, 1}, {1, 0}, {2, 2}, {0, 2}};
  const auto graph = tt::unpack<Graph>(tt::pack(Graph(4, edges, false)));
  CHECK(graph.edges() == std::vector<Edge>{{0, 2}, {0, 1}});
  CHECK(graph.has_edge(2, 0));
  CHECK(graph.degree(3) == 0);

  const Graph directed(4, edges, true);
  CHECK(directed.edge_count() == 3);
  CHECK(directed.has_edge(1, 0));
  CHECK_FALSE(directed.has_edge(2, 0));
  CHECK(directed.sources(2).size() == 1);
}
