// Graphs to and from the text of a file.
#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

Started<api::ReadGraph::Out> read_graph(Settings settings);
Started<std::string> write_graph(Settings settings);

}  // namespace tt::solver
