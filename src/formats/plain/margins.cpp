#include "formats/plain/margins.h"

#include "formats/plain/notations.h"

namespace tt::formats {
namespace {

/// The words before a short name and its colon or arrow; or "edge", with its number if it has one.
std::string_view margin_of(std::string_view line) {
  std::string_view rest = line;
  const std::string_view first = take_word(rest);
  if (is_among(first, "edge edge: arc link") && (words(rest.substr(0, 100)).size() > 1 || has_link(rest, true))) {
    const std::string_view number = take_word(rest);
    return number.ends_with(':') && !trim(rest).empty() ? std::string_view(line.begin(), number.end()) : first;
  }
  if (is_among(first, "- * •") && line.contains(':')) return first;
  const std::string_view head = trim(line.substr(0, std::min(line.find(':'), line.find("->"))));
  const std::size_t space = head.rfind(' ');
  if (head.size() == line.size() || space == kNowhere || space < 3 || is_wordy(head.substr(space)) ||
      head.contains(','))
    return {};
  return line.find(first, first.size()) == kNowhere ? head.substr(0, space) : std::string_view();
}

}  // namespace

std::optional<std::string> without_margins(std::string_view text) {
  std::string copy;
  if (trim(text).starts_with("[,1]")) {
    std::ranges::transform(text, std::back_inserter(copy),
                           [](char c) { return c == '[' || c == ']' || c == ',' ? ' ' : c; });
    return copy;
  }
  const auto lines = first_lines(text);
  const auto stem_of = [](std::string_view line) { return margin_of(line).substr(0, 4); };
  const auto is_usual = [&](std::string_view line) { return stem_of(line) == stem_of(lines.back()); };
  // The first line may be a title.
  if (lines.size() < 2 || stem_of(lines.back()).empty() ||
      !std::all_of(lines.begin() + (lines.size() > 2 ? 1 : 0), lines.end(), is_usual))
    return std::nullopt;
  copy = text;
  for (std::string_view rest = text, line; !(line = take_content_line(rest)).empty();) {
    if (is_usual(line)) copy.replace(line.data() - text.data(), margin_of(line).size(), margin_of(line).size(), ' ');
  }
  return copy;
}

}  // namespace tt::formats
