// Each line starts with a tag: a `Site`; a dot for a line that is always shown; b for one that goes with the base case
// of one disc; or c or j for one that only the cyclic or the adjacent rule has.
#pragma once

#include <array>

#include "base/listing.h"

namespace tt::hanoi::listings {

using Translations = std::array<std::string_view, trace::kLanguageCount>;

struct Programs {
  Translations classic;
  Translations restricted;
  Translations frame_stewart;
  Translations any_position;
};

const Programs& returning();
const Programs& printing();

}  // namespace tt::hanoi::listings
