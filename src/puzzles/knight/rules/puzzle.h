// A board, and the tour that is asked for on it.
#pragma once

#include "hamilton/named_question.h"
#include "puzzles/knight/rules/board.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight {

/// A link pins a constructed tour with the setting `construction`. What a version builds never changes.
constexpr int kConstructionVersion = 1;

struct Puzzle {
  Board board;
  bool closed = false;
  /// The first squares, as a legal walk without repeats: `moves`, or else `start`, or else none.
  std::vector<Square> prefix;
  std::optional<Square> end;
  hamilton::Method method = hamilton::Method::Auto;
  /// Which tour of the listing, from 1; 0 if any will do.
  int tour = 0;
  /// How sentences name squares.
  Labels labels = Labels::Algebraic;
  Seed seed;
  /// In the vertices of the board's graph.
  hamilton::Constraints constraints;
  bool longest = false;
};

/// `moves` must be a legal walk, from `start` if that is given. A whole tour may repeat its first square, which
/// makes it closed. Text that may be wrong, or in another notation, is for `check_tour`.
Result<Puzzle> puzzle_of(Board board, const hamilton::NamedQuestion& question, std::string_view moves);

Result<hamilton::Constraints> constraints_of(const Board& board, const hamilton::NamedQuestion& question);

/// Why the piece cannot go from one square to another, as a sentence; empty if it can. Earlier visits do not count.
std::string why_not_a_move(const Board& board, Square from, Square to, Labels labels = Labels::Algebraic);
/// The sentence for two squares that are not one leap apart, by any names.
std::string not_a_move(const Board& board, std::string_view origin, std::string_view name);

}  // namespace tt::knight
