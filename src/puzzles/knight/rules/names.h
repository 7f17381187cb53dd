// Squares as text.
#pragma once

#include "puzzles/knight/rules/board.h"

namespace tt::knight {

/// On 8×8 one square is `c2`, `3,2` (file and rank from 1), `6,2` (row from the top and column, from 0, as a program
/// indexes its array) and `50` (row by row from the top left, from 0).
enum class Labels { Algebraic, Xy, RowCol, Index };
constexpr std::string_view kLabelsKeywords = "algebraic xy rowcol index";

/// `c2`, which is also how a setting or a link names a square. `aa` follows `z`.
std::string square_name(Square square);
std::string square_label(const Board& board, Square square, Labels labels);
/// What to write beside a file or a rank.
std::string file_label(int x, Labels labels);
std::string rank_label(const Board& board, int y, Labels labels);
/// The squares' names, separated by spaces: a value for `moves` or `holes`.
std::string squares_text(std::span<const Square> squares);

/// Two whole numbers with a comma between them, and perhaps brackets around them.
std::optional<Leap> parse_pair(std::string_view text);
/// Reads `c2` or `3,2`, on whatever board.
std::optional<Square> parse_square(std::string_view text);
/// The same for a square that must be on the board. The error names `setting`.
Result<Square> read_square(const Board& board, std::string_view setting, std::string_view text);
/// The items of a list of squares or leaps. Spaces beside a comma, as in `(3, 2)`, do not separate items.
Result<Texts> read_pair_list(std::string_view setting, std::string_view text);

}  // namespace tt::knight
