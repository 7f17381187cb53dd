// Walking through text. Each `take_` function removes what it returns from the front of its argument.
//
// An engine optimises a function only between calls, so `noinline` keeps the work for one line out of a reader's loop.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/text.h"

namespace tt::paste {

constexpr std::size_t kNowhere = std::string_view::npos;

inline std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

template <class Test>
std::string_view take_while(std::string_view& text, Test test) {
  const char* const start = text.data();
  const char* const end = start + text.size();
  const char* stop = start;
  while (stop != end && test(*stop)) ++stop;
  text = {stop, end};
  return {start, stop};
}

inline bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (text.empty() || text[0] != prefix[0] || !text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

inline void skip_spaces(std::string_view& text) {
  take_while(text, [](char c) { return is_space(c); });
}

/// Without its line end.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = take_while(text, [](char c) { return c != '\n'; });
  take(text, 1);
  return line;
}

/// Empty at the end of the text.
inline std::string_view take_word(std::string_view& text) {
  skip_spaces(text);
  return take_while(text, [](char c) { return !is_space(c); });
}

inline bool is_all_ascii(std::string_view text) {
  std::uint64_t bits = 0;
  for (std::uint64_t eight = 0; text.size() >= sizeof eight; text.remove_prefix(sizeof eight)) {
    __builtin_memcpy(&eight, text.data(), sizeof eight);
    bits |= eight;
  }
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return (bits & 0x8080808080808080U) == 0;
}

/// `lower_case` in any letter case.
inline bool is_keyword(std::string_view word, std::string_view lower_case) {
  return std::ranges::equal(word, lower_case, [](char a, char b) { return lower(a) == b; });
}

/// Whether `word`, in any letter case, is among `keywords`, which are separated by spaces.
inline bool is_among(std::string_view word, std::string_view keywords) {
  while (!keywords.empty()) {
    if (is_keyword(word, take_word(keywords))) return true;
  }
  return false;
}

/// Whether a folded word is in a list, where `*` at either end of an item stands for any letters.
inline bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view item = take_word(list);
    if (item.ends_with('*') && word.starts_with(item.substr(0, item.size() - 1))) return true;
    if (item.starts_with('*') ? word.ends_with(item.substr(1)) : word == item) return true;
  }
  return false;
}

}  // namespace tt::paste
