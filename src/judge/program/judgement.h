#pragma once

#include <string_view>

namespace tt {

/// *Wrong* needs evidence. What cannot be told is undecided.
enum class Judgement { Right, Wrong, Undecided };
inline constexpr std::string_view kJudgementKeywords = "right wrong undecided";

}  // namespace tt
