#include <algorithm>

#include "exact/longest/longest.h"
#include "hamilton/obstructions/matching.h"
#include "hamilton/remainder/flood.h"

namespace tt::exact::longest {
namespace {

using hamilton::Reason;
using hamilton::Vertex;

/// A bound that counting gives is preferred to the same one from a search, because it can be checked by eye.
void prefer(int bound, Reason reason, Standing& standing) {
  if (bound == standing.best.bound && standing.best.reason.kind == Reason::Kind::Exhausted) ++standing.best.bound;
  // One short of a tour is explained by the reason why there is none.
  if (bound + 1 < standing.problem.graph.size()) return standing.limit(bound, std::move(reason));
  standing.limit(bound, {Reason::Kind::Exhausted});
}

void limit_by_pieces_and_colours(Standing& standing) {
  const hamilton::Graph& asked = standing.problem.graph;
  const std::vector<hamilton::Edge> edges = asked.edges();
  const hamilton::Graph graph(asked.size(), edges, false);
  hamilton::Pieces pieces = hamilton::pieces_without(graph, {});
  if (pieces.count() > 1)
    return prefer(std::ranges::max(pieces.sizes), {.kind = Reason::Kind::Disconnected, .groups = std::move(pieces.of)},
                  standing);
  std::vector<int> colours = hamilton::distances_from(graph, {0});
  for (int& colour : colours) colour %= 2;
  if (std::ranges::any_of(edges, [&](hamilton::Edge edge) { return colours[edge.from] == colours[edge.to]; })) return;
  const auto fewer = static_cast<int>(std::min(std::ranges::count(colours, 0), std::ranges::count(colours, 1)));
  prefer(2 * fewer + (standing.problem.question.closed ? 0 : 1),
         {.kind = Reason::Kind::Colours, .groups = std::move(colours)}, standing);
}

/// A cycle gives each of its vertices two neighbours, or one to follow it. So the ways that a largest matching cannot
/// give are lacking to vertices that are left out.
void limit_by_matching(const clues::Ring& ring, Standing& standing) {
  const hamilton::Graph& graph = ring.problem().graph;
  const int ways = graph.directed() ? 1 : 2;
  std::vector<int> capacity(graph.size(), ways);
  if (!standing.problem.question.closed && ways == 2) std::ranges::copy(std::array{1, 0, 1}, capacity.end() - 3);
  hamilton::Matching matching(graph, capacity);
  int lacking = 0;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    for (int way = 0; way < capacity[vertex]; ++way) lacking += matching.serve(vertex) ? 0 : 1;
  }
  if (!matching.gave_up())
    prefer(std::max(0, standing.problem.graph.size() - (lacking + ways - 1) / ways), {Reason::Kind::NoCover}, standing);
}

}  // namespace

void limit_by_counting(const clues::Ring& ring, Standing& standing) {
  limit_by_pieces_and_colours(standing);
  limit_by_matching(ring, standing);
}

}  // namespace tt::exact::longest
