#pragma once

#include "tours/figure/tour_mode.h"

namespace tt::figure {

/// A puzzle's own tool is 1. These set the constraints by pressing.
constexpr int kNumberTool = 2;
constexpr int kOrderTool = 3;
constexpr int kUseTool = 4;
constexpr int kAvoidTool = 5;

/// A puzzle's own tools, and those.
std::unique_ptr<Tools> with_clue_tools(const TourMode& tour, std::unique_ptr<Tools> own);

}  // namespace tt::figure
