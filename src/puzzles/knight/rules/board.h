// A board: its squares, how its edges are joined, and how the piece moves on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/settings.h"
#include "base/wire.h"

namespace tt::knight {

/// File and rank from 0. The bottom left square, a1, is (0, 0).
struct Square {
  std::int32_t x = 0;
  std::int32_t y = 0;

  bool operator==(const Square& other) const = default;
};

struct Leap {
  std::int32_t dx = 0;
  std::int32_t dy = 0;

  bool operator==(const Leap& other) const = default;
};

constexpr Square operator+(Square square, Leap leap) { return {square.x + leap.dx, square.y + leap.dy}; }
/// 0 for the colour of a1, else 1.
constexpr int colour(Square square) { return (square.x + square.y) & 1; }

struct Move {
  Square to;
};

enum class Surface { Plane, Cylinder, Torus, Mobius, Klein };
constexpr std::string_view kSurfaceKeywords = "plane cylinder torus mobius klein";
constexpr std::string_view kPieceKeywords = "knight camel zebra giraffe king wazir";
constexpr Leap kKnight{2, 1};
/// The kinds of leap of a piece, each once, the longest first. In each the longer part comes first, and neither part
/// is negative.
using Piece = std::vector<Leap>;

constexpr int kMaxSide = 1'000'000;
constexpr int kMaxLeap = 1000;
constexpr int kMaxLeapKinds = 8;
/// The most squares of a board that becomes a graph. Only a plain board may be larger.
constexpr int kMaxGraphSquares = 1'000'000;

/// Each leap of a piece once, in the default order.
std::vector<Leap> leaps_of(const Piece& piece);

/// A number that is printed on a square, from 1.
struct Given {
  Square square;
  int number = 1;

  bool operator==(const Given& other) const = default;
};

struct Board {
  int width = 8;
  int height = 8;
  Surface surface = Surface::Plane;
  Piece piece{kKnight};
  /// Every leap of the piece, in the order that a watched search tries them.
  std::vector<Leap> order = leaps_of(piece);
  /// Each once, in the order of `cell`.
  std::vector<Square> holes;
  std::vector<Given> clues;

  /// A knight on a flat rectangle without holes, which theorems and constructions settle at any size.
  bool plain() const { return surface == Surface::Plane && piece.size() == 1 && piece[0] == kKnight && holes.empty(); }
  /// Crossing the left or the right edge turns the ranks over.
  bool flips() const { return surface == Surface::Mobius || surface == Surface::Klein; }
  /// The most files or ranks that one leap crosses.
  int reach() const { return piece[0].dx; }
  std::int64_t area() const { return std::int64_t{width} * height; }
  std::int64_t square_count() const { return area() - std::ssize(holes); }
  bool fits_graph() const { return area() <= kMaxGraphSquares; }

  /// The place of a square when the ranks are read from a1, holes included.
  std::int64_t cell(Square square) const { return std::int64_t{square.y} * width + square.x; }
  bool within_edges(Square square) const {
    return square.x >= 0 && square.x < width && square.y >= 0 && square.y < height;
  }
  int holes_before(Square square) const;
  bool is_hole(Square square) const;
  bool has(Square square) const { return within_edges(square) && !is_hole(square); }
  void toggle_hole(Square square);

  /// Where a leap ends, across any joined edges. Nothing if that is off the board or a hole.
  std::optional<Square> landing(Square from, Leap leap) const;
  /// One move to each other square in reach, in `order`.
  std::vector<Move> moves_from(Square from) const;
  /// The leap to draw for a move: one that does not wrap, if there is one. Nothing if it is not a move.
  std::optional<Leap> leap_between(Square from, Square to) const;

  bool operator==(const Board& other) const = default;
};

struct Size {
  int width = 8;
  int height = 8;

  bool operator==(const Size& other) const = default;
};

/// The leaps that a watched search tries first. The others follow in the default order.
struct LeapOrder {
  std::vector<Leap> first;

  bool operator==(const LeapOrder& other) const = default;
};

/// A board as it is asked for. A checker works out from the tour what is left open here.
struct BoardSource {
  std::optional<Size> size;
  Surface surface = Surface::Plane;
  Piece piece{kKnight};
  /// A list of squares, or rows of `#` (a hole) and `.` (a square) with the top rank first. Rows can give the size.
  SharedText holes;
  LeapOrder order;
  /// A list such as `a1=1 c3=17`, or a grid, which can give the size and the holes too.
  SharedText clues;

  bool operator==(const BoardSource& other) const = default;
};

Result<Board> board_of(const BoardSource& source);
/// The error for an item of `order`.
Failure not_a_leap(std::string_view item, Leap example);
/// The piece of that index among `kPieceKeywords`.
Piece named_piece(int index);
/// A value of `holes` for this board: the list or the rows, whichever is shorter.
std::string holes_text(const Board& board);
/// "8×8".
std::string size_text(const Board& board);
/// The index of the piece among `kPieceKeywords`, or -1.
int piece_keyword(const Piece& piece);
/// "(5,2)", or "(3,0)+(2,2)".
std::string leaps_text(const Piece& piece);
/// A label: "knight", "zebra" or "(5,2)-leaper".
std::string piece_name(const Board& board);

inline void transfer(Wire& wire, Board& board) {
  wire(board.width, board.height, board.surface, board.piece, board.order, board.holes, board.clues);
}

}  // namespace tt::knight
