// The puzzle that a tower's settings describe.
#pragma once

#include "base/settings.h"
#include "hanoi/rules.h"

namespace tt::hanoi {

/// The settings that `read_solution` and `check_program` read.
constexpr std::string_view kPuzzleSettings = "discs pegs from to rule names moves recursion";

/// Reads `discs`, `pegs`, `from`, `to`, `rule` and `names`.
Result<Puzzle> read_puzzle(const Settings& settings);

/// A position as the value of `from` or `to`: one letter if it is a tower.
std::string position_setting(const Position& position);

}  // namespace tt::hanoi
