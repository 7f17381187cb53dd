#include "puzzles/hanoi/figure/route_finder.h"

#include "puzzles/hanoi/rules/search.h"

namespace tt::figure {
namespace {

/// A few milliseconds, and enough for any seven discs on four pegs.
constexpr int kPositionsOnTheSpot = 20'000;

}  // namespace

RouteFinder::RouteFinder(hanoi::Solution solution, Outbox* outbox) : solution_(std::move(solution)) {
  if (!solution_.wants_search()) return;
  hanoi::RouteSearch search(solution_, kPositionsOnTheSpot);
  Budget unlimited(INT64_MAX);
  search.run(unlimited);
  solution_.adopt(search.route());
  if (!solution_.wants_search() || search.positions_seen() == 0 || outbox == nullptr) return;
  const hanoi::FindRoute::In ends{solution_.puzzle().pegs, solution_.plan().start(), solution_.plan().goal()};
  errand_ = outbox->post<hanoi::FindRoute>(ends, tr("Searching for the shortest route…"));
}

void RouteFinder::poll() {
  if (!errand_.answered()) return;
  // If the search failed or was cancelled, the legal route stands, and says that it may not be the shortest.
  solution_.adopt(std::exchange(errand_, {}).reply().value_or(hanoi::Route()));
}

}  // namespace tt::figure
