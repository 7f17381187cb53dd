#include "puzzles/knight/rules/board.h"

#include <algorithm>

namespace tt::knight {
namespace {

int floor_quotient(int value, int divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }

}  // namespace

std::vector<Leap> leaps_of(const Piece& piece) {
  std::vector<Leap> leaps;
  for (const auto [a, b] : piece) {
    for (const Leap leap : {Leap{a, b}, {a, -b}, {b, a}, {b, -a}, {-b, a}, {-b, -a}, {-a, b}, {-a, -b}}) {
      if (std::ranges::find(leaps, leap) == leaps.end()) leaps.push_back(leap);
    }
  }
  return leaps;
}

int Board::holes_before(Square square) const {
  const auto before = [&](Square hole) { return cell(hole) < cell(square); };
  return static_cast<int>(std::ranges::partition_point(holes, before) - holes.begin());
}

bool Board::is_hole(Square square) const {
  const int index = holes_before(square);
  return index < std::ssize(holes) && holes[index] == square;
}

void Board::toggle_hole(Square square) {
  const auto place = holes.begin() + holes_before(square);
  if (is_hole(square)) {
    holes.erase(place);
  } else {
    holes.insert(place, square);
  }
}

std::optional<Square> Board::landing(Square from, Leap leap) const {
  Square to = from + leap;
  if (surface != Surface::Plane) {
    const int turns = floor_quotient(to.x, width);
    to.x -= turns * width;
    if (turns % 2 != 0 && flips()) to.y = height - 1 - to.y;
    if (surface == Surface::Torus || surface == Surface::Klein) to.y -= floor_quotient(to.y, height) * height;
  }
  return has(to) ? std::optional(to) : std::nullopt;
}

std::vector<Move> Board::moves_from(Square from) const {
  std::vector<Move> moves;
  for (const Leap leap : order) {
    const auto to = landing(from, leap);
    if (!to || *to == from || std::ranges::find(moves, *to, &Move::to) != moves.end()) continue;
    moves.push_back({*to});
  }
  return moves;
}

std::optional<Leap> Board::leap_between(Square from, Square to) const {
  if (from == to || !has(to)) return std::nullopt;
  std::optional<Leap> wrapping;
  for (const Leap leap : order) {
    if (from + leap == to) return leap;
    if (surface != Surface::Plane && !wrapping && landing(from, leap) == to) wrapping = leap;
  }
  return wrapping;
}

}  // namespace tt::knight
