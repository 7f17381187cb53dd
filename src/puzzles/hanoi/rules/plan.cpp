#include "puzzles/hanoi/rules/plan.h"

#include <algorithm>

#include "puzzles/hanoi/rules/planner.h"

namespace tt::hanoi {
namespace {

constexpr Count kOneMove = 1;

Program program_for(const Puzzle& puzzle, Program classic) {
  const bool towers =
      is_tower(puzzle.start) && is_tower(puzzle.goal) && (puzzle.discs() == 0 || puzzle.start[0] != puzzle.goal[0]);
  if (puzzle.pegs > 3) return towers ? Program::FrameStewart : Program::Improvised;
  if (!towers) return Program::AnyPosition;
  if (puzzle.rule == Rule::Classic) return classic;
  return puzzle.rule == Rule::Cyclic ? Program::Cyclic : Program::Adjacent;
}

}  // namespace

Plan::Plan(const Puzzle& puzzle, Program classic)
    : program_(program_for(puzzle, classic)),
      start_(puzzle.start),
      goal_(puzzle.goal),
      calls_(plan_calls(puzzle, program_)) {}

const Count& Plan::moves_in(const Part& part) const {
  return part.call == kNoCall ? kOneMove : calls_[part.call].moves;
}

Position Plan::position_after(const Count& done) const {
  if (done >= length()) return goal_;
  Position position = start_;
  descend(done, &position);
  return position;
}

Move Plan::descend(Count done, Position* position) const {
  const Part* part = calls_.back().parts.data();
  while (true) {
    const Count& size = moves_in(*part);
    if (done < size) {
      if (part->call == kNoCall) return part->move;
      part = calls_[part->call].parts.data();
      continue;
    }
    done -= size;
    // Only a last part leaves discs spread, and a last part is never passed over.
    if (position != nullptr && part->call == kNoCall) {
      (*position)[part->move.disc - 1] = part->move.to;
    } else if (position != nullptr) {
      const Call& call = calls_[part->call];
      std::fill_n(position->begin() + (call.smallest - 1), call.discs, call.to);
    }
    ++part;
  }
}

}  // namespace tt::hanoi
