// The built-in graphs, each made from its definition and placed as the textbooks draw it.
#pragma once

#include <string_view>

#include "base/result.h"
#include "graph/document.h"

namespace tt::graph {

/// The graph for a value of the `preset` setting, with names and places. The error lists what is allowed.
Result<Document> named_graph(std::string_view preset);

}  // namespace tt::graph
