// The lines of a plain text, and the names in them.
#pragma once

#include <string_view>

#include "formats/draft.h"

namespace tt::formats {

/// A line of dashes, as in a table.
bool is_rule(std::string_view line);
/// Trimmed, and without blank lines, rules and comments; empty at the end.
std::string_view take_content_line(std::string_view& text);
/// Enough of them to show how the text is written.
std::vector<std::string_view> first_lines(std::string_view text);

/// The length of the name in quotes or parentheses that the text starts with, or 0.
std::size_t enclosed_length(std::string_view text);
/// A name in parentheses, such as the square (0, 1), keeps them.
std::string_view unquoted(std::string_view name);
/// The parts of a text between any of the separators, trimmed and still in their quotes.
std::vector<std::string_view> items_in(std::string_view text, std::string_view separators);

/// Also with a decimal comma, grouped digits or a unit sign.
bool is_quantity(std::string_view field);
/// It has three letters together, so it may as well be a word of a sentence. `a`, `12` and `v12` are terse.
bool is_wordy(std::string_view name);
/// What may stand for a vertex without quotes: no sentence, and no piece of a notation.
bool is_name(std::string_view name);
/// Whether it has a word such as "graph", "vertices" or "edges".
bool speaks_of_graphs(std::string_view line);

}  // namespace tt::formats
