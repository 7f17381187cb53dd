// Large numbers, short enough for a label.
#pragma once

#include "base/text.h"

namespace tt::scene {

/// With grouped digits up to 999,999,999, and then as "1.8×10¹⁹".
std::string compact(const Count& count);
std::string superscript(int number);

}  // namespace tt::scene
