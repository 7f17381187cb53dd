// A graph that a reader's program describes: the reply to RunProgram.
#pragma once

#include "graph/document.h"
#include "trace/fault.h"

namespace tt::trace {

struct Model {
  /// Empty if there is a fault.
  graph::Document document;
  std::string output;
  Fault fault;
};

inline void transfer(Wire& wire, Model& model) { wire(model.document, model.output, model.fault); }

}  // namespace tt::trace
