// One side of a board, cut into bands.
#pragma once

#include "puzzles/knight/rules/tour.h"

namespace tt::knight {

/// The root band holds the first squares of the tour. Every other band has an even size, so only the root block can
/// have an odd number of squares. A band that repeats has one that does not on either side.
class Axis {
 public:
  struct Wishes {
    int length = 0;
    /// The lines that the root must hold.
    int low = 0;
    int high = 0;
    /// The line of the last square, which must not lie in a band that repeats.
    int end = 0;
    /// The least size of a band (even), and the room to leave around those lines where there is any.
    int least = 0;
    int margin = 0;
  };
  explicit Axis(const Wishes& wishes);

  const std::vector<Band>& bands() const { return bands_; }
  int root() const { return root_; }
  /// The lines of the small board that a band covers, from `low` to `high` inclusive.
  int low(int band) const;
  int high(int band) const { return low(band + 1) - 1; }
  int band_at(int small_line) const;
  /// Where a line outside the repeated bands lies on the small board.
  int small_line(int line) const;

 private:
  std::vector<Band> bands_;
  int root_ = 0;
};

}  // namespace tt::knight
