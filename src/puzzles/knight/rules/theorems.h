// What can be said about a plain board without looking at its squares.
#pragma once

#include "puzzles/knight/rules/puzzle.h"

namespace tt::knight {

/// The counterpart of hamilton::Reason for a board of any size: `marked` and `group` take the place of its lists.
struct Proof {
  /// Ends, Disconnected, Colours or TwoColourings. With the verdict unknown, None or OutOfMemory.
  hamilton::Reason::Kind kind = hamilton::Reason::Kind::None;
  std::string text;
  /// The few squares that the text names.
  std::vector<Square> squares;

  /// The piece (Disconnected) or the colour (Colours, TwoColourings) of a square, from 0; -1 if it has none.
  int group(const Board& board, Square square) const;
  /// Whether the square is one of the reason's vertices: at fault (Ends), in the piece of a1 (Disconnected), or on
  /// the two outer lines (TwoColourings).
  bool marked(const Board& board, Square square) const;
};

/// A proof that there is no such tour, if a theorem gives one. It gives none unless the board is plain, and leaves
/// 3×3, 4×4 and the like to the obstructions of their graphs.
std::optional<Proof> refute(const Puzzle& puzzle);

/// On a plain board, whether some tour starts on this square. It takes constant time.
bool can_start(const Board& board, Square square, bool closed);

}  // namespace tt::knight
