#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

const Puzzle& calls_puzzle();

}  // namespace tt::figure
