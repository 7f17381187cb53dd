// A whole solution: the moves already made, then the best way known from there. Any move or position comes at once.
//
//   TT_TRY(Solution solution, solution_of(puzzle, moves, classic));
//   if (solution.wants_search()) {
//     RouteSearch search(solution);
//     while (there is time && !search.run(budget)) {}
//     solution.adopt(search.route());
//   }
#pragma once

#include "base/wire.h"
#include "puzzles/hanoi/rules/move_list.h"
#include "puzzles/hanoi/rules/plan.h"

namespace tt::hanoi {

/// Whether a route is the shortest.
enum class Optimality { Proved, Presumed, Unknown };
constexpr std::string_view kOptimalityKeywords = "proved presumed unknown";

/// What a search gives: a shortest way on from the moves already made, unless it gave up.
struct Route {
  bool found = false;
  std::vector<Move> moves;
};
inline void transfer(Wire& wire, Route& route) { wire(route.found, route.moves); }

class Solution {
 public:
  explicit Solution(const Puzzle& puzzle) : Solution(puzzle, MoveList(puzzle.start)) {}
  Solution(Puzzle puzzle, MoveList made, Program classic = Program::ThreeCalls);

  const Puzzle& puzzle() const { return puzzle_; }
  Count length() const { return plan_.length() + listed_.size(); }
  /// `number` is from 1 to `length()`.
  Move move(const Count& number) const;
  /// `done` is from 0 to `length()`.
  Position position(const Count& done) const;
  /// Speaks of the moves that follow those already made.
  Optimality optimal() const { return optimal_; }

  /// There is no formula for these positions, so a `RouteSearch` may find a shorter way.
  bool wants_search() const { return optimal_ == Optimality::Unknown; }
  /// Takes a route that was found, once it has replayed legally to the goal; else nothing changes.
  void adopt(const Route& route);

  /// The solution is these moves, then the plan's. Moves already made that the plan would make anyway are left to it.
  const MoveList& listed() const { return listed_; }
  const Plan& plan() const { return plan_; }

 private:
  void plan_the_rest(Program classic);

  Puzzle puzzle_;
  MoveList listed_;
  Plan plan_;
  Optimality optimal_ = Optimality::Unknown;
};

/// `moves` must be legal, and as moves_setting.h writes them.
Result<Solution> solution_of(Puzzle puzzle, std::string_view moves, Program classic);

}  // namespace tt::hanoi
