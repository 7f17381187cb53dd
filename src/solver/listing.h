#pragma once

#include "solver/job.h"

namespace tt::solver {

/// Each run replies with a batch, `{ tours, next }`. `next` is the value of `tour` that would begin with the tour
/// after them, and is absent after the last.
Started list_tours(Settings options);

}  // namespace tt::solver
