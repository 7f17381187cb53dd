// The text of each program, in each language.
#pragma once

#include "base/listing.h"
#include "puzzles/hanoi/rules/plan.h"

namespace tt::hanoi {

using trace::kLanguageKeywords;
using trace::Language;
using CodeLine = trace::CodeLine<Site>;

/// Whether a program returns its moves or prints them.
enum class Form { Returns, Prints };
constexpr std::string_view kFormKeywords = "returns prints";

/// Empty for `Program::Improvised`.
std::vector<CodeLine> listing(Program program, Language language, Form form = Form::Returns);

}  // namespace tt::hanoi
