#include "solver/tower.h"

#include "base/json.h"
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

class RouteJob : public Job {
 public:
  RouteJob(Solution solution, PresentRoute present)
      : solution_(std::move(solution)), search_(solution_), present_(std::move(present)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    if (!search_.run(budget)) return std::nullopt;
    solution_.adopt(search_.route());
    return present_(solution_, search_.route());
  }
  Result<Reply> give_up(double /*limit_ms*/) override { return present_(solution_, {}); }
  Progress progress() const override { return {Phrase("searching for the shortest route")}; }

 private:
  Solution solution_;
  hanoi::RouteSearch search_;
  PresentRoute present_;
};

}  // namespace

std::unique_ptr<Job> shorten(Solution solution, PresentRoute present) {
  if (!solution.wants_search()) return answered(present(solution, {}));
  return std::make_unique<RouteJob>(std::move(solution), std::move(present));
}

Result<void> check_tower_options(const Settings& options) {
  TT_ENSURE(read_options(hanoi::settings_schema(), options, Takes::Everything));
  return {};
}

Started solve_hanoi(Settings options) {
  TT_ENSURE(check_tower_options(options));
  TT_TRY(options, hanoi::with_plain_moves(std::move(options)));
  TT_TRY(Solution found, hanoi::read_solution(options));
  return shorten(std::move(found), [options = std::move(options)](const Solution& solution, const Route& route) {
    JsonWriter json;
    json.open('{').key("length").text(solution.length().text());
    json.key("optimal").text(keyword_at(static_cast<int>(solution.optimal()), hanoi::kOptimalityKeywords));
    return Reply{json.close('}').take(), pack(TowerPlan{options, route})};
  });
}

Started find_route(hanoi::FindRoute::In ends) {
  Solution found({.pegs = ends.pegs, .start = std::move(ends.start), .goal = std::move(ends.goal)});
  return shorten(std::move(found), [](const Solution&, const Route& route) { return Reply{.data = pack(route)}; });
}

}  // namespace tt::solver
