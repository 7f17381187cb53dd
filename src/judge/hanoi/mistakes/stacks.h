// The moves that a program makes on lists of its own, whatever it prints.
#pragma once

#include "judge/program/evidence.h"
#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi::mistakes {

struct Stacks {
  /// Here a peg is a list, numbered in the order of first use. A disc is 0 if the items are all alike.
  std::vector<Move> moves;
  /// The step that completes each.
  std::vector<int> steps;
  int discs = 0;
};

/// An item that leaves one list and joins another has moved. There are no moves if more lists than `pegs` take part.
Stacks follow_stacks(const trace::Evidence& evidence, int pegs);

}  // namespace tt::hanoi::mistakes
