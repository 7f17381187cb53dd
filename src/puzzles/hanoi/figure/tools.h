#pragma once

#include "puzzles/hanoi/figure/tower_mode.h"

namespace tt::figure {

/// The number of discs, the export of the moves, and setting up the start and the goal by hand.
std::unique_ptr<Tools> tower_tools(const TowerMode& tower);

}  // namespace tt::figure
