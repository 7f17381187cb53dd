#pragma once

#include <string>
#include <string_view>

#include "formats/draft.h"

namespace tt::formats {

/// The text from its first bracket on, if before that it has only comments and something like `graph =`.
std::string_view literal_in(std::string_view text);

/// The draft's text, a Python or JavaScript literal, as JSON on the same lines. Tuples and sets become arrays, bare
/// words and keys become strings, and one array is put around the whole.
Result<std::string> python_as_json(const Draft& draft);

}  // namespace tt::formats
