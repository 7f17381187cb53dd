#pragma once

#include "figure/graph/source.h"
#include "figure/tour/tour_figure.h"

namespace tt::figure {

/// Empty space, while a graph is drawn. Its x and y say where.
constexpr int kGroundSpot = kStopSpot + 1;
constexpr std::string_view kDrawTool = "draw";

class GraphFigure final : public TourFigure {
 public:
  using TourFigure::TourFigure;
  static Result<std::unique_ptr<Figure>> make(const Recipe& recipe);

  bool in_circle() const { return circle_; }

  bool work(const Moment& moment, const Count& goal, Budget& budget) override;
  Result<bool> loaded() const override;
  std::string narration(const Moment& moment) const override;
  Message status(const Moment& moment) const override;
  void add_controls(const Moment& moment, Controls& controls) override;
  Effect press(const Moment& moment, const Spot& spot) const override;
  std::string_view inferred_settings() const override { return "start end closed"; }

 private:
  const GraphModel& graph_model() const { return static_cast<const GraphModel&>(model()); }
  Result<void> begin_if_read(const GraphFigure* previous, bool cosmetic);
  std::string reading() const;
  Effect redraw(graph::Document document) const;
  Effect rename(graph::Vertex vertex, std::string_view name) const;
  void add_drawing_controls(const Moment& moment, Controls& controls);
  void add_source_controls(Controls& controls) const;
  bool needs_layout() const override { return !circle_; }
  Effect export_moves(const Moment& moment) const override;
  graph::Document document() const override;

  std::shared_ptr<GraphSource> source_;
  std::optional<Error> error_;
  bool circle_ = false;
  /// The last edit, which the next figure takes so that it need not wait for its own text to be read.
  mutable std::shared_ptr<GraphSource> drawn_;
};

}  // namespace tt::figure
