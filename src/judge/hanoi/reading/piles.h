// Programs that print the pegs' contents after each move: `[3, 2] [] [1]`, or a line such as `A: 3 2` for each peg.
#pragma once

#include "judge/hanoi/reading/transcript.h"

namespace tt::hanoi::reading {

/// How many positions the start of the text shows, or 0 if they do not account for it.
int count_positions(std::string_view text);
Result<Transcripts> read_piles(std::string_view text, const Known& known);

}  // namespace tt::hanoi::reading
