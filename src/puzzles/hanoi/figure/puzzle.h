#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

const Puzzle& hanoi_puzzle();

}  // namespace tt::figure
