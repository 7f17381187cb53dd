#include "formats/plain/margins.h"

#include "formats/plain/style.h"

namespace tt::formats {
namespace {

constexpr int kLinesSampled = 200;

/// Words that are the same on every line, before a short name and its colon or arrow; or a bullet or a number before
/// an edge; or "edge".
std::string_view margin_of(std::string_view line) {
  std::string_view rest = line;
  const std::string_view first = take_word(rest);
  const bool is_number = first.size() > 1 && (first.ends_with('.') || first.ends_with(')')) &&
                         parse_integer(first.substr(0, first.size() - 1));
  if ((is_number || is_among(first, "- * •")) && (has_arrow(trim(rest), true) || list_colon(trim(rest)) != kNowhere))
    return first;
  if (is_among(first, "edge edge: arc link") && (words(rest.substr(0, 100)).size() > 1 || has_arrow(rest, true)))
    return first;
  const std::string_view head = trim(line.substr(0, std::min(line.find(':'), line.find("->"))));
  const std::size_t space = head.rfind(' ');
  if (head.size() == line.size() || space == kNowhere || space < 3 || head.size() - space > 5) return {};
  const bool is_name = std::ranges::all_of(head.substr(space + 1), [](char c) { return is_letter(c) || is_digit(c); });
  return is_name && line.find(first, first.size()) == kNowhere ? head.substr(0, space) : std::string_view();
}

void blank(std::string& copy, std::string_view text, std::string_view part) {
  if (!part.empty()) copy.replace(part.data() - text.data(), part.size(), part.size(), ' ');
}

}  // namespace

std::optional<std::string> without_margins(std::string_view text) {
  std::string copy;
  if (trim(text).starts_with("[,1]")) {
    std::ranges::transform(text, std::back_inserter(copy),
                           [](char c) { return c == '[' || c == ']' || c == ',' ? ' ' : c; });
    return copy;
  }
  // The first line may be a title.
  std::string_view rest = text;
  std::string_view usual;
  bool first_is_bare = false;
  int count = 0;
  for (std::string_view line; count < kLinesSampled && !(line = take_content_line(rest)).empty(); ++count) {
    const std::string_view margin = margin_of(line);
    if (count > 0 && (margin.empty() || (count > 1 && margin != usual && !is_digit(margin[0])))) return std::nullopt;
    usual = margin;
    first_is_bare = first_is_bare || margin.empty();
  }
  if (count < 2 || (count == 2 && first_is_bare)) return std::nullopt;
  copy = rest = text;
  for (std::string_view line; !(line = take_content_line(rest)).empty();) {
    if (const std::string_view margin = margin_of(line); margin == usual || is_digit(usual[0]))
      blank(copy, text, margin);
  }
  return copy;
}

std::optional<std::string> chains_as_lists(std::string_view text) {
  constexpr std::size_t kLongestText = 1'000'000;
  if (text.size() > kLongestText) return std::nullopt;
  std::string copy(text);
  NameTable heads;
  int count = 0;
  bool has_chain = false;
  std::string_view rest = text;
  for (std::string_view line; !(line = take_content_line(rest)).empty();) {
    const std::size_t first = std::min(line.find("->"), line.find(':'));
    if (count == 0 && (first == kNowhere || line.ends_with(':'))) continue;
    if (first == kNowhere || line.contains(',') || heads.add(trim(line.substr(0, first))) < count++)
      return std::nullopt;
    for (std::size_t at = line.find("->"); at != kNowhere; at = line.find("->", at + 1)) {
      blank(copy, text, line.substr(at, 2));
      has_chain = has_chain || at != first;
    }
    const std::string_view last = line.substr(line.find_last_of(" >") + 1);
    if (is_among(last, "null none nil nullptr /")) blank(copy, text, last);
    copy[line.data() - text.data() + first] = ':';
  }
  return has_chain && count > 1 ? std::optional(std::move(copy)) : std::nullopt;
}

}  // namespace tt::formats
