// A board from its source, and in words.
#include <algorithm>
#include <array>

#include "base/sentence.h"
#include "hamilton/constraints.h"
#include "puzzles/knight/rules/board.h"
#include "puzzles/knight/rules/clue_grid.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight {
namespace {

/// In the order of `kPieceKeywords`.
constexpr std::array kPieceNames{Phrase("knight"),  Phrase("camel"), Phrase("zebra"),
                                 Phrase("giraffe"), Phrase("king"),  Phrase("wazir")};

Result<void> order_leaps(const LeapOrder& order, Board& board) {
  board.order = leaps_of(board.piece);
  auto next = board.order.begin();
  for (const Leap wanted : order.first) {
    const auto found = std::find(next, board.order.end(), wanted);
    if (found == board.order.end()) return not_a_leap(cat(wanted.dx, ',', wanted.dy), board.piece[0]);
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

/// A grid adds its holes, and then is a list like any other.
Result<void> read_clues(std::string_view text, const std::vector<Texts>& grid, Board& board) {
  if (board.area() > kMaxGraphSquares)
    return limit_error(tr("That needs a board of at most {most} squares.", kMaxGraphSquares));
  TT_TRY(auto listed, hamilton::read_clue_list(grid.empty() ? text : ""));
  if (!grid.empty() && (std::ssize(grid) != board.height || std::ssize(grid[0]) != board.width)) {
    const Board drawn{static_cast<int>(grid[0].size()), static_cast<int>(grid.size())};
    return input_error(tr("The grid is {found}, but the board is {size}.", size_text(drawn), size_text(board)));
  }
  for (int cell = 0; !grid.empty() && cell < board.area(); ++cell) {
    const Square square{cell % board.width, board.height - 1 - cell / board.width};
    const std::string& written = grid[cell / board.width][square.x];
    if (written == "#" && !board.is_hole(square)) board.toggle_hole(square);
    if (written != "#" && !written.empty()) listed.emplace_back(square_name(square), written);
  }
  std::vector<hamilton::Clue> clues;
  for (const auto& [name, number] : listed) {
    TT_TRY(const Square square, read_square(board, "clues", name));
    TT_ENSURE(
        hamilton::add_clue(name, vertex_of(board, square), number, static_cast<int>(board.square_count()), clues));
  }
  for (const hamilton::Clue clue : clues) board.clues.push_back({square_of(board, clue.vertex), clue.place + 1});
  return {};
}

}  // namespace

Piece named_piece(int index) {
  constexpr Leap kLeaps[][2] = {{kKnight}, {{3, 1}}, {{3, 2}}, {{4, 1}}, {{1, 1}, {1, 0}}, {{1, 0}}};
  return {kLeaps[index], kLeaps[index] + (kLeaps[index][1] == Leap{} ? 1 : 2)};
}

Failure not_a_leap(std::string_view item, Leap example) {
  return bad_setting(
      "order", item,
      tr("a list of the piece's leaps, such as {leap}, each at most once", cat(-example.dx, ',', example.dy)));
}

Result<Board> board_of(const BoardSource& source) {
  const Texts rows = picture_rows(source.holes.trimmed());
  TT_TRY(const auto grid, read_clue_grid(source.clues.view()));
  const auto size_of = [](const auto& lines) {
    return Size{static_cast<int>(lines[0].size()), static_cast<int>(lines.size())};
  };
  const Size drawn = !rows.empty() ? size_of(rows) : !grid.empty() ? size_of(grid) : Size();
  const auto [width, height] = source.size.value_or(drawn);
  Board board{.width = width, .height = height, .surface = source.surface, .piece = source.piece};
  TT_ENSURE(order_leaps(source.order, board));
  TT_TRY(const Texts listed, rows.empty() ? read_pair_list("holes", source.holes.trimmed()) : Texts());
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
  if (!source.clues.blank()) TT_ENSURE(read_clues(source.clues.view(), grid, board));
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
