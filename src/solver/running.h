// Judges what an engine has recorded of a reader's program (web/run/inquiry.ts).
#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

Started<api::JudgeRun::Out> judge_run(api::JudgeRun::In in);
Started<api::ReadModel::Out> read_model(api::Recorded run);

}  // namespace tt::solver
