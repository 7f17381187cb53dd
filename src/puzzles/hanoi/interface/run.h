// A reader's program on a tower: the reply to RunProgram. What makes it is in judge/hanoi/mistakes.
#pragma once

#include <algorithm>

#include "puzzles/hanoi/interface/check.h"
#include "trace/fault.h"

namespace tt::hanoi {

struct Run {
  trace::CallTrace trace;
  trace::Fault fault;
  /// Of what the program printed, or else returned. It always has the puzzle, and with a fault it is never `solved`.
  Check check;
  /// For each of the check's moves, the step that makes it: by printing it, or by putting it in a list.
  std::vector<std::int32_t> move_steps;
  /// The step that tries the check's `refused` move, or -1.
  std::int32_t refused_step = -1;

  /// For `check.moves.position_after`.
  int moves_at(int step) const {
    return static_cast<int>(std::ranges::upper_bound(move_steps, step) - move_steps.begin());
  }
};

inline void transfer(Wire& wire, Run& run) { wire(run.trace, run.fault, run.check, run.move_steps, run.refused_step); }

}  // namespace tt::hanoi
