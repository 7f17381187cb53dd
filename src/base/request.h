// Everything that may be asked of the solver. scripts/boundary.mjs writes the TypeScript side from this.
#pragma once

#include <cstdint>

namespace tt {

enum class Request : std::uint8_t {
  // The functions of the API. Each takes Settings, and gives JSON.
  SolveHanoi,
  CheckHanoi,
  SolveKnight,
  SolveGraph,
  ListTours,
  CountTours,
  CheckTour,
  ReadGraph,
  WriteGraph,
  Prove,
  CheckProof,
  /// Whether the options name a board so large that one slice of work on its graph takes a noticeable time.
  IsLargeBoard,

  // A figure's errands. Their arguments and replies are packed (base/wire.h).
  /// hamilton::Problem gives hamilton::Answer. Out of time is an answer (unknown), and the search can be resumed.
  Solve,
  /// hamilton::Problem, hamilton::Method and an int, from 1, give that tour of the listing as a hamilton::Answer.
  /// Past the last tour it is an input error that says how many there are.
  NthTour,
  /// hamilton::Problem gives std::vector<hamilton::Verdict>: for each vertex, whether a tour can start there.
  Starts,
  /// The same for one worker of several (web/solver/starts.ts). After the problem come an earlier reply, and a byte
  /// each
  /// for the worker's index and for their number.
  ShareOfStarts,
  /// hamilton::Problem gives the number of tours, as a std::string of digits.
  Count,
  /// hamilton::StoryRequest gives hamilton::Storyboard. A limit error says that no proof fits, and an input error that
  /// there is a tour.
  Storyboard,
  /// Settings with `graph`, `format`, `directed` and `index` give Reading<graph::Document>.
  ReadDocument,
  /// A tower's Settings, with the pasted text as `moves`, give Reading<hanoi::Check>.
  CheckPastedTower,
  /// The same for a board gives Reading<knight::TourCheck>.
  CheckPastedBoard,
  /// The same, and then a graph::Document, give Reading<hamilton::WalkCheck>.
  CheckPastedWalk,
  /// A tower's Settings give their `moves` as a std::string that hanoi::parse_moves_setting reads.
  PlainTowerMoves,
  /// Settings and a graph::Document give their `moves` as a std::string that hamilton::read_question reads.
  PlainWalkMoves,
  /// graph::Document and a std::string (`dot`, `edges`, `graphml` or `mermaid`) give the file's text as a std::string.
  WriteDocument,
  /// knight::Board gives its graph::Graph.
  BoardGraph,
  /// graph::Graph gives std::vector<graph::Place>.
  Layout,
  /// A tower's Settings give the hanoi::Route found by search, where there is no formula.
  HanoiRoute,
  /// These three run a reader's program, so a figure's go through web/run/errand.ts, which adds the engine's recording.
  /// The puzzle's Settings, with `language`, `code` and `input`, give hanoi::Run, knight::Run and trace::Model.
  RunHanoi,
  RunTour,
  RunGraph,
  /// One of those three, then its Settings, give as JSON what the engine is to do.
  PlanRun,
  /// The same as ReadDocument, with `src` in place of `graph`. The page fetches that file first.
  Fetch,
  /// The name of an example program gives its Python, a form feed and its JavaScript. The page does this itself.
  Example,
};

}  // namespace tt
