#include "puzzles/knight/figure/modes.h"
#include "tours/figure/modes.h"

namespace tt::figure {

Made<TourMode> check_board(Recipe& recipe, std::shared_ptr<BoardModel>& model) {
  TT_TRY(const auto reply, check_paste<knight::CheckPaste>(recipe, [&] { return recipe.question(); }));
  if (!reply) return nullptr;
  PastedWalk walk{review_of(*reply)};
  if (*reply) {
    const knight::TourCheck& check = **reply;
    model = board_checked(recipe, check);
    for (const knight::Square square : check.squares) walk.stops.push_back(model->stop(square));
    for (const auto& [square, back] : check.log) back ? walk.log.back_up() : walk.log.visit(model->stop(square));
    if (check.wrong_square) walk.wrong = model->stop(*check.wrong_square);
    walk.closed = check.closed;
    walk.first_number = check.first_number;
  }
  return check_tour(recipe, model, std::move(walk));
}

}  // namespace tt::figure
