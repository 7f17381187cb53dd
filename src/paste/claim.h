#pragma once

#include <string_view>

namespace tt::paste {

/// Whether the whole line says that there is no solution. A line with any word that such a claim does not need says
/// something else: "not implemented", "no path from here", "no vertex repeated".
bool claims_no_solution(std::string_view line);

}  // namespace tt::paste
