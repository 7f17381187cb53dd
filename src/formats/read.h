// Reading a graph file in any of the formats of docs/formats.md.
#pragma once

#include "graph/source.h"

namespace tt::formats {

using graph::kFormatKeywords;

/// Reads the source's `text`. A broken file gives an input error with its line number, and one past a limit gives a
/// limit error.
Reading<graph::Document> read_graph(graph::Source source);

}  // namespace tt::formats
