#pragma once

#include "exact/support/resumable.h"
#include "hamilton/problem.h"

namespace tt::exact::clues {

/// Two clues that are too far apart, or on the wrong colours.
std::optional<hamilton::Reason> find_clashing_pair(const hamilton::Problem& problem);

/// For a problem with no tour: drops constraints one by one for as long as it still has none. `smallest` is always
/// a true reason, so the work may be given up at any time.
Resumable<bool> shrink_conflict(hamilton::Problem problem, hamilton::Reason& smallest);

}  // namespace tt::exact::clues
