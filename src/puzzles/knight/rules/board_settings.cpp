// A board from its settings, and back.
#include <algorithm>
#include <array>

#include "base/sentence.h"
#include "puzzles/knight/rules/board.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight {
namespace {

/// In the order of `kPieceKeywords`.
constexpr std::array kPieceNames{Phrase("knight"),  Phrase("camel"), Phrase("zebra"),
                                 Phrase("giraffe"), Phrase("king"),  Phrase("wazir")};

Piece named_piece(int index) {
  constexpr Leap kLeaps[][2] = {{kKnight}, {{3, 1}}, {{3, 2}}, {{4, 1}}, {{1, 1}, {1, 0}}, {{1, 0}}};
  return {kLeaps[index], kLeaps[index] + (kLeaps[index][1] == Leap{} ? 1 : 2)};
}

Result<void> read_size(std::string_view text, Board& board) {
  const std::string size = lower(text);
  std::string_view width = size;
  std::string_view height = size;
  for (const std::string_view times : {"x", "×", "*", ","}) {
    const std::size_t at = size.find(times);
    if (at == std::string::npos) continue;
    width = std::string_view(size).substr(0, at);
    height = std::string_view(size).substr(at + times.size());
    break;
  }
  if (width.starts_with('[') && height.ends_with(']')) {
    width.remove_prefix(1);
    height.remove_suffix(1);
  }
  const std::int64_t files = parse_integer(trim(width)).value_or(0);
  const std::int64_t ranks = parse_integer(trim(height)).value_or(0);
  if (std::min(files, ranks) < 1 || std::max(files, ranks) > kMaxSide) {
    return bad_setting("board", text, tr("a size such as 8 or 5x6, with sides from 1 to {most}", kMaxSide));
  }
  board.width = static_cast<int>(files);
  board.height = static_cast<int>(ranks);
  return {};
}

/// Adds the leaps of a name or a pair. False if it is neither.
bool add_leaps(std::string_view item, Piece& piece) {
  const int index = keyword_index(lower(item), kPieceKeywords);
  for (const Leap given : index >= 0 ? named_piece(index) : Piece{parse_pair(item).value_or(Leap{})}) {
    const Leap leap{std::max(given.dx, given.dy), std::min(given.dx, given.dy)};
    if (leap.dy < 0 || leap.dx < 1 || leap.dx > kMaxLeap) return false;
    const auto place = std::ranges::find_if(
        piece, [&](Leap other) { return other.dx < leap.dx || (other.dx == leap.dx && other.dy <= leap.dy); });
    if (place == piece.end() || *place != leap) piece.insert(place, leap);
  }
  return std::ssize(piece) <= kMaxLeapKinds;
}

Result<Piece> read_piece(const Settings& settings) {
  const std::string_view text = settings.text("piece");
  if (text.empty()) return Piece{kKnight};
  const Texts items = parse_pair(text) ? Texts{std::string(text)} : read_pair_list(settings, "piece").value_or(Texts());
  Piece piece;
  const auto add = [&](const std::string& item) { return add_leaps(item, piece); };
  if (!items.empty() && std::ranges::all_of(items, add)) return piece;
  return bad_setting("piece", text,
                     tr("knight, camel, zebra, giraffe, king, wazir, or up to {most} leaps such as 3,0 2,2 with parts "
                        "from 0 to {longest} (not both 0)",
                        kMaxLeapKinds, kMaxLeap));
}

Result<void> read_order(const Settings& settings, Board& board) {
  TT_TRY(const Texts items, read_pair_list(settings, "order"));
  board.order = leaps_of(board.piece);
  auto next = board.order.begin();
  for (const std::string& item : items) {
    const auto found = std::find(next, board.order.end(), parse_pair(item).value_or(Leap{}));
    if (found == board.order.end()) {
      return bad_setting("order", item,
                         tr("a list of the piece's leaps, such as {leap}, each at most once",
                            cat(-board.piece[0].dx, ',', board.piece[0].dy)));
    }
    for (auto leap = found; leap != next; --leap) std::swap(*leap, *(leap - 1));
    ++next;
  }
  return {};
}

/// The rows of a picture of `#` and `.`. On one line, anything else parts them; on several, only line ends do.
Texts picture_rows(std::string_view text) {
  if (text.find_first_not_of("#. \t\r\n/|,;[]\"'") != std::string_view::npos) return {};
  const bool several_lines = text.find_first_of("\r\n") != std::string_view::npos;
  Texts rows;
  bool in_row = false;
  for (const char c : text) {
    if (c == '#' || c == '.') {
      if (!in_row) rows.emplace_back();
      rows.back() += c;
      in_row = true;
    } else if (!several_lines || c == '\n' || c == '\r') {
      in_row = false;
    }
  }
  return rows;
}

Result<void> read_picture(const Texts& rows, Board& board) {
  if (std::ssize(rows) != board.height) {
    return input_error(trn("holes has {n} row of # and ., but the board's height is {height}.",
                           "holes has {n} rows of # and ., but the board's height is {height}.", rows.size(),
                           board.height));
  }
  for (int y = 0; y < board.height; ++y) {
    const std::string& row = rows[board.height - 1 - y];
    if (std::ssize(row) != board.width) {
      return input_error(trn("Row {row} of holes has {n} square, but the board's width is {width}.",
                             "Row {row} of holes has {n} squares, but the board's width is {width}.", row.size(),
                             board.height - y, board.width));
    }
    for (int x = 0; x < board.width; ++x) {
      if (row[x] == '#') board.holes.push_back({x, y});
    }
  }
  return {};
}

Result<void> read_hole_list(const Texts& items, Board& board) {
  std::string is_hole(board.area(), 0);
  for (const std::string& item : items) {
    TT_TRY(const Square hole, read_square(board, "holes", item));
    is_hole[board.cell(hole)] = 1;
  }
  for (int cell = 0; cell < std::ssize(is_hole); ++cell) {
    if (is_hole[cell] != 0) board.holes.push_back({cell % board.width, cell / board.width});
  }
  return {};
}

}  // namespace

