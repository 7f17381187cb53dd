#include "scene/knight/painter.h"

#include "scene/knight/board_picture.h"
#include "scene/tour/graph_picture.h"
#include "scene/tour/side_views.h"

namespace tt::scene {
namespace {

void paint_board_as_graph(const figure::KnightFigure& figure, Panel& panel) {
  const figure::BoardModel& model = figure.board_model();
  if (model.size() > figure::BoardModel::kMostSquaresAsGraph)
    return panel.note("The graph is drawn for boards of up to 10,000 squares.");
  const std::vector<Point> squares = points_of(model.natural_places());
  const bool untangled = model.laid_out() && !figure.keeps_board_layout();
  const GraphPicture picture{
      panel.glide(untangled ? fitted(points_of(model.places()), bounds_of(squares)) : squares, squares),
      [&](Stop stop) {
        return knight::colour(model.square(stop)) == 0 ? panel.theme.dark_square : panel.theme.light_square;
      }};
  paint_graph_picture(figure, moving_trail(figure, panel), picture, panel);
}

}  // namespace

void paint_knight(const figure::Figure& any_figure, Panel& panel) {
  const auto& figure = static_cast<const figure::KnightFigure&>(any_figure);
  if (panel.view == "board") return paint_board(figure, moving_trail(figure, panel), panel);
  if (panel.view == "graph") return paint_board_as_graph(figure, panel);
  if (panel.view == "moves") return paint_tour_moves(figure, panel);
  if (panel.view == "starts") return paint_starts(figure, panel);
  paint_comparison(figure, panel, [](const TourFigure& tour, const Trail& trail, Panel& half) {
    paint_board(static_cast<const figure::KnightFigure&>(tour), trail, half);
  });
}

}  // namespace tt::scene
