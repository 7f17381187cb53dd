// A board's settings.
#pragma once

#include "puzzles/knight/rules/notation.h"
#include "puzzles/knight/rules/puzzle.h"
#include "tours/interface/settings.h"

namespace tt::knight {

struct Style {
  /// Without them, a replay takes the program's own.
  std::optional<Labels> labels;
  Notation notation = Notation::Algebraic;
};

/// What a new puzzle is to be like, besides its board.
struct Wish {
  enum class Kind { Clues, Through };
  Kind kind = Kind::Clues;
  Seed seed;
};

const schema::Schema& settings_schema();
schema::Table wish_rows();

Result<Puzzle> puzzle_of(const Options& options);

/// These two leave out the settings that a board does not have.
Result<Board> read_board(const Settings& settings);
Result<Puzzle> read_puzzle(const Settings& settings);

Result<void> read_value(const schema::Row& row, const SharedText& text, Size& size);
Result<void> read_value(const schema::Row& row, const SharedText& text, Piece& piece);
Result<void> read_value(const schema::Row& row, const SharedText& text, LeapOrder& order);
SharedText write_value(const schema::Row& row, Size size);
SharedText write_value(const schema::Row& row, const Piece& piece);
SharedText write_value(const schema::Row& row, const LeapOrder& order);

}  // namespace tt::knight
