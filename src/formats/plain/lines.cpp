#include "formats/plain/lines.h"

#include "paste/spelling.h"

namespace tt::formats {

bool is_rule(std::string_view line) {
  int strokes = 0;
  for (std::size_t at = 0; at < line.size();) {
    const char32_t c = next_code_point(line, at);
    const bool is_stroke = c == '-' || c == '=' || (c >= 0x2500 && c < 0x2580);
    if (!is_stroke && c != '|' && c != '+' && c != ':' && c != ' ') return false;
    strokes += is_stroke ? 1 : 0;
  }
  return strokes > 2 || (strokes == 2 && line.contains('|'));
}

std::string_view take_content_line(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && line[0] != '#' && line[0] != '%' && !line.starts_with("//") && !is_rule(line)) return line;
  }
  return text;
}

std::size_t enclosed_length(std::string_view text) {
  if (text.empty() || is_digit(text[0]) || is_letter(text[0])) return 0;
  constexpr std::size_t kLongestName = 2000;
  constexpr std::pair<std::string_view, std::string_view> kPairs[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"(", ")"}};
  for (const auto& [opening, closing] : kPairs) {
    if (!text.starts_with(opening)) continue;
    const std::size_t end = text.substr(0, kLongestName).find(closing, opening.size());
    return end == kNowhere ? 0 : end + closing.size();
  }
  return 0;
}

std::string_view unquoted(std::string_view name) {
  if (name.starts_with('(') || name.empty() || enclosed_length(name) != name.size()) return name;
  const std::size_t quote = name.starts_with("“") ? std::string_view("“").size() : 1;
  return name.substr(quote, name.size() - 2 * quote);
}

std::vector<std::string_view> first_lines(std::string_view text) {
  constexpr std::size_t kLines = 200;
  constexpr std::size_t kBytes = 200'000;
  std::vector<std::string_view> lines;
  text = text.substr(0, kBytes);
  for (std::string_view line; lines.size() < kLines && !(line = take_content_line(text)).empty();)
    lines.push_back(line);
  return lines;
}

std::vector<std::string_view> items_in(std::string_view text, std::string_view separators) {
  const auto separates = [&](char c) { return !is_digit(c) && !is_letter(c) && separators.contains(c); };
  std::vector<std::string_view> items;
  while (take_while(text, [&](char c) { return is_space(c) || separates(c); }), !text.empty()) {
    std::size_t length = enclosed_length(text);
    while (length < text.size() && !separates(text[length])) ++length;
    items.push_back(trim(take(text, length)));
  }
  return items;
}

bool is_quantity(std::string_view field) {
  if (!is_all_ascii(field)) {
    const std::string plain = plain_spelling(field, true);
    return is_all_ascii(plain) && is_quantity(plain);
  }
  const auto allowed = [](char c) { return is_digit(c) || std::string_view("+-.,%$ ").contains(c); };
  return (std::ranges::any_of(field, is_digit) && std::ranges::all_of(field, allowed)) || parse_decimal(field);
}

bool is_wordy(std::string_view name) {
  int letters = 0;
  for (std::size_t at = 0; at < name.size() && letters < 3;) {
    const char32_t c = next_code_point(name, at);
    // A Chinese character is a word by itself.
    letters = !is_in_word(c) ? 0 : letters + (c >= 0x2E80 ? 2 : 1);
  }
  return letters >= 3;
}

bool is_name(std::string_view name) {
  const auto count = [&](char c) { return std::ranges::count(name, c); };
  if (name.contains("://")) return true;
  const bool is_call = name.ends_with(')') && name.contains(',') && is_letter(name[0]) && !name.contains(" (");
  const bool is_fragment = count('(') != count(')') || count('[') != count(']') || name.starts_with('[') ||
                           name.contains("-[") || name.ends_with(':') || name.ends_with('-') ||
                           name.find_first_of("{}<>=`\\\"\t") != kNowhere || name.contains("**") ||
                           name.contains("→") || name.find_first_not_of(".:|*-+&/") == kNowhere;
  const bool ends_sentence = count(' ') > 1 && std::string_view(".!?").contains(name.back()) && name.end()[-2] >= 'a';
  return !is_call && !is_fragment && count(' ') < 6 && !ends_sentence && !name.contains("。");
}

bool speaks_of_graphs(std::string_view line) {
  return std::ranges::any_of(items_in(line.substr(0, 200), " \t,;:()"), [](std::string_view word) {
    return is_among(word, "graph digraph network vertices nodes edges arcs links connections adjacency matrix list");
  });
}

}  // namespace tt::formats
