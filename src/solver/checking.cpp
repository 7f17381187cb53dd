#include "solver/checking.h"

#include "hamilton/constraints.h"
#include "judge/graph/reading/checker.h"
#include "judge/hanoi/reading/checker.h"
#include "judge/knight/reading/checker.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/settle.h"
#include "solver/solving.h"
#include "solver/subject.h"
#include "solver/tower.h"

namespace tt::solver {
namespace {

using hamilton::Verdict;

std::optional<api::Blame> api_blame(const std::optional<Blame>& blame) {
  return blame.transform([](const Blame& given) { return api::Blame{given.step, given.text}; });
}

/// A text that stops short is wrong. Only a claim that could not be settled is undecided.
template <class Check>
Judgement judgement_of(const Check& check) {
  if (check.outcome == Report::Outcome::Right) return Judgement::Right;
  if constexpr (requires { check.claims_none; }) {
    if (check.claims_none && check.outcome == Report::Outcome::Unfinished) return Judgement::Undecided;
  }
  return Judgement::Wrong;
}

api::Check api_report(const Report& report, Judgement judgement) {
  api::Notes notes = api_notes(report.notes);
  return {.result = judgement,
          .legal = report.legal(),
          .correct = report.outcome == Report::Outcome::Right,
          .summary = report.summary,
          .ignored = report.ignored,
          .warnings = std::move(notes.warnings),
          .doubts = std::move(notes.doubts),
          .error = api_blame(report.fault)};
}

api::TowerAssumed api_assumed(const Settings& settings) {
  const auto question = hanoi::settings_schema().decode(settings).value_or(Options()).get<hanoi::Question>();
  const auto unless_empty = [](const auto& value) { return value.empty() ? std::nullopt : std::optional(value); };
  return {.discs = question.discs,
          .pegs = question.pegs,
          .from = unless_empty(question.from),
          .to = unless_empty(question.to),
          .names = unless_empty(question.names)};
}

/// For the API, a refusal is an error.
template <class Out, class Check>
Started<Out> for_api(Started<Reading<Check>> checking) {
  return then<Out>(std::move(checking), [](const Reading<Check>& check) -> Result<Out> {
    if (!check) return Failure(check.error());
    return Out{api_check(*check)};
  });
}

/// Searches for the tour that a program says there is not.
template <class Check, class Question>
Started<Reading<Check>> test_claim(hamilton::Problem problem, Question question, Check check, const Clock& clock) {
  auto settle = [question = std::move(question), check = std::move(check)](const Searched& searched) {
    Reading<Check> settled = check;
    settle_claim(question, searched.answer.verdict, *settled);
    return settled;
  };
  return then<Reading<Check>>(search(std::move(problem), {}, clock), std::move(settle));
}

Settings without_moves(Settings options) {
  options.erase("moves");
  return options;
}

Result<void> require_moves(const Options& options) {
  if (options.get<Activity>().moves.given()) return {};
  return input_error(tr("Give moves: the text that the program printed."));
}

/// The options are gone when it returns, so the checker can take the text without copying it.
Result<void> validate(const schema::Schema& schema, const Settings& settings, Takes takes) {
  TT_TRY(const Options options, read_options(schema, settings, takes));
  return require_moves(options);
}

}  // namespace

api::TowerCheck api_check(const hanoi::Check& check) {
  return {api_report(check, judgement_of(check)), api_assumed(check.assumed), check.solved, check.optimal,
          api_blame(check.departure)};
}

api::TourCheck api_check(const knight::TourCheck& check) {
  return {api_report(check, judgement_of(check)), check.assumed, check.complete, check.closed, check.reading,
          each_of(check.missed, api_square)};
}

api::TourCheck api_check(const hamilton::WalkCheck& check) {
  return {api_report(check, judgement_of(check)), check.assumed, check.complete, check.closed};
}

Started<Reading<hanoi::Check>> check_tower(Settings settings) {
  Reading<hanoi::Check> check = hanoi::check_program(std::move(settings));
  if (!check || !check->solved || check->certainty != hanoi::Optimality::Unknown) return answered(std::move(check));
  auto searching = shorten(hanoi::Solution(check->puzzle));
  return then<Reading<hanoi::Check>>(std::move(searching), [check = std::move(check)](const Shortened& best) mutable {
    hanoi::compare_with(best.solution, *check);
    return std::move(check);
  });
}

Started<Reading<knight::TourCheck>> check_board(Settings settings, const Clock& clock) {
  Settings question = without_moves(settings);
  Reading<knight::TourCheck> check = knight::check_tour(std::move(settings));
  if (!check || !check->claims_none) return answered(std::move(check));
  for (const auto& [name, value] : check->assumed.entries()) question.set(name, value);
  TT_TRY(knight::Puzzle puzzle, knight::read_puzzle(question));
  const Verdict verdict = knight::settle(puzzle).verdict;
  if (verdict != Verdict::Unknown || !puzzle.board.fits_graph()) {
    knight::settle_claim(puzzle, verdict, *check);
    return answered(std::move(check));
  }
  TT_TRY(hamilton::Problem problem, knight::problem_of(puzzle));
  return test_claim(std::move(problem), std::move(puzzle), std::move(*check), clock);
}

Started<Reading<hamilton::WalkCheck>> check_walk(Settings settings, const graph::Document& document,
                                                 const Clock& clock) {
  Settings ends = without_moves(settings);
  Reading<hamilton::WalkCheck> check = hamilton::check_walk(std::move(settings), document);
  if (!check || !check->claims_none) return answered(std::move(check));
  TT_TRY(ends, hamilton::with_plain_moves(std::move(ends), document));
  TT_TRY(const hamilton::Question question, graph::read_question(ends, document));
  return test_claim(hamilton::pose(document.graph, question), question, std::move(*check), clock);
}

Started<api::CheckHanoi::Out> check_hanoi(Settings settings) {
  TT_ENSURE(validate(hanoi::settings_schema(), settings, Takes::Everything));
  return for_api<api::CheckHanoi::Out>(check_tower(std::move(settings)));
}

Started<api::CheckTour::Out> check_tour(Settings settings, const Clock& clock) {
  using Out = api::CheckTour::Out;
  if (!has_graph(settings)) {
    TT_ENSURE(validate(knight::settings_schema(), settings, Takes::Question));
    return for_api<Out>(check_board(std::move(settings), clock));
  }
  TT_TRY(Options options, read_options(graph::settings_schema(), std::move(settings), Takes::Question));
  TT_ENSURE(require_moves(options));
  TT_TRY(const graph::Document document, take_document(options));
  // A figure shows the document's own doubts by itself.
  auto with_doubts = [doubts = document.notes.doubts](Reading<hamilton::WalkCheck> check) {
    if (check) check->notes.doubts.insert(check->notes.doubts.end(), doubts.begin(), doubts.end());
    return check;
  };
  auto checking = check_walk(graph::settings_schema().encode(std::exchange(options, {})), document, clock);
  return for_api<Out>(then<Reading<hamilton::WalkCheck>>(std::move(checking), std::move(with_doubts)));
}

}  // namespace tt::solver
