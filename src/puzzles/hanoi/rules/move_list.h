#pragma once

#include "base/wire.h"
#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi {

/// Legal moves, one by one, with checkpoints so that the position after any number of them is near at hand.
class MoveList {
 public:
  MoveList() = default;
  explicit MoveList(const Position& start) : checkpoints_(start), last_(start) {}

  int size() const { return static_cast<int>(moves_.size()); }
  const std::vector<Move>& moves() const { return moves_; }
  const Position& last_position() const { return last_; }
  Position position_after(int done) const;
  /// The move must be legal. Its disc is filled in.
  void add(Move move);

  friend void transfer(Wire& wire, MoveList& list) { wire(list.moves_, list.checkpoints_, list.last_); }

 private:
  static constexpr int kStride = 1024;

  std::vector<Move> moves_;
  /// The positions after 0, kStride, 2 kStride... moves, end to end.
  std::vector<Peg> checkpoints_;
  Position last_;
};

}  // namespace tt::hanoi
