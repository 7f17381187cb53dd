#pragma once

#include "tours/figure/tour_mode.h"

namespace tt::figure {

/// A hint in a puzzle with clues: why `next` has to be the next stop, by the plainest reason that there is.
std::string narrate_forced_step(const TourMode& tour, const Trail& now, Stop next, bool is_only_way);

}  // namespace tt::figure
