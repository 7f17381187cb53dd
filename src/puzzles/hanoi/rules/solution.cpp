#include "puzzles/hanoi/rules/solution.h"

#include "puzzles/hanoi/rules/moves_setting.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::hanoi {
namespace {

Optimality optimality_of(const Plan& plan, int pegs) {
  const int discs = largest_difference(plan.start(), plan.goal());
  if (pegs == 3 || discs == 0) return Optimality::Proved;
  if (!is_tower(plan.start(), discs) || !is_tower(plan.goal(), discs)) return Optimality::Unknown;
  // Bousch proved Frame-Stewart optimal on four pegs in 2014.
  return pegs == 4 ? Optimality::Proved : Optimality::Presumed;
}

bool begins_with(const Plan& plan, const MoveList& made) {
  if (plan.length() < made.size()) return false;
  for (int done = 0; done < made.size(); ++done) {
    if (plan.move_after(done) != made.moves()[done]) return false;
  }
  return true;
}

}  // namespace

Solution::Solution(Puzzle puzzle, MoveList made, Program classic)
    : puzzle_(std::move(puzzle)),
      listed_(std::move(made)),
      plan_(puzzle_, classic),
      optimal_(optimality_of(plan_, puzzle_.pegs)) {
  if (!wants_search() && begins_with(plan_, listed_)) {
    listed_ = MoveList(puzzle_.start);
  } else if (listed_.size() > 0) {
    plan_the_rest(classic);
  }
}

void Solution::plan_the_rest(Program classic) {
  Puzzle rest = puzzle_;
  rest.start = listed_.last_position();
  plan_ = Plan(rest, classic);
  optimal_ = optimality_of(plan_, puzzle_.pegs);
}

Move Solution::move(const Count& number) const {
  if (number <= listed_.size()) return listed_.moves()[number.at_most() - 1];
  return plan_.move_after(number - (listed_.size() + 1));
}

Position Solution::position(const Count& done) const {
  if (done < listed_.size()) return listed_.position_after(static_cast<int>(done.at_most()));
  return plan_.position_after(done - listed_.size());
}

void Solution::adopt(const Route& route) {
  if (!route.found) return;
  MoveList whole = listed_;
  for (const Move move : route.moves) {
    if (move.to >= puzzle_.pegs || !is_legal(puzzle_.rule, whole.last_position(), move)) return;
    whole.add(move);
  }
  if (whole.last_position() != puzzle_.goal) return;
  listed_ = std::move(whole);
  plan_the_rest(Program::ThreeCalls);
}

Result<Solution> solution_of(Puzzle puzzle, std::string_view moves, Program classic) {
  auto parsed = parse_moves_setting(puzzle, moves);
  if (!parsed) return input_error(tr("moves must be a list such as ab ac bc, not {text}.", in_quotes(trim(moves))));
  TT_TRY(MoveList made, std::move(*parsed));
  return Solution(std::move(puzzle), std::move(made), classic);
}

}  // namespace tt::hanoi
