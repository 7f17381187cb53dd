#pragma once

#include "judge/knight/mistakes/replay.h"

namespace tt::knight::mistakes {

/// The line behind what a replay shows, and what it does wrong, in the puzzle's terms. It has no text if the search is
/// sound as far as can be seen. Its kind is for the caller to set.
trace::Fault blame(const trace::Evidence& evidence, const Board& board, Labels labels, const Marks& marks,
                   const Replay& replay);

}  // namespace tt::knight::mistakes
