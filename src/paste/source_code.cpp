#include "paste/source_code.h"

#include <array>

#include "paste/scan.h"

namespace tt::paste {
namespace {

using enum SourceCode;

constexpr std::size_t kBytesJudged = 32'000;

/// A line that no program prints: it begins with `start`, and has `later` after that.
struct Sign {
  std::string_view start;
  std::string_view later;
  /// None if several languages have it.
  SourceCode language;
};
constexpr Sign kSigns[] = {
    {"def ", "(", Python},
    {"from ", " import ", Python},
    {"for ", " in range(", Python},
    {"print(", ")", Python},
    {"if __name__", "", Python},
    {"", ".add_edge(", Python},
    {"", ".append(", Python},
    {"", "= lambda ", Python},
    {"", "function*", JavaScript},
    {"function ", "(", JavaScript},
    {"", "console.log(", JavaScript},
    {"const ", " = ", JavaScript},
    {"let ", " = ", JavaScript},
    {"var ", " = ", JavaScript},
    {"import ", " from \"", JavaScript},
    {"import ", " from '", JavaScript},
    {"export ", "(", JavaScript},
    {"for (", ")", None},
    {"for(", ")", None},
    {"if (", ")", None},
    {"if(", ")", None},
    {"while (", ")", None},
    {"#!/", "", None},
    {"", ".addEdge(", None},
    {"", "(n-1", None},
    {"", "(n - 1", None},
    {"", " n-1,", None},
    {"#include", "", Other},
    {"#pragma ", "", Other},
    {"", "printf(", Other},
    {"", "println", Other},
    {"", "Println(", Other},
    {"", "cout <<", Other},
    {"", "cout<<", Other},
    {"", "WriteLine(", Other},
    {"", "writeln(", Other},
    {"public ", "(", Other},
    {"void ", "(", Other},
    {"static ", "(", Other},
    {"int main", "(", Other},
    {"fn ", "(", Other},
    {"func ", "(", Other},
    {"fun ", "(", Other},
    {"let rec ", "=", Other},
    {"(define ", "(", Other},
    {"(defun ", "(", Other},
    {"(defn ", "[", Other},
    {"puts \"", "", Other},
    {"", ") :-", Other},
    {"", "):-", Other},
    {"", " :: Int", Other},
    {"", "<- function", Other},
    {"", "putStrLn ", Other},
    {"<?php", "", Other},
    {"<", "=\"", Other},
};

const Sign* sign_in(std::string_view line) {
  if (line.starts_with(">>>") || line.starts_with("...") || line.starts_with("In [")) return nullptr;
  // "ghci> " and its like.
  if (std::string_view rest = line; take_word(rest).ends_with('>') && !line.starts_with('#')) return nullptr;
  const auto* sign = std::ranges::find_if(kSigns, [&](const Sign& one) {
    return line.starts_with(one.start) && line.substr(one.start.size()).contains(one.later);
  });
  return sign != std::end(kSigns) ? sign : nullptr;
}

/// After a line of code, whether this one is more of it.
bool goes_on(std::string_view line) {
  if (line.empty() || is_space(line[0]) || std::string_view("#/*%-;{})]").contains(line[0])) return true;
  const std::string_view first = take_while(line, [](char c) { return is_letter(c) || c == '_' || c == '.'; });
  return line.starts_with('(') || line.contains(" = ") || line.ends_with(';') || line.ends_with('{') ||
         is_among(first, "end end. else return");
}

}  // namespace

Code find_source_code(std::string_view text) {
  std::array<int, 4> signs{};
  std::size_t length = 0;
  bool in_code = false;
  bool in_comment = false;
  std::string_view rest = text.substr(0, kBytesJudged);
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    const Sign* sign = sign_in(trim(line).substr(0, 200));
    if (sign != nullptr) ++signs[static_cast<int>(sign->language)];
    // A comment may hold the output that its author hopes for.
    in_comment = in_comment || (in_code && (line.starts_with("/*") || line.starts_with("\"\"\"") || line == "'''"));
    in_code = sign != nullptr || in_comment || (in_code && goes_on(line)) ||
              (length > 0 && (line.ends_with(';') || line.ends_with('{') || line.starts_with('}')));
    if (in_code) length = rest.data() - text.data();
  }
  if (length == 0) return {};
  const auto count = [&](SourceCode language) { return signs[static_cast<int>(language)]; };
  const SourceCode language = count(Other) > 0                    ? Other
                              : count(Python) > count(JavaScript) ? Python
                              : count(JavaScript) > 0             ? JavaScript
                                                                  : Other;
  return {language, in_code ? text.size() : length};
}

}  // namespace tt::paste
