// What a board's figure may ask of the solver (base/request.h).
#pragma once

#include "base/request.h"
#include "graph/graph.h"
#include "puzzles/knight/interface/run.h"

namespace tt::knight {

struct MakeGraph {
  static constexpr Request kKind = Request::BoardGraph;
  using In = Board;
  using Out = graph::Graph;
};

/// The pasted text is `moves`.
struct CheckPaste {
  static constexpr Request kKind = Request::CheckPastedBoard;
  using In = Settings;
  using Out = Reading<TourCheck>;
};

struct RunProgram {
  static constexpr Request kKind = Request::RunTour;
  using In = Settings;
  using Out = Run;
};

}  // namespace tt::knight
