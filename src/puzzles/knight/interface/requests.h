// What a board's figure may ask of the solver (base/request.h).
#pragma once

#include "base/request.h"
#include "graph/graph.h"
#include "puzzles/knight/interface/run.h"

namespace tt::knight {

struct MakeGraph {
  static constexpr RequestName kName = "boardGraph";
  using In = Board;
  using Out = graph::Graph;
};

/// From a board and a `Wish`, the settings of a question that has exactly one tour.
struct NewPuzzle {
  static constexpr RequestName kName = "newPuzzle";
  using In = Settings;
  using Out = Settings;
};

/// The pasted text is `moves`.
struct CheckPaste {
  static constexpr RequestName kName = "checkPastedBoard";
  using In = Settings;
  using Out = Reading<TourCheck>;
};

struct RunProgram {
  static constexpr RequestName kName = "runTour";
  using In = Settings;
  using Out = Run;
};

}  // namespace tt::knight
