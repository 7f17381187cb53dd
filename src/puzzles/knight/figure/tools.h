#pragma once

#include "puzzles/knight/figure/board_model.h"
#include "tours/figure/tour_mode.h"

namespace tt::figure {

/// The size of the board, its exports, and painting holes.
std::unique_ptr<Tools> board_tools(const TourMode& tour, const BoardModel& model);

}  // namespace tt::figure
