// The ways to type one name. Unicode's tables come from utf8proc.
#pragma once

#include <string>
#include <string_view>

namespace tt::paste {

/// One spelling for a name however its accents were typed: Unicode's NFC. With `narrow`, the forms of paste/tidy.h
/// become ASCII too.
std::string plain_spelling(std::string_view name, bool narrow);
/// Without letter case, accents and widths, so that `Montréal` and `MONTREAL` are the same.
std::string folded(std::string_view name);
/// Whether it is a letter of any script, or an accent.
bool is_in_word(char32_t letter);

}  // namespace tt::paste
