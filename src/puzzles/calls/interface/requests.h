// Any program, with no puzzle: its settings, and what a run of it comes to.
#pragma once

#include "base/request.h"
#include "schema/common.h"
#include "trace/fault.h"

namespace tt::calls {

const schema::Schema& settings_schema();

/// The most calls that any call with a first argument of this size led to, itself included.
struct Growth {
  std::int32_t size = 0;
  trace::CallId call = trace::kNoCall;
};

struct Run {
  trace::CallTrace trace;
  trace::Fault fault;
  /// For each call, the earlier one whose work it does again, or none.
  std::vector<trace::CallId> repeats;
  /// Of the function that calls itself most often, the smallest first.
  std::vector<Growth> growth;
  int depth = 0;
};
inline void transfer(Wire& wire, Run& run) { wire(run.trace, run.fault, run.repeats, run.growth, run.depth); }

struct RunProgram {
  static constexpr RequestName kName = "runProgram";
  using In = Settings;
  using Out = Run;
};

}  // namespace tt::calls
