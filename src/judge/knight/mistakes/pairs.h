#pragma once

#include "judge/program/evidence.h"

namespace tt::knight::mistakes {

/// Coordinates go in pairs, and the same pairs again and again. This is a line that breaks the pattern, with
/// `board[y][x]`, `safe(x, x)` or `nx = y + dx` where all others have `x, y`; or 0.
int odd_pair(const trace::Evidence& evidence);

}  // namespace tt::knight::mistakes
