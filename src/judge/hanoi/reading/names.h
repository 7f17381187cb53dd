#pragma once

#include "judge/hanoi/reading/clauses.h"

namespace tt::hanoi::reading {

/// The sets of words that a text may have for its pegs, beside numbers, letters and the `given` names.
std::vector<Texts> possible_names(std::string_view text, const Texts& given);

}  // namespace tt::hanoi::reading
