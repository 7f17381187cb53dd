// What a figure of any board or graph may ask of the solver (base/request.h).
#pragma once

#include "base/request.h"
#include "graph/document.h"
#include "hamilton/storyboard.h"
#include "hamilton/way.h"

namespace tt::tours {

/// Out of time is an answer, unknown, and the search can be resumed.
struct Solve {
  static constexpr Request kKind = Request::Solve;
  using In = hamilton::Problem;
  using Out = hamilton::Answer;
};

/// That tour of the method's listing. Past the last tour it is an input error that says how many there are.
struct NthTour {
  static constexpr Request kKind = Request::NthTour;
  struct In {
    hamilton::Problem problem;
    hamilton::Way way;
  };
  using Out = hamilton::Answer;
};
inline void transfer(Wire& wire, NthTour::In& in) { wire(in.problem, in.way); }

/// For each vertex, whether a tour can start there.
struct FindStarts {
  static constexpr Request kKind = Request::Starts;
  using In = hamilton::Problem;
  using Out = std::vector<hamilton::Verdict>;
};

/// The number of tours, as digits.
struct CountTours {
  static constexpr Request kKind = Request::Count;
  using In = hamilton::Problem;
  using Out = std::string;
};

/// A limit error says that no proof fits, and an input error that there is a tour.
struct TellProof {
  static constexpr Request kKind = Request::Storyboard;
  using In = hamilton::StoryRequest;
  using Out = hamilton::Storyboard;
};

struct LayOut {
  static constexpr Request kKind = Request::Layout;
  using In = graph::Graph;
  using Out = std::vector<graph::Place>;
};

struct WriteDocument {
  static constexpr Request kKind = Request::WriteDocument;
  struct In {
    graph::Document document;
    /// `dot`, `edges`, `graphml` or `mermaid`.
    std::string format;
  };
  using Out = std::string;
};
inline void transfer(Wire& wire, WriteDocument::In& in) { wire(in.document, in.format); }

}  // namespace tt::tours
