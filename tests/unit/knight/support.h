#pragma once

#include "puzzles/knight/interface/settings.h"
#include "support/check.h"

namespace tt::knight {

/// Settings as they stand in a link.
inline Settings query(std::string_view text) { return test::must(Settings::from_query(text)); }
inline Puzzle puzzle_from(std::string_view text) { return test::must(read_puzzle(query(text))); }

/// The width and height in a key such as "3x10".
inline Board board_from(const std::string& size) { return test::must(read_board({{"board", size}})); }

}  // namespace tt::knight
