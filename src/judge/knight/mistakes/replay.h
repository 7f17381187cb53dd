// Holds a program's own record of its path to the rules of a search: each square is free, on the board and one leap
// from the last; squares are cleared in reverse order; and none is given up before every way on has been tried.
#pragma once

#include "judge/knight/mistakes/marks.h"
#include "puzzles/knight/interface/run.h"

namespace tt::knight::mistakes {

struct Symptom {
  enum class Kind {
    None,
    OffBoard,
    Revisit,
    WrongLeap,
    WrongNumber,
    /// `other` is the square that should have been cleared, or that should have been tried.
    NotCleared,
    WrongClear,
    Untried,
    /// The path was whole, and the search went on.
    PassesTour,
  };
  Kind kind = Kind::None;
  Mark mark;
  /// The last square of the path.
  Mark last;
  Square other;

  bool breaks_rule() const { return kind != Kind::None && kind <= Kind::WrongClear; }
};

struct Replay {
  Trail trail;
  /// The first of a kind up to `WrongClear`, or else the first of any.
  Symptom symptom;
  /// The path at the end.
  std::vector<Mark> path;
  /// The step that first made the path whole, or 0.
  int whole_at = 0;
};

Replay replay(const trace::Evidence& evidence, const Board& board, const Marks& marks);

}  // namespace tt::knight::mistakes
