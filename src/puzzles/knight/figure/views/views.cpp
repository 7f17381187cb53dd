#include "puzzles/knight/figure/views/views.h"

#include "puzzles/knight/figure/views/board_picture.h"
#include "tours/figure/views/graph_picture.h"
#include "tours/figure/views/side_views.h"
#include "tours/figure/views/tour_views.h"

namespace tt::scene {
namespace {

void paint_board_as_graph(const TourMode& tour, const figure::BoardModel& model, Panel& panel) {
  if (model.size() > figure::BoardModel::kMostSquaresAsGraph)
    return panel.note(
        tr("The graph is drawn for boards of up to {most} squares.", figure::BoardModel::kMostSquaresAsGraph));
  const Places squares = model.natural_places();
  const bool untangled = model.laid_out() && tour.style().layout == tours::Layout::Automatic;
  const Places places = panel.glide(untangled ? fitted(model.places(), bounds_of(squares)) : squares, squares);
  const GraphPicture picture{places, [&](Stop stop) {
                               return knight::colour(model.square(stop)) == 0 ? panel.theme.dark_square
                                                                              : panel.theme.light_square;
                             }};
  paint_graph_picture(tour, moving_trail(tour, panel), picture, panel);
}

class BoardViews final : public TourViews {
 public:
  BoardViews(const TourMode& tour, const figure::BoardModel& model) : TourViews(tour), model_(model) {}

  void paint(Panel& panel) const override {
    const auto paint_trail = [&](const Trail& trail, Panel& room) { paint_board(tour(), model_, trail, room); };
    if (panel.view == "board") paint_trail(moving_trail(tour(), panel), panel);
    if (panel.view == "surface") paint_surface(tour(), model_, panel);
    if (panel.view == "graph") paint_board_as_graph(tour(), model_, panel);
    if (panel.view == "starts") paint_starts(tour(), model_, panel);
    if (panel.view == "compare") paint_comparison(tour(), panel, paint_trail);
    if (panel.view == "moves") paint_tour_moves(tour(), panel);
  }

  std::optional<float> height_of(std::string_view view, float width) const override {
    if (view == "moves") return std::nullopt;
    if (view != "board" && view != "starts") return width;
    const knight::Board& board = model_.board();
    return std::clamp(width * static_cast<float>(board.height) / static_cast<float>(board.width), 120.0F, 1.2F * width);
  }

 private:
  std::string describe_ground(const figure::Spot& spot) const override {
    const knight::Square square = model_.square_of_cell(spot.number());
    const std::string name = knight::square_name(square);
    return model_.board().is_hole(square) ? tr("{square}, a hole", name) : name;
  }

  const figure::BoardModel& model_;
};

}  // namespace

std::unique_ptr<figure::Views> board_views(const TourMode& tour, const figure::BoardModel& model) {
  return std::make_unique<BoardViews>(tour, model);
}

}  // namespace tt::scene
