#include "solver/tower.h"

#include "judge/hanoi/reading/checker.h"
#include "puzzles/hanoi/rules/notation.h"
#include "puzzles/hanoi/rules/puzzle.h"
#include "puzzles/hanoi/rules/search.h"
#include "solver/options.h"
#include "solver/results.h"

namespace tt::solver {
namespace {

using hanoi::Route;
using hanoi::Solution;

class RouteJob : public Job<Shortened> {
 public:
  explicit RouteJob(Solution solution) : solution_(std::move(solution)), search_(solution_) {}

  std::optional<Result<Shortened>> run(Budget& budget) override {
    if (!search_.run(budget)) return std::nullopt;
    solution_.adopt(search_.route());
    return Shortened{solution_, search_.route()};
  }
  Result<Shortened> give_up(double /*limit_ms*/) override { return Shortened{solution_}; }
  Progress progress() const override { return {Phrase("searching for the shortest route")}; }

 private:
  Solution solution_;
  hanoi::RouteSearch search_;
};

}  // namespace

Started<Shortened> shorten(Solution solution) {
  if (!solution.wants_search()) return answered(Shortened{std::move(solution)});
  return std::make_unique<RouteJob>(std::move(solution));
}

Started<api::SolveHanoi::Out> solve_hanoi(Settings settings) {
  using Out = api::SolveHanoi::Out;
  TT_ENSURE(read_options(hanoi::settings_schema(), settings, Takes::Everything));
  TT_TRY(settings, hanoi::with_plain_moves(std::move(settings)));
  TT_TRY(Solution found, hanoi::read_solution(settings));
  return then<Out>(shorten(std::move(found)), [settings = std::move(settings)](const Shortened& best) {
    return Out{{best.solution.length().text(), best.solution.optimal()}, pack(TowerPlan{settings, best.route})};
  });
}

Started<Route> find_route(hanoi::FindRoute::In ends) {
  Solution found({.pegs = ends.pegs, .start = std::move(ends.start), .goal = std::move(ends.goal)});
  return then<Route>(shorten(std::move(found)), [](Shortened best) { return std::move(best.route); });
}

}  // namespace tt::solver
