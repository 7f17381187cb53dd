// The requests of the JavaScript API, and the list of all requests (base/request.h).
#pragma once

#include "puzzles/calls/interface/requests.h"
#include "puzzles/graph/interface/requests.h"
#include "puzzles/hanoi/interface/requests.h"
#include "puzzles/knight/interface/requests.h"
#include "solver/answers.h"
#include "solver/run_answers.h"
#include "tours/interface/requests.h"
#include "trace/example.h"
#include "trace/exercise.h"

namespace tt::solver::api {

/// The data is a TowerPlan (solver/results.h).
struct SolveHanoi {
  static constexpr RequestName kName = "solveHanoi";
  using In = Settings;
  using Out = Json<Tower>;
};

struct CheckHanoi {
  static constexpr RequestName kName = "checkHanoi";
  using In = Settings;
  using Out = Json<TowerCheck>;
};

/// The data is a BoardTour (solver/results.h).
struct SolveKnight {
  static constexpr RequestName kName = "solveKnight";
  using In = Settings;
  using Out = Json<Answer<Square>>;
};

struct SolveGraph {
  static constexpr RequestName kName = "solveGraph";
  using In = Settings;
  using Out = Json<GraphAnswer>;
};

/// Each run gives the next batch.
struct ListTours {
  static constexpr RequestName kName = "listTours";
  using In = Settings;
  using Out = Json<Batch>;
};

/// As digits.
struct CountTours {
  static constexpr RequestName kName = "countTours";
  using In = Settings;
  using Out = Json<std::string>;
};

struct CheckTour {
  static constexpr RequestName kName = "checkTour";
  using In = Settings;
  using Out = Json<TourCheck>;
};

/// The data is the edges, as pairs of 32-bit numbers, and then the names as JSON, which TypeScript can cut up faster
/// than it can parse.
struct ReadGraph {
  static constexpr RequestName kName = "readGraph";
  using In = Settings;
  using Out = Json<Graph>;
};

struct WriteGraph {
  static constexpr RequestName kName = "writeGraph";
  using In = Settings;
  using Out = std::string;
};

struct Prove {
  static constexpr RequestName kName = "prove";
  using In = Settings;
  using Out = Json<Proved>;
};

struct CheckProof {
  static constexpr RequestName kName = "checkProof";
  using In = Settings;
  using Out = Json<ProofCheck>;
};

struct MakePuzzle {
  static constexpr RequestName kName = "makePuzzle";
  using In = Settings;
  using Out = Json<Settings>;
};

/// Whether the options name a board so large that one slice of work on its graph takes a noticeable time.
struct IsLargeBoard {
  static constexpr RequestName kName = "isLargeBoard";
  using In = Settings;
  using Out = Json<bool>;
};

/// One of `count` shares of the starts that are not `known`, so that several workers can try them at once. The data is
/// the output of tours::FindStarts, in which the starts of other shares may be unknown. The value says whether none is.
struct ShareOfStarts {
  static constexpr RequestName kName = "shareOfStarts";
  struct In {
    hamilton::Problem problem;
    std::vector<hamilton::Verdict> known;
    std::uint8_t index = 0;
    std::uint8_t count = 1;
  };
  using Out = Json<bool>;
};
inline void transfer(Wire& wire, ShareOfStarts::In& in) { wire(in.problem, in.known, in.index, in.count); }

/// A program and its puzzle. `kind` names the puzzle's own RunProgram, and the settings are packed.
struct Task {
  std::string kind;
  Bytes settings;
};
inline void transfer(Wire& wire, Task& task) { wire(task.kind, task.settings); }

/// What an engine recorded (judge/program/recording.h), and the JSON of a `Brief`.
struct Recorded {
  Bytes json;
  Bytes events;
  Bytes sequel;
  Bytes brief;
};
inline void transfer(Wire& wire, Recorded& run) { wire(run.json, run.events, run.sequel, run.brief); }

/// Refuses bad settings before any engine is fetched.
struct PlanRun {
  static constexpr RequestName kName = "planRun";
  using In = Task;
  using Out = Json<Plan>;
};

/// For a figure, the data is the output of its RunProgram.
struct JudgeRun {
  static constexpr RequestName kName = "judgeRun";
  struct In {
    Task task;
    Recorded run;
  };
  using Out = Json<Judged>;
};
inline void transfer(Wire& wire, JudgeRun::In& in) { wire(in.task, in.run); }

/// For a figure, the data is the output of graph::RunProgram.
struct ReadModel {
  static constexpr RequestName kName = "readModel";
  using In = Recorded;
  using Out = Json<Model>;
};

/// Each has a handler in solver/requests.cpp.
using SolverRequests =
    std::tuple<SolveHanoi, CheckHanoi, SolveKnight, SolveGraph, ListTours, CountTours, CheckTour, ReadGraph, WriteGraph,
               Prove, CheckProof, MakePuzzle, IsLargeBoard, ShareOfStarts, PlanRun, JudgeRun, ReadModel, tours::Solve,
               tours::NthTour, tours::Longest, tours::CountTours, tours::TellProof, tours::LayOut, tours::WriteDocument,
               hanoi::FindRoute, hanoi::CheckPaste, hanoi::PlainMoves, knight::MakeGraph, knight::NewPuzzle,
               knight::CheckPaste, graph::ReadDocument, graph::CheckPaste, graph::PlainMoves>;

/// The page answers these, with the solver's help (web/element/errands.ts).
using PageRequests =
    std::tuple<tours::FindStarts, graph::FetchDocument, trace::FetchExample, hanoi::RunProgram, knight::RunProgram,
               graph::RunProgram, graph::RunSearch, calls::RunProgram, trace::ReadExercise, trace::MarkExercise>;

}  // namespace tt::solver::api
