#pragma once

#include "base/settings.h"

namespace tt::graph {

/// Which of the settings `graph`, `src` and `preset` is not blank. Empty if none is, and an error if several are.
Result<std::string_view> source_of(const Settings& settings);

}  // namespace tt::graph
