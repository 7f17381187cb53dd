// Lines that have the form of moves, and are something else.
#pragma once

#include "hanoi/reading/move_lines.h"

namespace tt::hanoi::reading {

/// Drops the bare entries in pictures of the pegs, such as `3 2 | | 1`.
void drop_drawings(std::vector<Entry>& entries, const std::vector<Line>& lines, const std::vector<Word>& words);
/// Drops a first or last entry that describes the puzzle, such as "Goal: A -> C". The entries are all of one form.
void drop_title_and_footer(std::vector<Entry>& entries, const std::vector<Line>& lines, const std::vector<Word>& words);

}  // namespace tt::hanoi::reading
