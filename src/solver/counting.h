#pragma once

#include "hamilton/problem.h"
#include "solver/job.h"

namespace tt::solver {

/// The reply has the count's digits: as a JSON string, and packed.
std::unique_ptr<Job> count_tours(hamilton::Problem problem);
Started count_tours(Settings options);

}  // namespace tt::solver
