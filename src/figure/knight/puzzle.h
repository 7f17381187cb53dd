#pragma once

#include "figure/figure.h"

namespace tt::figure {

const Puzzle& knight_puzzle();

}  // namespace tt::figure
