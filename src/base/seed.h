#pragma once

#include <cstdint>
#include <optional>

namespace tt {

/// Chooses another tour, or a random position.
using Seed = std::optional<std::uint64_t>;

}  // namespace tt
