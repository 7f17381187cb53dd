#include "solver/tower.h"

#include "base/json.h"
#include "hanoi/check.h"
#include "hanoi/notation.h"
#include "hanoi/puzzle.h"
#include "hanoi/search.h"
#include "solver/results.h"
#include "solver/texts.h"

namespace tt::solver {
namespace {

using hanoi::Route;
using hanoi::Solution;
using Present = std::function<Reply(const Solution&, const Route&)>;

class RouteJob : public Job {
 public:
  RouteJob(Solution solution, Present present)
      : solution_(std::move(solution)), search_(solution_), present_(std::move(present)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    if (!search_.run(budget)) return std::nullopt;
    solution_.adopt(search_.route());
    return present_(solution_, search_.route());
  }
  Result<Reply> give_up(double /*limit_ms*/) override { return present_(solution_, {}); }
  Progress progress() const override { return {"searching for the shortest route"}; }

 private:
  Solution solution_;
  hanoi::RouteSearch search_;
  Present present_;
};

std::unique_ptr<Job> shorten(Solution solution, Present present) {
  if (!solution.wants_search()) return answered(present(solution, {}));
  return std::make_unique<RouteJob>(std::move(solution), std::move(present));
}

Result<void> check_options(const Settings& options) {
  TT_ENSURE(options.allow_only(cat(hanoi::kPuzzleSettings, " notation")));
  TT_ENSURE(options.keyword("notation", hanoi::kNotationKeywords));
  return {};
}

Reply present_check(const hanoi::Check& check) {
  JsonWriter json;
  json.open('{').key("legal").flag(check.legal()).key("solved").flag(check.solved).key("optimal").flag(check.optimal);
  json.key("assumed").open('{');
  for (const auto& [name, value] : check.assumed.entries()) {
    json.key(name);
    if (name == "discs" || name == "pegs") {
      json.raw(value);
    } else if (name == "names") {
      json.texts(parse_list(value).value_or(Texts{}));
    } else {
      json.text(value);
    }
  }
  json.close('}').key("ignored").texts(check.ignored);
  if (check.fault) write_fault(json, check.fault->step, check.fault->text);
  return {json.close('}').take()};
}

}  // namespace

Started solve_hanoi(Settings options) {
  TT_ENSURE(check_options(options));
  TT_TRY(Solution found, hanoi::read_solution(options));
  return shorten(std::move(found), [options = std::move(options)](const Solution& solution, const Route& route) {
    JsonWriter json;
    json.open('{').key("length").text(solution.length().text());
    json.key("optimal").text(keyword_at(static_cast<int>(solution.optimal()), hanoi::kOptimalityKeywords));
    return Reply{json.close('}').take(), pack(TowerPlan{options, route})};
  });
}

Started check_hanoi(const Settings& options) {
  TT_ENSURE(check_options(options));
  if (!options.has("moves")) return input_error("Give moves: the text that the program printed.");
  TT_TRY(hanoi::Check check, hanoi::check_program(options));
  if (!check.solved || check.certainty != hanoi::Optimality::Unknown) return answered(present_check(check));
  Solution best(check.puzzle);
  return shorten(std::move(best), [check = std::move(check)](const Solution& solution, const Route&) mutable {
    check.compare_with(solution);
    return present_check(check);
  });
}

Started find_route(const Settings& settings) {
  TT_TRY(Solution found, hanoi::read_solution(settings));
  return shorten(std::move(found), [](const Solution&, const Route& route) { return Reply{.data = pack(route)}; });
}

}  // namespace tt::solver
