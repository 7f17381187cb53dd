// What a figure of any board or graph may ask of the solver (base/request.h).
#pragma once

#include "base/request.h"
#include "graph/document.h"
#include "hamilton/storyboard.h"
#include "hamilton/way.h"

namespace tt::tours {

/// Out of time is an answer, unknown, and the search can be resumed.
struct Solve {
  static constexpr RequestName kName = "solve";
  using In = hamilton::Problem;
  using Out = hamilton::Answer;
};

/// That tour of the method's listing. Past the last tour it is an input error that says how many there are.
struct NthTour {
  static constexpr RequestName kName = "nthTour";
  struct In {
    hamilton::Problem problem;
    hamilton::Way way;
  };
  using Out = hamilton::Answer;
};
inline void transfer(Wire& wire, NthTour::In& in) { wire(in.problem, in.way); }

/// Out of time it gives the longest so far, and can be resumed.
struct Longest {
  static constexpr RequestName kName = "longest";
  using In = hamilton::Problem;
  using Out = hamilton::Answer;
};

/// For each vertex, whether a tour can start there. The page shares this out among its workers (web/solver/starts.ts).
struct FindStarts {
  static constexpr RequestName kName = "starts";
  using In = hamilton::Problem;
  using Out = std::vector<hamilton::Verdict>;
};

/// The number of tours, as digits.
struct CountTours {
  static constexpr RequestName kName = "count";
  using In = hamilton::Problem;
  using Out = std::string;
};

/// A limit error says that no proof fits, and an input error that there is a tour.
struct TellProof {
  static constexpr RequestName kName = "storyboard";
  using In = hamilton::StoryRequest;
  using Out = hamilton::Storyboard;
};

struct LayOut {
  static constexpr RequestName kName = "layout";
  using In = graph::Graph;
  using Out = std::vector<graph::Place>;
};

struct WriteDocument {
  static constexpr RequestName kName = "writeDocument";
  struct In {
    graph::Document document;
    /// `dot`, `edges`, `graphml` or `mermaid`.
    std::string format;
  };
  using Out = std::string;
};
inline void transfer(Wire& wire, WriteDocument::In& in) { wire(in.document, in.format); }

}  // namespace tt::tours
