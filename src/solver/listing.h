// Every tour, in batches.
#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

Started<api::ListTours::Out> list_tours(Settings settings);

}  // namespace tt::solver
