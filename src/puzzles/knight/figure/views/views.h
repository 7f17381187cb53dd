#pragma once

#include "puzzles/knight/figure/board_model.h"
#include "tours/figure/tour_mode.h"

namespace tt::scene {

std::unique_ptr<figure::Views> board_views(const figure::TourMode& tour, const figure::BoardModel& model);

}  // namespace tt::scene
