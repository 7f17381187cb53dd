#pragma once

#include "tours/figure/tour_mode.h"

namespace tt::scene {

std::unique_ptr<figure::Views> graph_views(const figure::TourMode& tour);

}  // namespace tt::scene
