// The modes that a board has in its own way. Each may show another board than the one asked for: the program's own.
#pragma once

#include "puzzles/knight/figure/board_model.h"
#include "tours/figure/tour_mode.h"

namespace tt::figure {

Made<TourMode> check_board(Recipe& recipe, std::shared_ptr<BoardModel>& model);
Made<TourMode> code_board(Recipe& recipe, std::shared_ptr<BoardModel>& model);

/// The board of a checked tour, with the program's own labels unless some were asked for.
inline std::shared_ptr<BoardModel> board_checked(const Recipe& recipe, const knight::TourCheck& check) {
  return std::make_shared<BoardModel>(check.board, recipe.options.get<knight::Style>().labels.value_or(check.labels));
}

}  // namespace tt::figure
