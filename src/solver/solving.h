// The requests that look for one tour. Out of time is an answer, unknown, and the search can be resumed.
#pragma once

#include "hamilton/way.h"
#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

struct Searched {
  hamilton::Answer answer;
  /// It lasts as long as the job.
  const hamilton::Problem* problem = nullptr;
  /// Of a search that can be watched.
  std::optional<std::int64_t> steps;
};

Started<Searched> search(hamilton::Problem problem, hamilton::Way way, const Clock& clock);

Started<hamilton::Answer> solve_problem(hamilton::Problem problem, hamilton::Way way, const Clock& clock);
Started<hamilton::Answer> find_longest(hamilton::Problem problem, const Clock& clock);
Started<api::SolveKnight::Out> solve_knight(Settings settings, const Clock& clock);
Started<api::SolveGraph::Out> solve_graph(Settings settings, const Clock& clock);

}  // namespace tt::solver
