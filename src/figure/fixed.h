#pragma once

#include "figure/mode.h"

namespace tt::figure {

/// The settings that a reader's answer is held to, as a sentence. Empty if the answer decides them all.
std::string what_is_fixed(const Mode& mode);

}  // namespace tt::figure
