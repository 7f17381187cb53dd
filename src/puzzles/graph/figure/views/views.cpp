#include "puzzles/graph/figure/views/views.h"

#include "puzzles/graph/figure/graph_model.h"
#include "tours/figure/views/graph_picture.h"
#include "tours/figure/views/side_views.h"
#include "tours/figure/views/tour_views.h"

namespace tt::scene {
namespace {

bool in_circle(const TourMode& tour) { return tour.style().layout == tours::Layout::Regular; }

const Places& places_of(const TourMode& tour) {
  const Places& own = tour.model().places();
  return in_circle(tour) || std::ssize(own) != tour.model().size() ? tour.circle() : own;
}

/// Empty space is a grid of spots, so that the keyboard can reach it too.
void add_ground(Panel& panel) {
  constexpr int kCells = 7;
  const float width = panel.area.w / kCells;
  const float height = panel.area.h / kCells;
  for (int row = 0; row < kCells; ++row) {
    for (int column = 0; column < kCells; ++column) {
      const Rect cell{panel.area.x + static_cast<float>(column) * width,
                      panel.area.y + static_cast<float>(row) * height, width, height};
      panel.scene.circle(cell.centre(), 1.2F, {panel.theme.line});
      panel.scene.region(cell, {figure::kGroundSpot, row * kCells + column});
    }
  }
}

void paint_graph(const TourMode& tour, Panel& panel) {
  if (!in_circle(tour) && !tour.model().laid_out()) return panel.note(tr("Laying out the graph…"));
  if (panel.view == "compare") {
    return paint_comparison(tour, panel, [&](const Trail& trail, Panel& half) {
      paint_graph_picture(tour, trail, {places_of(tour)}, half);
    });
  }

  const bool steady = panel.moment.tool == figure::kDrawTool && panel.view == "graph";
  if (steady) {
    add_ground(panel);
    panel.viewport.glide_to.clear();
  }
  Places moving;
  if (tour.model().size() <= kMostVerticesDrawn) {
    const Places& own = tour.model().places();
    moving = in_circle(tour) && !own.empty() ? fitted(tour.circle(), bounds_of(own)) : places_of(tour);
    if (!steady) moving = panel.glide(moving, moving);
  }
  GraphPicture picture{.places = moving.empty() ? places_of(tour) : moving, .steady = steady};
  if (panel.view == "reduction") {
    if (tour.ask().closed)
      return panel.note(tr("This asks for a cycle already. Turn “Closed” off to see a path become one."));
    const Font font{kTextSmall + 0.5F, panel.theme.muted, Face::Regular, Align::Centre};
    const std::string text =
        tr("A path is a cycle in disguise: add a vertex, +, joined to every possible end. Any cycle through it is a "
           "path of the rest.");
    panel.scene.paragraph(panel.area.take_bottom(paragraph_height(text, font, panel.area.w)), text, font);
    picture.reduction = true;
  }
  paint_graph_picture(tour, moving_trail(tour, panel), picture, panel);
}

class GraphViews final : public TourViews {
 public:
  using TourViews::TourViews;

  void paint(Panel& panel) const override {
    if (panel.view == "moves") return paint_tour_moves(tour(), panel);
    paint_graph(tour(), panel);
  }

  std::optional<float> height_of(std::string_view view, float width) const override {
    return view == "moves" ? std::nullopt : std::optional(width);
  }

 private:
  std::string describe_ground(const figure::Spot& /*spot*/) const override { return tr("Empty space"); }
};

}  // namespace

std::unique_ptr<figure::Views> graph_views(const TourMode& tour) { return std::make_unique<GraphViews>(tour); }

}  // namespace tt::scene
