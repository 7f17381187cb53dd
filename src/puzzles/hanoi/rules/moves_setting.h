// The setting `moves` as a figure writes it: `ab ac bc`; or, where a peg's name could be taken for letters, lines such
// as `left -> right`. The request PlainMoves turns any other form into this one.
#pragma once

#include <optional>
#include <span>

#include "base/result.h"
#include "puzzles/hanoi/rules/move_list.h"

namespace tt::hanoi {

std::string moves_setting(const Puzzle& puzzle, std::span<const Move> moves);
/// Nothing if the text is in another form. An illegal move is an error.
std::optional<Result<MoveList>> parse_moves_setting(const Puzzle& puzzle, std::string_view text);
/// The error for such a move, which counts from 1.
Failure illegal_moves(int step, std::string_view why);

}  // namespace tt::hanoi
