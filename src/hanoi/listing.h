// The text of each program, in each language.
#pragma once

#include "hanoi/plan.h"

namespace tt::hanoi {

enum class Language { Haskell, Python, JavaScript, Cpp };
constexpr std::string_view kLanguageKeywords = "haskell python javascript cpp";

struct CodeLine {
  std::string_view text;
  /// The place in the program that this line is. Lines that are never marked have some other letter.
  Site site;
};

/// Empty for `Program::Improvised`.
std::vector<CodeLine> listing(Program program, Language language);

}  // namespace tt::hanoi
