// The way into the solver: a request's bytes become a job.
#pragma once

#include "base/request.h"
#include "base/wire.h"
#include "solver/job.h"

namespace tt::solver {

/// A request's output, on its way out of the module.
struct Reply {
  /// For TypeScript to read.
  std::string json;
  /// For C++ to read: a figure, or the accessors of a result.
  Bytes data;
};

Started<Reply> start(RequestName name, Bytes request, const Clock& clock);

}  // namespace tt::solver
