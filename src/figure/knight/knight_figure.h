#pragma once

#include "figure/knight/board_model.h"
#include "figure/tour/tour_figure.h"
#include "knight/notation.h"

namespace tt::figure {

/// While holes are painted, every cell is a spot, whether or not it has a square. The index is Board::cell.
constexpr int kCellSpot = kStopSpot + 1;
constexpr std::string_view kHolesTool = "holes";

class KnightFigure final : public TourFigure {
 public:
  using TourFigure::TourFigure;
  static Result<std::unique_ptr<Figure>> make(const Recipe& recipe);

  const BoardModel& board_model() const { return static_cast<const BoardModel&>(model()); }
  /// The graph view keeps each vertex on its square.
  bool keeps_board_layout() const { return board_layout_; }

  std::string narration(const Moment& moment) const override;
  std::string describe(const Moment& moment, const Spot& spot) const override;
  void add_controls(const Moment& moment, Controls& controls) override;
  Effect press(const Moment& moment, const Spot& spot) const override;
  std::string_view inferred_settings() const override;
  void adjust_link(Settings& settings) const override;

 private:
  Result<void> read(const Recipe& recipe);
  knight::Square square_of_cell(const Spot& spot) const;
  bool needs_layout() const override { return common().shows("graph"); }
  std::string quoted_count() const override;
  Effect export_moves(const Moment& moment) const override;
  graph::Document document() const override;

  knight::Notation notation_ = knight::Notation::Algebraic;
  bool board_layout_ = false;
};

}  // namespace tt::figure
