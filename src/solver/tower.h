// The requests about the Tower of Hanoi. Where no formula gives the shortest route they search for it, and out of
// time they answer with the route they have.
#pragma once

#include "puzzles/hanoi/interface/requests.h"
#include "puzzles/hanoi/interface/settings.h"
#include "solver/job.h"

namespace tt::solver {

/// The reply's data is a `TowerPlan`.
Started solve_hanoi(Settings options);
/// The reply's data is a hanoi::Route.
Started find_route(hanoi::FindRoute::In ends);

Result<void> check_tower_options(const Settings& options);
using PresentRoute = std::function<Reply(const hanoi::Solution&, const hanoi::Route&)>;
/// Presents the solution, after a search for a shorter one if it wants that.
std::unique_ptr<Job> shorten(hanoi::Solution solution, PresentRoute present);

}  // namespace tt::solver
