// What a game offers, whatever the puzzle.
#pragma once

#include "figure/mode.h"

namespace tt::figure {

/// How a game stands at one moment.
struct Game {
  bool begun = false;
  /// Whether a hint and "Finish from here" make sense now. While `hinting`, the narration gives the hint.
  bool can_finish = false;
  /// In a game that is lost: what takes it back to where it could still be finished, once that is known.
  Commands way_back;
  /// It is lost for a reason that takes several steps to show.
  bool needs_proof = false;
  /// What Watch needs to go on from this position: the moves so far, and a way that finds the rest.
  std::function<Options(bool for_proof)> position;
};

void add_game_controls(const Mode& mode, const Moment& moment, const Game& game, Controls& controls);
/// The moves that a game has after one more. Those that had been undone are dropped.
Set make_move(const Mode& mode, std::string moves);

}  // namespace tt::figure
