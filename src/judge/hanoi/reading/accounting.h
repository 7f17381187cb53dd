#pragma once

#include "judge/hanoi/reading/discs.h"

namespace tt::hanoi::reading {

/// What a grammar makes of a sample.
struct Evidence {
  std::span<const Found* const> moves;
  /// Those in the program's own wording.
  std::span<Found* const> own;
  /// For each line, whether it was taken for a call.
  const std::vector<bool>& traced;
  const Trial& trial;
};

/// Whether a reading has earned a verdict. A program's other lines are few, or else repeat; those of prose and source
/// code are many, and all different. The less legal the moves are, the more plainly they must be moves.
bool accounts_for(const Sample& sample, const std::vector<Word>& words, const Grammar& grammar,
                  const Evidence& evidence);

}  // namespace tt::hanoi::reading
