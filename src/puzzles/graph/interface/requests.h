// What a graph's figure may ask of the solver (base/request.h).
#pragma once

#include "base/request.h"
#include "puzzles/graph/interface/check.h"
#include "puzzles/graph/interface/run.h"

namespace tt::graph {

/// The text is `graph`.
struct ReadDocument {
  static constexpr RequestName kName = "readDocument";
  using In = Settings;
  using Out = Reading<Document>;
};

/// The same, once the page has fetched the file that `src` names. Its text never comes to the viewer.
struct FetchDocument {
  static constexpr RequestName kName = "fetch";
  using In = Settings;
  using Out = Reading<Document>;
};

/// A question with its `moves`, and the graph that it is about.
struct Walk {
  Settings settings;
  Document document;
};
inline void transfer(Wire& wire, Walk& walk) { wire(walk.settings, walk.document); }

struct CheckPaste {
  static constexpr RequestName kName = "checkPastedWalk";
  using In = Walk;
  using Out = Reading<hamilton::WalkCheck>;
};

/// The question again, with `moves` as a plain list of names, and its ends spelt as the graph spells them.
struct PlainMoves {
  static constexpr RequestName kName = "plainWalkMoves";
  using In = Walk;
  using Out = Settings;
};

/// Runs a program that describes a graph.
struct RunProgram {
  static constexpr RequestName kName = "runGraph";
  using In = Settings;
  using Out = trace::Model;
};

/// Runs one case of an exercise, in which a program looks for a tour.
struct RunSearch {
  static constexpr RequestName kName = "runSearch";
  using In = Settings;
  using Out = trace::Search;
};

}  // namespace tt::graph
