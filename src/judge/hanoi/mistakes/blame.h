#pragma once

#include "judge/hanoi/mistakes/promises.h"

namespace tt::hanoi::mistakes {

/// The line behind the first broken promise, and what it does wrong, in the puzzle's terms. It has no text if every
/// call keeps its promise. Its kind is for the caller to set.
trace::Fault blame(const trace::Evidence& evidence, const Check& check, const Recursion& recursion, const Roles& roles,
                   std::span<const MadeMove> moves);

}  // namespace tt::hanoi::mistakes
