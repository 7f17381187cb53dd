#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

const Puzzle& knight_puzzle();

}  // namespace tt::figure
