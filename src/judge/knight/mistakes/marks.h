// Where a program keeps its path is learnt from the trace: it is the grid, list or set, or else the parameter, whose
// squares follow each other by the piece's leaps.
#pragma once

#include "judge/program/evidence.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight::mistakes {

/// A square is marked as visited, or cleared.
struct Mark {
  int step = 0;
  Square square;
  /// The program's own two indexes.
  Leap indexes;
  bool clears = false;
  /// What a grid's square is set to, and what it held.
  trace::ValueId value = trace::kNoValue;
  trace::ValueId before = trace::kNoValue;
};

struct Marks {
  std::vector<Mark> marks;
  /// What a grid holds for a free square.
  trace::ValueId empty = trace::kNoValue;
  /// The index of the first row and column.
  int origin = 0;
  /// How many squares are one leap from the one before.
  int leaps = 0;
};

/// Each record that the program keeps of its path, the best first. Squares lie as in the answer, if they can.
std::vector<Marks> find_marks(const trace::Evidence& evidence, const Board& board, std::span<const Square> answer);

}  // namespace tt::knight::mistakes
