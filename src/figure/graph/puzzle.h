#pragma once

#include "figure/figure.h"

namespace tt::figure {

const Puzzle& graph_puzzle();

}  // namespace tt::figure
