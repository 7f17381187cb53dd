#include "judge/graph/reading/name_reader.h"

#include <algorithm>

#include "paste/scan.h"
#include "paste/spelling.h"

namespace tt::hamilton::reading {
namespace {

/// The length of the separator that `text` starts with, or 0.
std::size_t separator_length(std::string_view text) {
  if (is_letter(text[0]) || is_digit(text[0])) return 0;
  if (is_space(text[0]) || std::string_view(",;|-=<>[](){}'\"").contains(text[0])) return 1;
  if (text == "." || text == "!") return 1;
  for (const std::string_view mark : {"→", "⟶", "⇒", "➔", "–", "—", "‘", "’", "“", "”", "\u00a0", "，"}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

bool has_other_spellings(std::string_view name) { return name.contains(',') || !paste::is_all_ascii(name); }

std::string outline_of(std::string_view name) {
  std::string outline = paste::plain_spelling(name, true);
  if (outline.contains(',')) std::erase(outline, ' ');
  if (outline.starts_with('(') && outline.ends_with(')')) outline = outline.substr(1, outline.size() - 2);
  return outline;
}

}  // namespace

NameReader::NameReader(const Texts& names) : names_(names) {
  for (Vertex vertex = 0; vertex < std::ssize(names); ++vertex) {
    const std::string& name = names[vertex];
    // Another spelling may be longer.
    longest_ = std::max(longest_, name.size() * (has_other_spellings(name) ? 3 : 1));
    if (has_other_spellings(name) && spellings_.add(outline_of(name)) == std::ssize(spelt_)) spelt_.push_back(vertex);
  }
}

Vertex NameReader::find(std::string_view name) const {
  const Vertex vertex = names_.find(name);
  if (vertex != kNoVertex || spelt_.empty() || name.empty() || is_space(name[0]) || is_space(name.back()) ||
      !has_other_spellings(name))
    return vertex;
  const int spelling = spellings_.find(outline_of(name));
  return spelling == graph::NameTable::kAbsent ? kNoVertex : spelt_[spelling];
}

Items NameReader::items_in(std::string_view line) const {
  Items items;
  while (!line.empty()) {
    std::size_t word = 0;
    std::size_t length = 0;
    Vertex vertex = kNoVertex;
    for (std::size_t end = 1; end <= line.size() && (word == 0 || end <= longest_); ++end) {
      if (end < line.size() && separator_length(line.substr(end)) == 0) continue;
      if (word == 0) word = end;
      if (const Vertex named = find(line.substr(0, end)); named != kNoVertex) {
        vertex = named;
        length = end;
      }
    }
    if (vertex == kNoVertex && separator_length(line) > 0) {
      length = separator_length(line);
    } else {
      if (vertex == kNoVertex) length = word;
      items.push_back({vertex, line.substr(0, length)});
    }
    line.remove_prefix(length);
  }
  return items;
}

}  // namespace tt::hamilton::reading
