// A tour of any size as plain data: the tour of a small board, and the bands of that board which repeat.
//
// A tour that only ever crosses a band of files from side to side, each time leaving it one move from where it would
// enter a copy of the band, is still a tour when the band is there many times: each crossing is just made again and
// again. The same holds for a band of ranks within each band of files. So any step follows from two divisions.
#pragma once

#include "puzzles/knight/rules/board.h"
#include "puzzles/knight/rules/square_steps.h"

namespace tt::knight {

/// `size` neighbouring files or ranks of the small board, which the whole board has `copies` times in a row.
struct Band {
  std::int32_t size = 0;
  std::int32_t copies = 1;
};

struct Plan {
  /// From the left, and from the bottom.
  std::vector<Band> files;
  std::vector<Band> ranks;
  /// The tour of the small board, which has each band once.
  std::vector<Square> squares;
};

/// Steps count from 0. A closed tour does not repeat its first square.
class Tour {
 public:
  Tour() = default;
  explicit Tour(Plan plan);
  /// Squares of the board, each at most once. They need not be a whole tour.
  Tour(const Board& board, std::vector<Square> squares);

  /// The number of squares.
  std::int64_t length() const { return length_; }
  /// `step` must be less than the length.
  Square at(std::int64_t step) const;
  /// In constant time, for a square within the board's edges; -1 if it is not visited.
  std::int64_t step_at(Square square) const;
  /// Fills `out` with the squares from step `first` on, which must all exist. A square is two 32-bit numbers from
  /// `origin`: with 1, the bytes are the coordinates of the API.
  void copy(std::int64_t first, std::span<Square> out, int origin = 0) const;
  const Plan& plan() const { return plan_; }

  friend void transfer(Wire& wire, Tour& tour);

 private:
  /// A longest run of the small tour within one band of files, or within one band of ranks of such a run.
  struct Run {
    /// Its first step, and the steps of one copy. Those of an inner run count from the start of the outer one.
    std::int64_t start = 0;
    std::int64_t steps = 0;
    /// Its parts: inner runs of an outer run, squares of an inner run.
    std::int32_t first = 0;
    std::int32_t count = 0;
    std::int32_t copies = 1;
    /// How far the first copy visited lies from its place on the small board, and each later one from the last.
    std::int32_t shift = 0;
    std::int32_t stride = 0;
    /// For an inner run, its outer one.
    std::int32_t outer = 0;

    /// The copies are numbered along the axis, but may be visited against it.
    std::int64_t start_of(int copy) const { return start + steps * (stride < 0 ? copies - 1 - copy : copy); }
  };
  struct Place;

  void index();
  Run run_from(int first, int end, bool files) const;
  Place locate(std::int64_t step) const;

  Plan plan_;
  std::int64_t length_ = 0;
  std::vector<Run> outer_;
  std::vector<Run> inner_;
  /// For each square of the small board, its place in the small tour; and for each such place, its inner run.
  SquareSteps places_;
  std::vector<std::uint16_t> runs_;
};

}  // namespace tt::knight
