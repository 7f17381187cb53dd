// As sat/cegar.cpp, but a few vertices may be skipped. A model is a set of cycles that cover the others. For each cycle
// that is too short, the solver is told that a vertex of it is skipped or else joined to the outside.
#include <algorithm>
#include <ranges>

#include "exact/longest/longest.h"
#include "exact/sat/formula.h"

namespace tt::exact::longest {
namespace {

using hamilton::Edge;
using hamilton::Path;
using hamilton::Vertex;

class SkippingFormula {
 public:
  SkippingFormula(const clues::Ring& ring, int most_skipped, const Options& options)
      : graph_(ring.problem().graph),
        edges_(graph_.edges()),
        most_skipped_(most_skipped),
        formula(count_of(graph_.size(), 0), options) {
    std::vector<std::vector<int>> leaving(graph_.size());
    std::vector<std::vector<int>> entering(graph_.size());
    for (int edge = 0; edge < std::ssize(edges_); ++edge) {
      leaving[edges_[edge].from].push_back(used(edge));
      (graph_.directed() ? entering : leaving)[edges_[edge].to].push_back(used(edge));
    }
    const int ways = graph_.directed() ? 1 : 2;
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      // To be skipped counts for all of a vertex's ways.
      leaving[vertex].insert(leaving[vertex].end(), ways, skipped(vertex));
      formula.require_exactly(ways, leaving[vertex]);
      entering[vertex].push_back(skipped(vertex));
      if (graph_.directed()) formula.require_exactly(1, entering[vertex]);
      if (ring.needs(vertex)) require({-skipped(vertex)});
      count_skip(vertex);
    }
  }

  /// Once satisfied.
  std::vector<Path> cycles() const {
    std::vector<Edge> chosen;
    for (int edge = 0; edge < std::ssize(edges_); ++edge) {
      if (formula.is_true(used(edge))) chosen.push_back(edges_[edge]);
    }
    return cycles_along(graph_, chosen);
  }

  void forbid(const Path& cycle) {
    std::vector<char> is_inside(graph_.size());
    for (const Vertex vertex : cycle) is_inside[vertex] = 1;
    std::vector<int> ways_out;
    for (int edge = 0; edge < std::ssize(edges_); ++edge) {
      if (is_inside[edges_[edge].from] != is_inside[edges_[edge].to]) ways_out.push_back(used(edge));
    }
    if (std::ssize(cycle) > most_skipped_) return formula.require_two_if_cheap(ways_out);
    for (const Vertex vertex : cycle) {
      ways_out.push_back(skipped(vertex));
      formula.require_any(ways_out);
      ways_out.pop_back();
    }
  }

 private:
  static int skipped(Vertex vertex) { return 1 + vertex; }
  int used(int edge) const { return 1 + graph_.size() + edge; }
  /// More than `count` of the vertices up to this one are skipped.
  int count_of(Vertex vertex, int count) const {
    return used(static_cast<int>(edges_.size())) + vertex * (most_skipped_ + 1) + count;
  }
  void require(std::initializer_list<int> literals) { formula.require_any({literals.begin(), literals.size()}); }

  void count_skip(Vertex vertex) {
    require({-skipped(vertex), count_of(vertex, 0)});
    require({-count_of(vertex, most_skipped_)});
    for (int count = 0; vertex > 0 && count < most_skipped_; ++count) {
      require({-count_of(vertex - 1, count), count_of(vertex, count)});
      require({-count_of(vertex - 1, count), -skipped(vertex), count_of(vertex, count + 1)});
    }
  }

  const hamilton::Graph& graph_;
  std::vector<Edge> edges_;
  int most_skipped_;

 public:
  Formula formula;
};

}  // namespace

Resumable<bool> try_to_reach_bound(const clues::Ring& ring, const Options& options, Standing& standing) {
  constexpr std::int64_t kMostCounters = 2'000'000;
  const int size = ring.problem().graph.size();
  // Another routine may lower the bound meanwhile.
  const int wanted = standing.best.bound;
  const int most_skipped = standing.problem.graph.size() - wanted;
  if (std::int64_t{size} * (most_skipped + 1) > kMostCounters) co_return false;
  SkippingFormula skipping(ring, most_skipped, options);
  while (!standing.is_settled() && standing.best.bound == wanted) {
    co_await skipping.formula.take_cost();
    const Formula::Status status = co_await skipping.formula.solve();
    if (status == Formula::Status::OutOfMemory) co_return false;
    if (status == Formula::Status::Unsatisfiable) {
      standing.limit(wanted - 1, {hamilton::Reason::Kind::Exhausted});
      break;
    }
    for (const Path& cycle : skipping.cycles()) {
      const auto needed = std::ranges::count_if(cycle, [&](Vertex vertex) { return ring.needs(vertex); });
      const bool has_all =
          needed == std::ranges::count_if(std::views::iota(0, size), [&](Vertex vertex) { return ring.needs(vertex); });
      if (has_all) standing.offer(ring.read(cycle));
      skipping.forbid(cycle);
      co_await Cost{size + ring.problem().graph.edge_count()};
    }
  }
  co_return true;
}

}  // namespace tt::exact::longest
