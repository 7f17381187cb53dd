#pragma once

#include "judge/program/evidence.h"
#include "puzzles/hanoi/interface/check.h"

namespace tt::hanoi::mistakes {

/// When a program makes one of the moves that were checked.
struct MadeMove {
  int step = 0;
  /// The call of the recursion that it belongs to, or none.
  trace::CallId call = trace::kNoCall;
  /// What holds the move until it is printed, if that is known.
  trace::ValueId carrier = trace::kNoValue;
  /// Where it is written, if that is not the line of its step; else 0.
  int line = 0;
};

/// One for each legal move, and one more if the check has a fault. A recursion may print its moves; or yield them, add
/// them to a list or return them, for another part of the program to print. `enclosing` is for that recursion.
std::vector<MadeMove> made_moves(const trace::Evidence& evidence, const Check& check, bool is_printed,
                                 std::span<const trace::CallId> enclosing);

}  // namespace tt::hanoi::mistakes
