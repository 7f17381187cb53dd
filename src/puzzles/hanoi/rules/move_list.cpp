#include "puzzles/hanoi/rules/move_list.h"

namespace tt::hanoi {

Position MoveList::position_after(int done) const {
  const auto first = checkpoints_.begin() + done / kStride * std::ssize(last_);
  Position position(first, first + std::ssize(last_));
  for (int i = done - done % kStride; i < done; ++i) position[moves_[i].disc - 1] = moves_[i].to;
  return position;
}

void MoveList::add(Move move) {
  move.disc = top_disc(last_, move.from);
  last_[move.disc - 1] = move.to;
  moves_.push_back(move);
  if (size() % kStride != 0) return;
  for (const Peg peg : last_) checkpoints_.push_back(peg);
}

}  // namespace tt::hanoi
