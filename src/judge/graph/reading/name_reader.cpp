#include "judge/graph/reading/name_reader.h"

#include <algorithm>

#include "paste/scan.h"
#include "paste/spelling.h"

namespace tt::hamilton::reading {
namespace {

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

Vertex NameReader::find_loosely(std::string_view name) const {
  if (const Vertex vertex = find(name); vertex != kNoVertex) return vertex;
  for (Vertex vertex = unfolded_.empty() ? 0 : names_.size(); vertex < names_.size(); ++vertex) {
    const int index = folded_.add(paste::folded(names_[vertex]));
    index < std::ssize(unfolded_) ? void(unfolded_[index] = kNoVertex) : unfolded_.push_back(vertex);
  }
  const int index = folded_.find(paste::folded(name));
  return index == graph::NameTable::kAbsent ? kNoVertex : unfolded_[index];
}

Items NameReader::items_in(std::span<const paste::Token> tokens, bool loosely) const {
  const auto is_in_word = [&](std::size_t at) { return at < tokens.size() && tokens[at].symbol == 0; };
  const auto ends_word = [&](std::size_t at) {
    // Chinese and Japanese have no spaces, so a word of theirs may end anywhere.
    const bool is_unspaced = static_cast<unsigned char>(tokens[at].text[0]) >= 0xE3;
    return !is_in_word(at) || !is_in_word(at + 1) || tokens[at + 1].spaced ||
           is_unspaced != (static_cast<unsigned char>(tokens[at + 1].text[0]) >= 0xE3);
  };
  Items items;
  for (std::size_t first = 0, taken = 0; first < tokens.size(); first = taken + 1) {
    const auto up_to = [&](std::size_t last) { return std::string_view(tokens[first].begin(), tokens[last].end()); };
    for (taken = first; !ends_word(taken);) ++taken;
    Vertex vertex = kNoVertex;
    for (std::size_t last = taken; last < tokens.size() && up_to(last).size() <= longest_; ++last) {
      const std::string_view name = up_to(last);
      const Vertex named = !ends_word(last)                                     ? kNoVertex
                           : loosely || (name.size() > 2 && !is_digit(name[0])) ? find_loosely(name)
                                                                                : find(name);
      if (named != kNoVertex) std::tie(vertex, taken) = std::pair(named, last);
    }
    if (vertex != kNoVertex || is_in_word(first)) items.push_back({vertex, up_to(taken)});
  }
  return items;
}

}  // namespace tt::hamilton::reading
