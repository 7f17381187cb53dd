#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

const Puzzle& graph_puzzle();

}  // namespace tt::figure
