// The way into the solver: a request becomes a job.
#pragma once

#include "base/task.h"
#include "solver/job.h"

namespace tt::solver {

/// The functions of the API, numbered as in web/solver/protocol.ts and after the figures' tasks. Each takes Settings.
enum class Call : std::uint8_t {
  SolveHanoi = 32,
  CheckHanoi,
  SolveKnight,
  SolveGraph,
  ListTours,
  CountTours,
  CheckTour,
  ReadGraph,
  WriteGraph,
  /// Whether the options name a board so large that one slice of work on its graph takes a noticeable time.
  IsLargeBoard,
};

Started start_call(Call call, Settings options, const Clock& clock);
Started start_task(Task task, std::string_view request, const Clock& clock);

}  // namespace tt::solver
