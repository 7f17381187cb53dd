#include "figure/hanoi/route_finder.h"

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
  const Settings request{{"pegs", cat(solution_.puzzle().pegs)},
                         {"from", hanoi::position_text(solution_.plan().start())},
                         {"to", hanoi::position_text(solution_.plan().goal())}};
  errand_ = outbox->post(Request::HanoiRoute, pack(request), tr("Searching for the shortest route…"));
}

void RouteFinder::poll() {
  if (!errand_ || !errand_->reply) return;
  // If the search failed or was cancelled, the legal route stands, and says that it may not be the shortest.
  if (const Result<Bytes>& reply = *errand_->reply) solution_.adopt(unpack<hanoi::Route>(*reply));
  errand_.reset();
}

}  // namespace tt::figure
