// The requests about the Tower of Hanoi. Where no formula gives the shortest route they search for it, and out of
// time they answer with the route they have.
#pragma once

#include "puzzles/hanoi/interface/settings.h"
#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

struct Shortened {
  hanoi::Solution solution;
  /// What the search found, if there was one.
  hanoi::Route route;
};

/// Searches for a shorter solution, if this one wants that.
Started<Shortened> shorten(hanoi::Solution solution);

Started<api::SolveHanoi::Out> solve_hanoi(Settings settings);
Started<hanoi::Route> find_route(hanoi::FindRoute::In ends);

}  // namespace tt::solver
