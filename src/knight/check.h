// Check my program: reads what a student's program printed, and replays it.
#pragma once

#include "knight/puzzle.h"

namespace tt::knight {

constexpr int kMaxMissedListed = 10'000;

struct TourCheck {
  /// As given, or as inferred.
  Board board;
  /// The squares read before the first wrong step: a legal walk. A first square repeated at the end is left out.
  std::vector<Square> squares;
  /// The first wrong step, counting squares from 1, or 0; why it is wrong; and where it goes, if it goes anywhere.
  /// That may be off the board.
  int error_step = 0;
  std::string error;
  std::optional<Square> wrong_square;
  /// Legal, and every square is visited.
  bool complete = false;
  /// Complete, and the last square is one move from the first.
  bool closed = false;
  /// The first of the squares that `squares` leaves out.
  std::vector<Square> missed;
  /// The settings that were left out and inferred.
  Settings assumed;
  /// How the text was read, to follow "Read as": "a grid numbered from 0".
  std::string reading;
  /// The lines that were not moves.
  Texts ignored;

  bool legal() const { return error_step == 0; }
};

/// Reads `moves` as a numbered grid, algebraic squares, coordinate pairs or square numbers, with whatever a program
/// prints around them. It takes the settings of a board and `labels`, and holds the tour to `start`, `end` and
/// `closed` if they are given. Text with no tour in it is an input error.
Result<TourCheck> check_tour(const Settings& settings);

/// The outcome in a sentence or two.
std::string summary(const TourCheck& check);

}  // namespace tt::knight
