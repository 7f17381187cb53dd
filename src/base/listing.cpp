#include "base/listing.h"

namespace tt::trace {
namespace {

/// A line that begins in one way and holds something further on.
struct Mark {
  std::string_view begins;
  std::string_view holds;
  Language language;
};

/// An earlier one overrules a later one, as a `def` does a line of Python's comments that begins with "function".
// clang-format off
constexpr Mark kMarks[] = {
  {"using namespace ", ";", Language::Cpp},
  {"#include", "<iostream>", Language::Cpp},
  {"#include", "<vector>", Language::Cpp},
  {"#include", "<cstdio>", Language::Cpp},
  {"#include", "<bits/", Language::Cpp},
  {"#include", ".h>", Language::C},
  {"public static void main", "(", Language::Java},
  {"import java.", ";", Language::Java},
  {"def ", "):", Language::Python},
  {"function ", "{", Language::JavaScript},
  {"console.log(", ")", Language::JavaScript},
  {"main ::", "IO", Language::Haskell},
  {"", " :: Int", Language::Haskell},
};
// clang-format on

}  // namespace

Language language_of(std::string_view code, Language chosen) {
  constexpr std::size_t kMostBytesRead = 4000;
  std::size_t first = std::size(kMarks);
  for (const std::string_view whole : split(code.substr(0, kMostBytesRead), '\n')) {
    const std::string_view line = trim(whole);
    for (std::size_t mark = 0; mark < first; ++mark) {
      if (line.starts_with(kMarks[mark].begins) && line.contains(kMarks[mark].holds)) first = mark;
    }
  }
  if (first == std::size(kMarks)) return chosen;
  // C++ has C's headers too.
  return kMarks[first].language == Language::C && chosen == Language::Cpp ? chosen : kMarks[first].language;
}

}  // namespace tt::trace
