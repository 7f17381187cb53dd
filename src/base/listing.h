// Our own programs, as text to show beside a timeline.
#pragma once

#include <string_view>
#include <vector>

#include "base/text.h"

namespace tt::trace {

enum class Language { Haskell, Python, JavaScript, Cpp, Java, C };
constexpr std::string_view kLanguageKeywords = "haskell python javascript cpp java c";
/// Listings come in this many languages. C has none of its own.
constexpr int kLanguageCount = 5;

constexpr Language listed_as(Language language) { return language == Language::C ? Language::Cpp : language; }
constexpr bool can_run(Language language) { return language != Language::Haskell && language != Language::Java; }

/// The language that a program is written in: `chosen`, unless one of its lines is plainly in another.
Language language_of(std::string_view code, Language chosen);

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
