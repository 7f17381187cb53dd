// Moves as text, in the author's notation and with the author's names for the pegs.
#pragma once

#include "puzzles/hanoi/rules/solution.h"

namespace tt::hanoi {

enum class Notation { Haskell, Python, Json, Arrows, Sentences, Csv };
constexpr std::string_view kNotationKeywords = "haskell python json arrows sentences csv";
constexpr std::int64_t kMostTextBytes = 250'000'000;

/// One item of a listing: `('a','b')`, `a -> b`.
std::string move_text(Move move, Notation notation, const Texts& names);

/// Up to `count` moves from move number `first`, or all that are left. `first` must be from 1 to one past the last
/// move, else it is an input error. A text that could pass `kMostTextBytes` is a limit error, at once.
Result<std::string> moves_text(const Solution& solution, Notation notation, const Count& first = 1,
                               const std::optional<Count>& count = std::nullopt);

}  // namespace tt::hanoi
