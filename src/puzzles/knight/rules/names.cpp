#include "puzzles/knight/rules/names.h"

#include <algorithm>

namespace tt::knight {
namespace {

constexpr int kLetters = 26;
/// Enough for the widest board.
constexpr std::size_t kMostFileLetters = 5;

/// A number that is too large stays too large, and cannot overflow.
std::optional<int> parse_coordinate(std::string_view text) {
  const auto value = parse_integer(trim(text));
  if (!value) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(*value, -100 * kMaxSide, 100 * kMaxSide));
}

}  // namespace

std::string file_label(int x, Labels labels) {
  if (labels != Labels::Algebraic) return cat(labels == Labels::Xy ? x + 1 : x);
  std::string letters;
  for (; x >= 0; x = x / kLetters - 1) letters.insert(letters.begin(), static_cast<char>('a' + x % kLetters));
  return letters;
}

std::string rank_label(const Board& board, int y, Labels labels) {
  if (labels == Labels::Algebraic || labels == Labels::Xy) return cat(y + 1);
  const std::int64_t row = board.height - 1 - y;
  return cat(labels == Labels::RowCol ? row : row * board.width);
}

std::string square_name(Square square) { return cat(file_label(square.x, Labels::Algebraic), square.y + 1); }

std::string square_label(const Board& board, Square square, Labels labels) {
  const int row = board.height - 1 - square.y;
  switch (labels) {
    case Labels::Xy: return cat(square.x + 1, ',', square.y + 1);
    case Labels::RowCol: return cat(row, ',', square.x);
    case Labels::Index: return cat(board.cell({square.x, row}));
    default: return square_name(square);
  }
}

std::string squares_text(std::span<const Square> squares) {
  std::string text;
  for (const Square square : squares) {
    if (!text.empty()) text += ' ';
    text += square_name(square);
  }
  return text;
}

std::optional<Leap> parse_pair(std::string_view text) {
  text = trim(text);
  if ((text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto first = parse_coordinate(text.substr(0, comma));
  const auto second = parse_coordinate(text.substr(comma + 1));
  if (!first || !second) return std::nullopt;
  return Leap{*first, *second};
}

std::optional<Square> parse_square(std::string_view text) {
  if (const auto pair = parse_pair(text)) return Square{pair->dx - 1, pair->dy - 1};
  text = trim(text);
  int file = 0;
  std::size_t letters = 0;
  for (; letters < std::min(text.size(), kMostFileLetters) && is_letter(text[letters]); ++letters) {
    file = file * kLetters + lower(text[letters]) - 'a' + 1;
  }
  if (letters == 0 || letters == text.size() || !is_digit(text[letters])) return std::nullopt;
  const auto rank = parse_coordinate(text.substr(letters));
  if (!rank) return std::nullopt;
  return Square{file - 1, *rank - 1};
}

Result<Square> read_square(const Board& board, std::string_view setting, std::string_view text) {
  const auto square = parse_square(text);
  if (!square || !board.within_edges(*square)) {
    return bad_setting(setting, text,
                       tr("on the {size} board: from a1 to {last}, or from 1,1 to {last_pair}", size_text(board),
                          square_name({board.width - 1, board.height - 1}), cat(board.width, ',', board.height)));
  }
  if (board.is_hole(*square)) return bad_setting(setting, text, tr("a square that is not among the holes"));
  return *square;
}

Result<Texts> read_pair_list(std::string_view setting, std::string_view text) {
  if (text.starts_with('[') && !text.contains('(')) return read_list(setting, text);
  // A comma between two numbers joins them, unless it follows a name such as a1. Any other comma parts items.
  Texts items;
  bool in_item = false;
  bool parted = false;
  for (const char c : text) {
    if (c == ',' && in_item && !is_letter(items.back()[0]) && !items.back().contains(',')) {
      items.back() += c;
      parted = false;
    } else if (is_space(c)) {
      parted = in_item && !items.back().ends_with(',');
    } else if (std::string_view(",;()[]").contains(c)) {
      in_item = false;
    } else {
      if (!in_item || parted) items.emplace_back();
      items.back() += c;
      in_item = true;
      parted = false;
    }
  }
  return items;
}

}  // namespace tt::knight
