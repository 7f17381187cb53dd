// The way into the solver: a request becomes a job.
#pragma once

#include "base/request.h"
#include "solver/job.h"

namespace tt::solver {

Started start(Request kind, Bytes request, const Clock& clock);

}  // namespace tt::solver
