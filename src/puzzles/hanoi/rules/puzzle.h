// The puzzle that a tower's settings describe.
#pragma once

#include "base/settings.h"
#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi {

/// The settings that `read_solution` and `check_program` read.
constexpr std::string_view kPuzzleSettings = "discs pegs from to rule names moves recursion seed";

/// Reads `discs`, `pegs`, `from`, `to`, `rule` and `names`. Without `from`, a `seed` gives a random start.
Result<Puzzle> read_puzzle(const Settings& settings);

/// Writes out the start that a `seed` gives, and its goal, for code that would otherwise take them to be left open.
Result<void> resolve_seed(Settings& settings);

/// A position as the value of `from` or `to`: one letter if it is a tower.
std::string position_setting(const Position& position);

}  // namespace tt::hanoi
