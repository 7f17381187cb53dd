// What a reader's program came to in a graph's figure.
#pragma once

#include "graph/document.h"
#include "puzzles/graph/interface/check.h"
#include "trace/fault.h"

namespace tt::trace {

/// The graph that it describes.
struct Model {
  /// Empty if there is a fault.
  graph::Document document;
  std::string output;
  Fault fault;
};

inline void transfer(Wire& wire, Model& model) { wire(model.document, model.output, model.fault); }

/// Its search of a graph.
struct Search {
  CallTrace trace;
  Fault fault;
  hamilton::WalkCheck check;
};

inline void transfer(Wire& wire, Search& search) { wire(search.trace, search.fault, search.check); }

}  // namespace tt::trace
