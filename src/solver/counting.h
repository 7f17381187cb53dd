// The number of tours, as digits.
#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

Started<std::string> count_problem(hamilton::Problem problem);
Started<api::CountTours::Out> count_tours(Settings settings);

}  // namespace tt::solver
