#pragma once

#include "figure/figure.h"

namespace tt::figure {

const Puzzle& hanoi_puzzle();

}  // namespace tt::figure
