// The requests about a reader's program. An engine runs it in between (web/run/inquiry.ts).
#pragma once

#include "base/request.h"
#include "solver/job.h"

namespace tt::solver {

/// Refuses bad settings before any engine is fetched. The reply's JSON is a `Plan` of web/run/trial.ts.
Started plan_run(std::string_view request);
/// The request is whether a figure asks, then as strings: the packed Settings, the recording's JSON and events, the
/// JSON of its sequel, and the brief. The reply's JSON is the API's result, with `leads` for web/run.
Started judge_run(Request kind, Bytes request);

}  // namespace tt::solver
