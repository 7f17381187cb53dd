#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

/// The problem's own first vertices are ignored. Starts that are left when time is out are unknown.
Started<api::ShareOfStarts::Out> find_starts(api::ShareOfStarts::In share, const Clock& clock);

}  // namespace tt::solver
