#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tt::formats {

/// The text with spaces for what starts every line alike, such as the "Vertex" of `Vertex 0: 1 2`, and for the brackets
/// of R's matrices. Nothing if it has no such margin.
std::optional<std::string> without_margins(std::string_view text);

}  // namespace tt::formats
