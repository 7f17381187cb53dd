#include "exact/longest/longest.h"

#include "exact/clues/constrained.h"
#include "hamilton/checkers/tour_checker.h"

namespace tt::exact {

using hamilton::Reason;
using hamilton::Verdict;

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
  constexpr std::int64_t kWorkOfFirstTry = 300'000;
  constexpr std::int64_t kWorkBeforeSat = 20'000'000;
  const int size = problem.graph.size();
  best = {.bound = size};
  longest::Standing standing{problem, best};
  // So that there is something to show, however soon the time runs out.
  co_await longest::search_all_paths(kWorkOfFirstTry, standing);
  if (standing.length() < size || size == 0) {
    hamilton::Answer whole;
    co_await solve_constrained(problem, options, false, whole);
    standing.offer(whole.path);
    if (whole.verdict == Verdict::Impossible) {
      // Its reason is the better one, even if the first try has shown as much.
      const bool is_drawn = whole.reason.kind != Reason::Kind::Clues && best.bound + 1 >= size;
      if (is_drawn) best.bound = size;
      standing.limit(size - 1, is_drawn ? whole.reason : Reason{Reason::Kind::Exhausted});
    }
  }
  const clues::Ring ring(problem);
  if (standing.length() + 1 < size) longest::limit_by_counting(ring, standing);
  const bool is_numbered = problem.question.constraints.order_stops();
  if (!standing.is_settled()) co_await longest::search_all_paths(is_numbered ? INT64_MAX : kWorkBeforeSat, standing);
  for (bool has_room = true; has_room && !standing.is_settled();) {
    has_room = co_await longest::try_to_reach_bound(ring, options, standing);
  }
  if (best.path.empty()) {
    best = standing.is_settled() ? hamilton::Answer{.verdict = Verdict::Impossible, .reason = {Reason::Kind::Exhausted}}
                                 : hamilton::Answer{.reason = {Reason::Kind::OutOfMemory}};
  }
  co_return true;
}

}  // namespace tt::exact
