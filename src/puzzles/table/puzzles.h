// The table of puzzles: the one place that names them all.
#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

std::span<const Puzzle* const> all_puzzles();
/// Null if there is none of that name.
const Puzzle* find_puzzle(std::string_view name);

}  // namespace tt::figure
