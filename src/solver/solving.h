// Is there a tour, and what is it?
#pragma once

#include "solver/job.h"
#include "solver/subject.h"

namespace tt::solver {

/// The reply's data is a hamilton::Answer.
std::unique_ptr<Job> solve_problem(hamilton::Problem problem, Way way, const Clock& clock);
/// The reply's data is a `BoardTour`.
Started solve_knight(const Settings& options, const Clock& clock);
Started solve_graph(Settings options, const Clock& clock);

}  // namespace tt::solver
