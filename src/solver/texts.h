// The requests that read or write text, and search for nothing.
#pragma once

#include "solver/job.h"

namespace tt::solver {

Result<Reply> read_graph(Settings settings);
/// The reply's data is the file.
Result<Reply> write_graph(Settings settings);

}  // namespace tt::solver
