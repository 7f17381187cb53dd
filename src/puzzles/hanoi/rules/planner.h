#pragma once

#include "puzzles/hanoi/rules/plan.h"

namespace tt::hanoi {

/// Runs the program on the puzzle, making each different call once. The first call comes last.
std::vector<Call> plan_calls(const Puzzle& puzzle, Program program);

}  // namespace tt::hanoi
