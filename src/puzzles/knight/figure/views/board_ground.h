#pragma once

#include "puzzles/knight/figure/board_model.h"
#include "tours/figure/views/overlay.h"

namespace tt::scene {

/// A board under the panel's camera. Whatever its size, only the part in view is ever looked at.
class BoardGround final : public Ground {
 public:
  using Tint = std::function<Colour(Stop)>;

  BoardGround(const figure::BoardModel& model, Panel& panel, bool with_labels);

  Point place(Stop stop) const override { return centre(model_.square(stop)); }
  /// A move that wraps leaves by one edge and comes back in by the other.
  void link(Stop from, Stop to, Colour colour, float width, float part) const override;
  Point along(Stop from, Stop to, float part) const override;
  bool touch(Stop one, Stop other) const override { return (place(one) - place(other)).length() < 1.1F * cell(); }
  float room_at(Stop /*stop*/) const override { return cell(); }

  float cell() const { return static_cast<float>(camera_.scale); }
  /// Squares are large enough to be drawn one by one. Otherwise `visible` is empty.
  bool detailed() const;
  Rect box(knight::Square square) const;
  const Rect& frame() const { return frame_; }

  /// The squares, their labels and the marks of joined edges. `tint` may lay a tile of its own colour on a square. From
  /// afar, each few pixels show the tint of one of their squares.
  void paint_squares(const Tint& tint) const;
  /// Calls `visit` for each cell in view, holes included.
  void each_cell(const std::function<void(knight::Square)>& visit) const;

 private:
  /// The two halves of a move that wraps: out from its start, and in to its end.
  struct Wrap {
    Point leaves_towards;
    Point enters_from;
  };

  Point centre(knight::Square square) const;
  std::optional<Wrap> wrap_of(Stop from, Stop to) const;
  /// How much of the line from `inside` to `outside` lies within the board and its margin.
  float part_within(Point inside, Point outside) const;
  void paint_from_afar(const Tint& tint) const;
  void paint_labels() const;
  void paint_joins() const;

  const figure::BoardModel& model_;
  const knight::Board& board_;
  Panel& panel_;
  bool with_labels_;
  Camera camera_;
  /// The room for squares, and the part of the board that is in it.
  Rect window_;
  Rect frame_;
  knight::Square low_;
  knight::Square high_;
};

}  // namespace tt::scene
