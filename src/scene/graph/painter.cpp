#include "scene/graph/painter.h"

#include "figure/graph/graph_figure.h"
#include "scene/tour/graph_picture.h"
#include "scene/tour/side_views.h"

namespace tt::scene {
namespace {

using figure::GraphFigure;

/// In the order of the tour if there is one, so that it becomes the rim.
std::vector<Point> circle_places(const TourFigure& figure) {
  const figure::Outcome* outcome = figure.outcome();
  const figure::Route* route = outcome != nullptr ? outcome->route.get() : nullptr;
  std::vector<Point> places(figure.model().size());
  for (std::int64_t i = 0; i < std::ssize(places); ++i) {
    const float turn = static_cast<float>(i) / static_cast<float>(places.size());
    places[route != nullptr ? route->at(i) : i] = on_circle({}, 1, (turn - 0.25F) * 2 * kPi);
  }
  return places;
}

std::vector<Point> places_of(const TourFigure& figure) {
  const std::vector<Point> own = points_of(figure.model().places());
  if (std::ssize(own) != figure.model().size()) return circle_places(figure);
  return static_cast<const GraphFigure&>(figure).in_circle() ? fitted(circle_places(figure), bounds_of(own)) : own;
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

}  // namespace

void paint_graph(const figure::Figure& any_figure, Panel& panel) {
  const auto& figure = static_cast<const GraphFigure&>(any_figure);
  if (panel.view == "moves") return paint_tour_moves(figure, panel);
  if (!figure.in_circle() && !figure.model().laid_out()) return panel.note("Laying out the graph…");
  if (panel.view == "compare") {
    return paint_comparison(figure, panel, [](const TourFigure& tour, const Trail& trail, Panel& half) {
      paint_graph_picture(tour, trail, {places_of(tour)}, half);
    });
  }

  GraphPicture picture{.places = places_of(figure),
                       .steady = panel.moment.tool == figure::kDrawTool && panel.view == "graph"};
  if (picture.steady) {
    add_ground(panel);
    panel.viewport.glide_to.clear();
  } else {
    picture.places = panel.glide(picture.places, picture.places);
  }
  if (panel.view == "reduction") {
    if (figure.ask().closed)
      return panel.note("This asks for a cycle already. Turn “Closed” off to see a path become one.");
    const Font font{kTextSmall + 0.5F, panel.theme.muted, Face::Regular, Align::Centre};
    const std::string_view text =
        "Add a vertex joined to every possible end. A cycle through it is a path of the rest.";
    panel.scene.paragraph(
        panel.area.take_bottom(static_cast<float>(wrap(text, font, panel.area.w).size()) * font.line_height()), text,
        font);
    picture.reduction = true;
  }
  paint_graph_picture(figure, moving_trail(figure, panel), picture, panel);
}

}  // namespace tt::scene
