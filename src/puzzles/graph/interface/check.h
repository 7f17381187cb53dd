// What a program's output comes to: the reply to CheckPaste. The reader is in judge/graph/reading.
#pragma once

#include "base/reading.h"
#include "hamilton/problem.h"

namespace tt::hamilton {

/// One step of a search: on to a vertex, or back from it.
struct LogStep {
  Vertex vertex = kNoVertex;
  bool back = false;
};

struct WalkCheck : Report {
  /// The legal walk that stands at the fault, or at the end. A first vertex repeated at the end is left out.
  Path path;
  /// If the text is the log of a search that backs up: its steps before the fault, which `lines` and the fault count.
  std::vector<LogStep> log;
  /// Where the faulty step goes, if that is a vertex.
  Vertex wrong_vertex = kNoVertex;
  /// Legal, and every vertex is visited.
  bool complete = false;
  /// Complete, and the last vertex is one step from the first.
  bool closed = false;
  /// The text says that there is no path. `outcome` tells whether that is so.
  bool claims_none = false;
};

inline void transfer(Wire& wire, WalkCheck& check) {
  transfer_report(wire, check);
  wire(check.path, check.log, check.wrong_vertex, check.complete, check.closed, check.claims_none);
}

}  // namespace tt::hamilton
