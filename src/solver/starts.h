#pragma once

#include "hamilton/problem.h"
#include "solver/job.h"

namespace tt::solver {

/// The reply's data is a hamilton::Verdict for each vertex: whether a tour can start there. The problem's own first
/// vertices are ignored. Out of time, the vertices that are left are unknown.
std::unique_ptr<Job> find_starts(hamilton::Problem problem, const Clock& clock);

}  // namespace tt::solver
