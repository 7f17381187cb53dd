// Lines in which punctuation shows the edges: `a-b`, `a -> b -> c`, `a: b c` and `a b, b c`.
#pragma once

#include <string_view>

#include "formats/draft.h"
#include "formats/plain/style.h"

namespace tt::formats {

Result<void> read_link_line(std::string_view line, const Style& style, Draft& draft);
Result<void> read_link_lines(const Style& style, Draft& draft);
Result<void> read_list_lines(const Style& style, Draft& draft);
Result<void> read_pair_lines(Draft& draft);

}  // namespace tt::formats
