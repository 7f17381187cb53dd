#pragma once

#include "base/result.h"
#include "base/text.h"

namespace tt::knight {

/// The cells of a grid of clues, the top row first, as a newspaper, a spreadsheet or box-drawing characters give it.
/// Each is empty, `#` or a number. There are no rows if the text is a list.
Result<std::vector<Texts>> read_clue_grid(std::string_view text);

}  // namespace tt::knight
