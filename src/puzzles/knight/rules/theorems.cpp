#include "puzzles/knight/rules/theorems.h"

#include <algorithm>

#include "base/sentence.h"

namespace tt::knight {
namespace {

using Kind = hamilton::Reason::Kind;

int short_side(const Board& board) { return std::min(board.width, board.height); }
int long_side(const Board& board) { return std::max(board.width, board.height); }
/// The square on the same board laid with its long side along the ranks.
Square laid_flat(const Board& board, Square square) {
  return board.height > board.width ? Square{square.y, square.x} : square;
}

bool has_side_of_four(const Board& board) { return board.width == 4 || board.height == 4; }
bool on_outer_line(const Board& board, Square square) { return (board.height == 4 ? square.y : square.x) % 3 == 0; }

std::string label(const Puzzle& puzzle, Square square) { return square_label(puzzle.board, square, puzzle.labels); }

/// The given first and last squares.
std::vector<Square> ends_of(const Puzzle& puzzle) {
  std::vector<Square> ends;
  if (!puzzle.prefix.empty()) ends.push_back(puzzle.prefix[0]);
  if (puzzle.end) ends.push_back(*puzzle.end);
  return ends;
}

std::optional<Proof> by_ends(const Puzzle& puzzle) {
  if (!puzzle.end || puzzle.prefix.empty()) return std::nullopt;
  const Square end = *puzzle.end;
  const auto visit = std::ranges::find(puzzle.prefix, end) - puzzle.prefix.begin();
  if (visit < std::ssize(puzzle.prefix) && visit + 1 < puzzle.board.area()) {
    return Proof{Kind::Ends,
                 tr("The tour cannot end on {end}: it has been there already, and no square is visited twice.",
                    label(puzzle, end)),
                 {end}};
  }
  if (!puzzle.closed || puzzle.board.leap_between(end, puzzle.prefix[0])) return std::nullopt;
  return Proof{Kind::Ends,
               tr("A closed tour must end one move from its start, and no move leads from {end} to {start}.",
                  label(puzzle, end), label(puzzle, puzzle.prefix[0])),
               ends_of(puzzle)};
}

Proof by_narrowness(const Board& board) {
  return {Kind::Disconnected,
          short_side(board) == 1
              ? tr("On a board one square wide the knight cannot move at all.")
              : tr("On a board two squares wide every move goes two squares along and changes sides. That splits the "
                   "board into four sets of squares, and no move leads from one set to another."),
          {Square{}}};
}

std::optional<Proof> by_colours(const Puzzle& puzzle) {
  const std::int64_t half = puzzle.board.area() / 2;
  const std::vector<Square> ends = ends_of(puzzle);
  if (puzzle.board.area() % 2 == 0) {
    if (ends.size() < 2 || colour(ends[0]) != colour(ends[1])) return std::nullopt;
    return Proof{Kind::Colours,
                 trn("Every move changes colour, and there is {n} square of each. So a tour ends on the other colour "
                     "than it began, but {start} and {end} have the same.",
                     "Every move changes colour, and there are {n} squares of each. So a tour ends on the other colour "
                     "than it began, but {start} and {end} have the same.",
                     half, label(puzzle, ends[0]), label(puzzle, ends[1])),
                 ends};
  }
  const std::string counts =
      trn("Every move changes colour, and {n} square has the colour of the corners against {fewer} of the other.",
          "Every move changes colour, and {n} squares have the colour of the corners against {fewer} of the other.",
          half + 1, half);
  if (puzzle.closed) return Proof{Kind::Colours, cat(counts, ' ', tr("A closed tour needs as many of each."))};
  for (const Square end : ends) {
    if (colour(end) == 0) continue;
    return Proof{Kind::Colours,
                 cat(counts, ' ',
                     tr("So a tour must begin and end on the corners' colour, which {square} does not have.",
                        label(puzzle, end))),
                 {end}};
  }
  return std::nullopt;
}

std::optional<Proof> by_two_colourings(const Puzzle& puzzle) {
  std::vector<Square> inner = ends_of(puzzle);
  std::erase_if(inner, [&](Square end) { return on_outer_line(puzzle.board, end); });
  if (!puzzle.closed && inner.empty()) return std::nullopt;
  inner.resize(puzzle.closed ? 0 : 1);
  const std::string sentences[] = {
      puzzle.board.height == 4 ? tr("The two outer ranks hold half the squares, and no move joins two of them.")
                               : tr("The two outer files hold half the squares, and no move joins two of them."),
      puzzle.closed
          ? tr("So a closed tour would be on them at every second step.")
          : tr("So a tour with an end on {end} would be on them at every second step.", label(puzzle, inner[0])),
      tr("But every move changes colour, so they would all have to be of one colour, and they are not.")};
  return Proof{Kind::TwoColourings, join(sentences, " "), inner};
}

}  // namespace

int Proof::group(const Board& board, Square square) const {
  if (kind == Kind::Colours || kind == Kind::TwoColourings) return colour(square);
  if (kind != Kind::Disconnected) return -1;
  const auto [along, across] = laid_flat(board, square);
  return short_side(board) == 1 ? along : along % 2 * 2 + (along / 2 + across) % 2;
}

bool Proof::marked(const Board& board, Square square) const {
  if (kind == Kind::Disconnected) return group(board, square) == 0;
  if (kind == Kind::TwoColourings) return on_outer_line(board, square);
  return std::ranges::find(squares, square) != squares.end();
}

std::optional<Proof> refute(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  if (!board.plain()) return std::nullopt;
  // The graphs of 1×1, 3×3 and 4×4 show better reasons.
  if (board.width == board.height && board.width <= 4 && board.width != 2) return std::nullopt;
  if (short_side(board) <= 2) return by_narrowness(board);
  if (auto proof = by_ends(puzzle)) return proof;
  if (auto proof = by_colours(puzzle)) return proof;
  return has_side_of_four(board) ? by_two_colourings(puzzle) : std::nullopt;
}

bool can_start(const Board& board, Square square, bool closed) {
  const int narrow = short_side(board);
  const int wide = long_side(board);
  if (narrow <= 2) return wide == 1 && !closed;
  if (has_side_of_four(board)) return !closed && narrow != wide && on_outer_line(board, square);
  if (board.area() % 2 == 1 && (closed || colour(square) != 0)) return false;
  if (narrow > 3 || wide > 8) return true;
  // What is left is 3×3 to 3×8, where a complete search has the last word.
  const auto [along, across] = laid_flat(board, square);
  return !closed && wide >= 7 && !(across == 1 && std::min(along, wide - 1 - along) == (wide == 7 ? 3 : 2));
}

}  // namespace tt::knight
