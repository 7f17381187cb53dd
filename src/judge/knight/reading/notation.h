// How one program writes squares, so that it can be answered in kind.
#pragma once

#include "puzzles/knight/rules/names.h"

namespace tt::knight::reading {

struct Notation {
  enum class Kind { Grid, Algebraic, Pairs, Numbers };
  Kind kind = Kind::Algebraic;
  /// The number of a grid's first square, or the least coordinate or square number.
  int origin = 1;
  /// In a pair; or in a grid, which then has a row for each file.
  bool file_first = false;
  /// Rows count from the top, and ranks from the bottom.
  bool from_top = false;
  bool capitals = false;
  /// For a grid, which has no names of its own.
  Labels labels = Labels::Algebraic;

  /// The square may be off the board.
  std::string name(const Board& board, Square square) const;
  /// "a grid numbered from 0".
  std::string label() const;
  Labels nearest_labels() const;
};

}  // namespace tt::knight::reading
