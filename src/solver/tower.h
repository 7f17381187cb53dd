// The requests about the Tower of Hanoi. Where no formula gives the shortest route they search for it, and out of
// time they answer with the route they have.
#pragma once

#include "solver/job.h"

namespace tt::solver {

/// The reply's data is a `TowerPlan`.
Started solve_hanoi(Settings options);
Started check_hanoi(const Settings& options);
/// The reply's data is a hanoi::Route.
Started find_route(const Settings& settings);

}  // namespace tt::solver
