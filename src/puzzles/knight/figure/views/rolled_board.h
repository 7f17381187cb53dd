// A board whose edges are joined, as the solid that it rolls up into.
#pragma once

#include "puzzles/knight/figure/board_model.h"
#include "scene/geometry.h"

namespace tt::scene {

/// A point as the reader sees it: y grows downwards, and z towards the eye. A solid is about three units across.
struct Seen {
  Point at;
  float z = 0;
};

/// Board coordinates are in squares from the bottom left corner, and run on across the joined edges.
class RolledBoard {
 public:
  /// The squares slide round the solid until `front` faces the reader. `rolled` goes from 0 for flat to 1.
  RolledBoard(const knight::Board& board, Point front, Point turn, float rolled);

  Seen see(Point on_board) const;

 private:
  const knight::Board& board_;
  Point size_;
  Point front_;
  float rolled_;
  /// The cosines and sines of the turns about the upright axis, and then towards the reader.
  Point yaw_;
  Point pitch_;
};

}  // namespace tt::scene
