// What is to be run: a reader's program, and the task that it is held to.
#pragma once

#include "schema/schema.h"
#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

struct Program {
  enum class Engine { Python, JavaScript, C, Cpp };
  std::optional<Engine> language;
  SharedText code;
  SharedText input;
};

Result<Program> read_program(const Settings& settings);
/// What is asked of the program, without any moves that were made before.
Result<Options> read_task(const schema::Schema& puzzle, const Settings& settings);
/// Nothing for a program that has no puzzle to solve.
std::optional<api::PuzzleKind> puzzle_kind(std::string_view request_name, const Settings& settings);

Started<api::PlanRun::Out> plan_run(const api::Task& task);

}  // namespace tt::solver