Result<Board> read_board(const Settings& settings) {
  Board board;
  const Texts rows = picture_rows(settings.text("holes"));
  if (!settings.text("board").empty()) {
    TT_ENSURE(read_size(settings.text("board"), board));
  } else if (!rows.empty()) {
    board.width = static_cast<int>(rows[0].size());
    board.height = static_cast<int>(rows.size());
  }
  TT_TRY(board.surface, settings.choice<Surface>("surface", kSurfaceKeywords));
  TT_TRY(board.piece, read_piece(settings));
  TT_ENSURE(read_order(settings, board));
  TT_TRY(const Texts listed, rows.empty() ? read_pair_list(settings, "holes") : Texts());
  if (!board.fits_graph() && !(board.plain() && rows.empty() && listed.empty())) {
    return limit_error(
        tr("With holes, joined edges or another piece, board may have at most {most} squares; {size} has more.",
           kMaxGraphSquares, size_text(board)));
  }
  if (!rows.empty()) {
    TT_ENSURE(read_picture(rows, board));
  } else if (!listed.empty()) {
    TT_ENSURE(read_hole_list(listed, board));
  }
  return board;
}

std::string holes_text(const Board& board) {
  std::string list = squares_text(board.holes);
  if (std::ssize(list) <= board.area() + board.height) return list;
  Texts rows(board.height, std::string(board.width, '.'));
  for (const Square hole : board.holes) rows[board.height - 1 - hole.y][hole.x] = '#';
  return join(rows, " ");
}

std::string size_text(const Board& board) { return cat(grouped(board.width), "×", grouped(board.height)); }

int piece_keyword(const Piece& piece) {
  for (int index = 0; index < std::ssize(kPieceNames); ++index) {
    if (piece == named_piece(index)) return index;
  }
  return -1;
}

std::string leaps_text(const Piece& piece) {
  Texts leaps;
  for (const Leap leap : piece) leaps.push_back(cat('(', leap.dx, ',', leap.dy, ')'));
  return join(leaps, "+");
}

std::string piece_name(const Board& board) {
  const int index = piece_keyword(board.piece);
  return index >= 0 ? kPieceNames[index].text() : tr("{leaps}-leaper", leaps_text(board.piece));
}

}  // namespace tt::knight
