#include "exact/longest/longest.h"

#include "exact/clues/constrained.h"
#include "exact/support/race.h"
#include "hamilton/checkers/tour_checker.h"

namespace tt::exact {

using hamilton::Reason;
using hamilton::Verdict;

namespace {

/// Whether a path has every vertex, and if none has, the best reason.
Resumable<bool> ask_for_tour(const Options& options, longest::Standing& standing) {
  const int size = standing.problem.graph.size();
  hamilton::Answer whole;
  co_await solve_constrained(standing.problem, options, false, whole);
  standing.offer(whole.path);
  if (whole.verdict != Verdict::Impossible) co_return true;
  // Its reason is the better one, even if a search has shown as much.
  const bool is_drawn = whole.reason.kind != Reason::Kind::Clues && standing.best.bound + 1 >= size;
  if (is_drawn) standing.best.bound = size;
  standing.limit(size - 1, is_drawn ? whole.reason : Reason{Reason::Kind::Exhausted});
  co_return false;
}

/// The methods that suit any graph, the cheapest first.
Resumable<bool> search(const clues::Ring& ring, const Options& options, longest::Standing& standing) {
  constexpr std::int64_t kWorkOfFirstTry = 300'000;
  constexpr std::int64_t kWorkBeforeSat = 20'000'000;
  const int size = standing.problem.graph.size();
  // So that there is something to show, however soon the time runs out.
  co_await longest::search_all_paths(kWorkOfFirstTry, standing);
  if (standing.length() < size || size == 0) co_await ask_for_tour(options, standing);
  if (standing.length() + 1 < size) longest::limit_by_counting(ring, standing);
  const bool is_numbered = standing.problem.question.constraints.order_stops();
  if (!standing.is_settled()) co_await longest::search_all_paths(is_numbered ? INT64_MAX : kWorkBeforeSat, standing);
  for (bool has_room = true; has_room && !standing.is_settled();) {
    has_room = co_await longest::try_to_reach_bound(ring, options, standing);
  }
  co_return true;
}

}  // namespace

std::vector<hamilton::Path> longest::cycles_along(const hamilton::Graph& graph, std::span<const hamilton::Edge> edges) {
  std::vector<hamilton::Path> beside(graph.size());
  for (const auto [from, to] : edges) {
    beside[from].push_back(to);
    if (!graph.directed()) beside[to].push_back(from);
  }
  std::vector<hamilton::Path> cycles;
  for (hamilton::Vertex first = 0; first < graph.size(); ++first) {
    if (beside[first].empty()) continue;
    hamilton::Path& cycle = cycles.emplace_back();
    for (hamilton::Vertex vertex = first; !beside[vertex].empty();) {
      const hamilton::Path next = std::exchange(beside[vertex], {});
      const bool turns_back = !cycle.empty() && next.front() == cycle.back();
      cycle.push_back(vertex);
      vertex = turns_back ? next.back() : next.front();
    }
  }
  return cycles;
}

void longest::Standing::offer(const hamilton::Path& path) {
  if (path.size() <= best.path.size() || !hamilton::is_asked_path(problem, path)) return;
  best.path = path;
  best.verdict = Verdict::Found;
}

void longest::Standing::limit(int bound, Reason reason) {
  if (bound >= best.bound) return;
  best.bound = bound;
  best.reason = std::move(reason);
}

Resumable<bool> find_longest(const hamilton::Problem& problem, const Options& options, hamilton::Answer& best) {
  // A turn is long enough for the searches to find a reason that can be drawn, which the sweep has not.
  constexpr int kShare = 1000;
  best = {.bound = problem.graph.size()};
  longest::Standing standing{problem, best};
  const clues::Ring ring(problem);
  Racer<bool> searches(search(ring, options, standing), kShare);
  Racer<bool> sweep(longest::sweep_edges(ring, options, standing), kShare);
  do {
    co_await searches.take_turn();
    if (!standing.is_settled()) co_await sweep.take_turn();
  } while (!standing.is_settled() && (searches.running() || sweep.running()));
  if (best.path.empty()) {
    best = standing.is_settled() ? hamilton::Answer{.verdict = Verdict::Impossible, .reason = {Reason::Kind::Exhausted}}
                                 : hamilton::Answer{.reason = {Reason::Kind::OutOfMemory}};
  }
  co_return true;
}

}  // namespace tt::exact
