#include "puzzles/knight/rules/puzzle.h"

#include "hamilton/constraints.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/square_steps.h"

namespace tt::knight {
namespace {

Result<std::optional<Square>> read_optional_square(const Board& board, std::string_view setting,
                                                   std::string_view name) {
  if (name.empty()) return std::nullopt;
  TT_TRY(const Square square, read_square(board, setting, trim(name)));
  return square;
}

Result<void> read_moves(std::string_view moves, Puzzle& puzzle) {
  TT_ENSURE(allow_megabytes("moves", moves, hamilton::kMostMovesMegabytes));
  TT_TRY(const Texts items, read_pair_list("moves", moves));
  std::vector<Square>& walk = puzzle.prefix;
  SquareSteps visited(items.size());
  for (const std::string& item : items) {
    TT_TRY(const Square square, read_square(puzzle.board, "moves", item));
    const int step = static_cast<int>(walk.size());
    std::string fault = walk.empty() ? "" : why_not_a_move(puzzle.board, walk.back(), square);
    if (fault.empty() && visited.step_at(square) >= 0) {
      if (square == walk[0] && step > 2 && step == puzzle.board.square_count() && &item == &items.back()) {
        puzzle.closed = true;
        break;
      }
      fault = tr("{square} has been visited already.", square_name(square));
    }
    if (!fault.empty()) {
      return input_error(tr("moves must be a legal walk, and square {number} is wrong. {reason}", step + 1, fault));
    }
    visited.add(square, step);
    walk.push_back(square);
  }
  return {};
}

}  // namespace

Result<hamilton::Constraints> constraints_of(const Board& board, const hamilton::NamedQuestion& question) {
  if (board.clues.empty() && !question.has_constraints()) return hamilton::Constraints();
  if (!board.fits_graph()) return limit_error(tr("That needs a board of at most {most} squares.", kMaxGraphSquares));
  std::vector<hamilton::Clue> clues;
  for (const Given given : board.clues) clues.push_back({vertex_of(board, given.square), given.number - 1});
  const auto find = [&](std::string_view setting, std::string_view name) -> Result<graph::Vertex> {
    TT_TRY(const Square square, read_square(board, setting, name));
    return vertex_of(board, square);
  };
  const auto joined = [&](graph::Vertex from, graph::Vertex to) {
    return board.leap_between(square_of(board, from), square_of(board, to)).has_value();
  };
  return hamilton::constraints_of(question, std::move(clues), {static_cast<int>(board.square_count()), find, joined});
}

Result<Puzzle> puzzle_of(Board board, const hamilton::NamedQuestion& question, std::string_view moves) {
  Puzzle puzzle{.board = std::move(board), .closed = question.closed, .seed = question.seed};
  TT_TRY(const auto start, read_optional_square(puzzle.board, "start", question.start));
  TT_TRY(puzzle.end, read_optional_square(puzzle.board, "end", question.end));
  TT_ENSURE(read_moves(trim(moves), puzzle));
  TT_TRY(puzzle.constraints, constraints_of(puzzle.board, question));
  if (!puzzle.constraints.empty()) {
    const hamilton::Question asked = question_of(puzzle);
    const auto size = static_cast<int>(puzzle.board.square_count());
    const auto breach =
        first_breach(asked, asked.prefix, size, false, wording_of(puzzle.board, Labels::Algebraic).name);
    if (breach)
      return input_error(
          tr("moves must be a legal walk, and square {number} is wrong. {reason}", breach->step + 1, breach->text));
  }
  if (start && puzzle.prefix.empty()) puzzle.prefix = {*start};
  if (start && puzzle.prefix[0] != *start) {
    return input_error(tr("moves must begin with the start square, {start}, not with {first}.", square_name(*start),
                          square_name(puzzle.prefix[0])));
  }
  // A round trip ends where it starts.
  if (puzzle.closed && !puzzle.prefix.empty() && puzzle.end == puzzle.prefix[0]) puzzle.end.reset();
  return puzzle;
}

std::string why_not_a_move(const Board& board, Square from, Square to, Labels labels) {
  if (board.leap_between(from, to)) return {};
  const std::string name = square_label(board, to, labels);
  if (board.is_hole(to)) return tr("{square} is a hole.", name);
  return not_a_move(board, square_label(board, from, labels), name);
}

std::string not_a_move(const Board& board, std::string_view origin, std::string_view name) {
  switch (piece_keyword(board.piece)) {
    case 0: return tr("{square} is not a knight's move from {origin}.", name, origin);
    case 1: return tr("{square} is not a camel's move from {origin}.", name, origin);
    case 2: return tr("{square} is not a zebra's move from {origin}.", name, origin);
    case 3: return tr("{square} is not a giraffe's move from {origin}.", name, origin);
    case 4: return tr("{square} is not a king's move from {origin}.", name, origin);
    case 5: return tr("{square} is not one step across or down from {origin}.", name, origin);
    default: return tr("{square} is not a {leaps}-leaper's move from {origin}.", name, leaps_text(board.piece), origin);
  }
}

}  // namespace tt::knight
