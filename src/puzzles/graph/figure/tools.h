#pragma once

#include "tours/figure/tour_mode.h"

namespace tt::figure {

/// Opening a graph, its exports, and drawing one.
std::unique_ptr<Tools> graph_tools(const TourMode& tour);

}  // namespace tt::figure
