// The order in which a sweep takes the vertices, which decides nearly all of its cost.
#pragma once

#include "exact/support/resumable.h"
#include "graph/graph.h"

namespace tt::exact::counting {

/// Every vertex but the hubs, which are the last of the graph. One that lies between two hubs comes first. The frontier
/// is the vertices not yet taken that have a neighbour taken, and the order keeps it small. `graph` must outlive the
/// routine.
Resumable<std::vector<graph::Vertex>> narrow_order(const graph::Graph& graph, int hubs);

}  // namespace tt::exact::counting
