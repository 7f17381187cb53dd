#include "exact/search.h"

#include <algorithm>

#include "exact/model.h"
#include "exact/pipeline.h"
#include "hamilton/checker.h"

namespace tt::exact {
namespace {

using hamilton::Answer;
using hamilton::Problem;
using hamilton::Question;
using hamilton::Reason;
using hamilton::Verdict;

constexpr std::int64_t kWorkBetweenClockChecks = 200'000;

Answer without_tour(Verdict verdict, Reason::Kind kind) { return {.verdict = verdict, .reason = {.kind = kind}}; }

/// Answers `problem` with a tour of the kind that `modelled` asks for.
Job<Answer> solve_as(const Problem& problem, const Question& modelled, const Options& options,
                     std::string_view& stage) {
  const Kernel model = co_await build_model(problem.graph, modelled);
  const Outcome outcome = co_await solve_model(model, options, stage);
  if (outcome.verdict == Verdict::Impossible) co_return without_tour(Verdict::Impossible, Reason::Kind::Exhausted);
  if (outcome.verdict == Verdict::Unknown) co_return without_tour(Verdict::Unknown, Reason::Kind::OutOfMemory);
  Answer answer;
  answer.verdict = Verdict::Found;
  answer.path = read_tour(problem.graph, problem.question, model, outcome.used);
  co_await Work{model.pass_work()};
  // Only a fault in this program could fail here, and no verdict would then be true.
  if (!hamilton::is_tour(problem, answer.path)) std::abort();
  co_return answer;
}

Job<Answer> solve(const Problem& problem, const Options& options, std::string_view& stage) {
  if (!has_model(problem.graph, problem.question)) {
    Answer answer =
        without_tour(Verdict::Impossible, problem.graph.size() < 3 ? Reason::Kind::TooSmall : Reason::Kind::Ends);
    if (problem.graph.size() == 1 && !problem.question.closed) answer = {Verdict::Found, {0}, {}};
    co_return answer;
  }
  co_return co_await solve_as(problem, problem.question, options, stage);
}

}  // namespace

struct Search::State {
  State(Problem given_problem, Options given_options)
      : problem(std::move(given_problem)), options(std::move(given_options)), job(solve(problem, options, stage)) {}

  Problem problem;
  Options options;
  std::string_view stage = "looking for an obstruction";
  Job<Answer> job;
  std::optional<Answer> answer;
};

Search::Search(Problem problem, Options options)
    : state_(std::make_unique<State>(std::move(problem), std::move(options))) {}
Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

std::optional<Answer> Search::run(Budget& budget) {
  State& state = *state_;
  while (!state.answer && !budget.spent()) {
    const std::int64_t units = std::min(budget.left(), kWorkBetweenClockChecks);
    Budget slice(units);
    if (state.job.advance(slice)) state.answer = state.job.take();
    budget.spend(units - slice.left());
    if (state.options.out_of_time && state.options.out_of_time()) break;
  }
  return state.answer;
}

std::string_view Search::stage() const { return state_->stage; }

const Problem& Search::problem() const { return state_->problem; }

}  // namespace tt::exact
