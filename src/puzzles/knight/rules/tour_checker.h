#pragma once

#include "puzzles/knight/rules/puzzle.h"
#include "puzzles/knight/rules/tour.h"

namespace tt::knight {

/// Whether `tour` answers the puzzle. It shares no code with the construction. Of the copies of a band it looks at
/// the first and the last, with their joins: the others are those two, moved along.
bool is_tour(const Puzzle& puzzle, const Tour& tour);

}  // namespace tt::knight
