// Our own programs, as text to show beside a timeline.
#pragma once

#include <string_view>
#include <vector>

#include "base/text.h"

namespace tt::trace {

enum class Language { Haskell, Python, JavaScript, Cpp, Java };
constexpr std::string_view kLanguageKeywords = "haskell python javascript cpp java";
constexpr int kLanguageCount = 5;

template <class Site>
struct CodeLine {
  std::string_view text;
  /// The place in the program that this line is. Lines that are never marked have some other letter.
  Site site;
};

/// Each line of `text` follows a line break, and starts with its tag and a space. Programs that differ in a line or
/// two share a text, and leave some tags out.
template <class Site>
std::vector<CodeLine<Site>> tagged_lines(std::string_view text, std::string_view left_out) {
  std::vector<CodeLine<Site>> lines;
  for (const std::string_view line : split(text.substr(1), '\n')) {
    if (!left_out.contains(line[0]))
      lines.push_back({line.substr(line.size() > 1 ? 2 : 1), static_cast<Site>(line[0])});
  }
  return lines;
}

}  // namespace tt::trace
