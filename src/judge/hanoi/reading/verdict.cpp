// How a check compares with the best solution, and the sentences that say so.
#include "judge/hanoi/reading/checker.h"
#include "paste/output.h"

namespace tt::hanoi {
namespace {

using paste::followed_by;

/// Once a move has wasted steps they stay wasted, so the first such move is found by halving.
void find_departure(Check& check) {
  const auto way_on = [&](int done) {
    Puzzle rest = check.puzzle;
    rest.start = check.moves.position_after(done);
    return Solution(rest);
  };
  const auto is_on_course = [&](int done) { return way_on(done).length() + done <= check.best; };
  int on_course = 0;
  int off_course = check.moves.size();
  if (is_on_course(off_course)) return;
  while (off_course - on_course > 1) {
    const int middle = (on_course + off_course) / 2;
    (is_on_course(middle) ? on_course : off_course) = middle;
  }
  const Solution better = way_on(on_course);
  const int line = on_course < std::ssize(check.lines) ? check.lines[on_course] : 0;
  if (better.length() == 0) {
    check.departure = paste::blame(off_course, line, tr("Move {step} comes after the puzzle is solved.", off_course));
    return;
  }
  check.better = better.move(1);
  const Texts& names = check.puzzle.names;
  check.departure = paste::blame(
      off_course, line,
      tr("Move {step} is the first that leaves the shortest solution, which moves disc {disc} from {from} to {to} "
         "there.",
         off_course, cat(check.disc_numbers[check.better.disc - 1]), names[check.better.from], names[check.better.to]));
}

std::string headline(const Check& check) {
  const Puzzle& puzzle = check.puzzle;
  const int discs = puzzle.discs();
  if (discs == 0 || !is_tower(puzzle.start) || !is_tower(puzzle.goal)) {
    if (check.fault)
      return trn("Move {step} is illegal, with {n} disc.", "Move {step} is illegal, with {n} discs.", discs,
                 check.fault->step);
    return check.solved ? trn("This solves {n} disc.", "This solves {n} discs.", discs)
                        : trn("This does not solve {n} disc.", "This does not solve {n} discs.", discs);
  }
  const std::string& from = puzzle.names[puzzle.start[0]];
  const std::string& to = puzzle.names[puzzle.goal[0]];
  if (check.fault) {
    return trn("Move {step} is illegal, with {n} disc going from {from} to {to}.",
               "Move {step} is illegal, with {n} discs going from {from} to {to}.", discs, check.fault->step, from, to);
  }
  return check.solved ? trn("This solves {n} disc, from {from} to {to}.", "This solves {n} discs, from {from} to {to}.",
                            discs, from, to)
                      : trn("This does not solve {n} disc, from {from} to {to}.",
                            "This does not solve {n} discs, from {from} to {to}.", discs, from, to);
}

std::string detail(const Check& check) {
  const int made = check.moves.size();
  const Position& last = check.moves.last_position();
  if (check.fault) return check.departure ? check.departure->text : "";
  if (!check.solved) {
    if (made > 0 && is_tower(last) && last != check.puzzle.start && is_tower(check.puzzle.goal)) {
      return tr("The tower ends on {peg}.", check.puzzle.names[last[0]]);
    }
    const int moved = largest_difference(last, check.puzzle.start);
    if (moved > 1 && moved < check.puzzle.discs() && is_tower(last, moved) && is_tower(check.puzzle.start)) {
      return trn("It moves a tower of only {n} disc.", "It moves a tower of only {n} discs.", moved);
    }
    return followed_by(trn("It stops after {n} legal move.", "It stops after {n} legal moves.", made),
                       check.departure ? check.departure->text : "");
  }
  if (check.best < made)
    return trn("It takes {n} move, and can be done in {best}.", "It takes {n} moves, and can be done in {best}.", made,
               check.best);
  switch (check.certainty) {
    case Optimality::Proved:
      return trn("It takes {n} move: the shortest possible.", "It takes {n} moves: the shortest possible.", made);
    case Optimality::Presumed:
      return trn("It takes {n} move: the shortest known.", "It takes {n} moves: the shortest known.", made);
    default: return trn("It takes {n} move.", "It takes {n} moves.", made);
  }
}

}  // namespace

void compare_with(const Solution& best, Check& check) {
  check.best = best.length();
  check.certainty = best.optimal();
  check.optimal = check.solved && check.certainty != Optimality::Unknown && check.best >= check.moves.size();
  // With more pegs there is no formula for the positions on the way.
  if (check.puzzle.pegs == 3 && !check.optimal) find_departure(check);
  using enum Report::Outcome;
  check.outcome = check.solved ? Right : check.fault || check.departure ? Wrong : Unfinished;
  check.summary = followed_by(headline(check), detail(check));
}

}  // namespace tt::hanoi
