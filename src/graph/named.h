// The built-in graphs, each made from its definition and placed as the textbooks draw it.
#pragma once

#include <string_view>

#include "base/result.h"
#include "graph/document.h"

namespace tt::graph {

/// A choice for a menu, separated by spaces. `hypercube-D` and `grid-WxH` also take other sizes.
constexpr std::string_view kPresetKeywords = "dodecahedron petersen herschel tutte cube hypercube-4 grid-4x5 directed";

/// The graph for a value of the `preset` setting, with names and places. The error lists what is allowed.
Result<Document> named_graph(std::string_view preset);

}  // namespace tt::graph
