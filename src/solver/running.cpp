#include "solver/running.h"

#include <algorithm>

#include "hamilton/constraints.h"
#include "judge/calls/analysis.h"
#include "judge/calls/expectation.h"
#include "judge/graph/mistakes/diagnosis.h"
#include "judge/hanoi/mistakes/diagnosis.h"
#include "judge/knight/mistakes/diagnosis.h"
#include "judge/program/modelling.h"
#include "puzzles/hanoi/rules/puzzle.h"
#include "solver/checking.h"
#include "solver/counting.h"
#include "solver/planning.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

using Heard = api::JudgeRun::Out;

/// For each search that judging needs, such as that for “there is no tour”: a few seconds, but counted in steps.
constexpr std::int64_t kJudgingWork = 300'000'000;

std::optional<api::Fault> api_fault(const trace::Fault& fault) {
  if (!fault) return std::nullopt;
  return api::Fault{fault.kind, fault.line > 0 ? std::optional(fault.line) : std::nullopt, fault.text};
}

template <class Out>
Result<Out> run_to_end(Started<Out> started) {
  TT_TRY(const auto job, std::move(started));
  Budget budget(kJudgingWork);
  auto answer = job->run(budget);
  return answer ? std::move(*answer) : job->give_up(0);
}

template <class Check>
trace::CheckText<Check> text_checker(const schema::Schema& puzzle,
                                     std::function<Started<Reading<Check>>(Settings)> start_check) {
  return [&puzzle, start_check = std::move(start_check)](Options question, const std::string& text) -> Reading<Check> {
    question.edit<Activity>().moves = text;
    TT_TRY(Reading<Check> check, run_to_end(start_check(puzzle.encode(question))));
    return check;
  };
}

/// A search that judges a program is limited by its steps alone.
bool is_never_late() { return false; }

/// One recording, and the reply about it.
class Hearing {
 public:
  Hearing(Program program, trace::Recording recording, trace::Brief brief)
      : program_(std::move(program)),
        recording_(std::move(recording)),
        evidence_(recording_),
        brief_(std::move(brief)) {}

  Result<Heard> of_tower(const Settings& settings) {
    const schema::Schema& tower = hanoi::settings_schema();
    TT_TRY(Options task, read_task(tower, settings));
    hanoi::Question& question = task.edit<hanoi::Question>();
    if (brief_.size.size() == 1) question.discs = brief_.size[0];
    // Left to guess, the checker would take a wrong argument for the name of a fourth peg.
    const bool assumes_pegs = !question.pegs;
    if (assumes_pegs) question.pegs = 3;
    TT_ENSURE(hanoi::puzzle_of(question));
    auto [run, verdict] = hanoi::diagnose(evidence_, brief_, task, text_checker<hanoi::Check>(tower, check_tower));
    if (assumes_pegs) run.check.assumed.set("pegs", "3");
    return reply_with_run(run, verdict);
  }

  Result<Heard> of_board(const Settings& settings) {
    const schema::Schema& board = knight::settings_schema();
    TT_TRY(Options task, read_task(board, settings));
    if (brief_.size.size() == 2) task.edit<knight::BoardSource>().size = knight::Size{brief_.size[0], brief_.size[1]};
    TT_ENSURE(knight::board_of(task.get<knight::BoardSource>()));
    const auto check = [](Settings options) { return check_board(std::move(options), is_never_late); };
    const auto count = [&](const Options& question) {
      const auto counted = run_to_end(count_tours(board.encode(question)));
      return counted ? parse_integer(counted->value) : std::nullopt;
    };
    auto [run, verdict] =
        knight::diagnose(evidence_, brief_, task, text_checker<knight::TourCheck>(board, check), count);
    return reply_with_run(run, verdict);
  }

  Result<Heard> of_graph(const Settings& settings) {
    TT_TRY(Options task, read_task(graph::settings_schema(), settings));
    TT_TRY(const graph::Document document, take_document(task));
    const auto check = [&](Settings options) { return check_walk(std::move(options), document, is_never_late); };
    const auto count = [&](const Options& question) -> std::optional<std::int64_t> {
      const auto asked = hamilton::question_of(question.get<hamilton::NamedQuestion>(), "", document);
      if (!asked) return std::nullopt;
      const auto digits = run_to_end(count_problem(hamilton::pose(document.graph, *asked)));
      return digits ? parse_integer(*digits) : std::nullopt;
    };
    const auto check_text = text_checker<hamilton::WalkCheck>(graph::settings_schema(), check);
    auto [walk, verdict] = hamilton::diagnose(evidence_, brief_, document, task, check_text, count);
    trace::Search search{.check = std::move(walk)};
    return reply_with_run(search, verdict);
  }

  Heard of_calls() {
    trace::Verdict verdict = calls::weigh(evidence_, brief_);
    calls::Run run = calls::analyse(evidence_, verdict.fault, !brief_.cause.empty());
    if (verdict.fault.is_mistake()) verdict.judgement = Judgement::Wrong;
    Heard reply = finish(
        api::Ended{verdict.judgement, verdict.fault ? verdict.fault.text : tr("The answer is right."), run.depth},
        verdict);
    return with_trace(std::move(reply), run, verdict);
  }

 private:
  Heard finish(decltype(api::Judged::check) check, trace::Verdict& verdict) const {
    const trace::CallTrace& trace = recording_.trace;
    trace::Fault& fault = verdict.fault;
    fault.line = std::min<int>(fault.line, std::ranges::count(program_.code.view(), '\n') + 1);
    api::Run run{.calls = trace.calls_made, .output = brief_.shown ? "" : trace.output, .fault = api_fault(fault)};
    if (!trace.unrecorded.empty()) run.unrecorded = trace.unrecorded;
    api::Leads leads{.next = verdict.lead,
                     .source = verdict.source,
                     .mendable = verdict.mendable,
                     .has_symptom = verdict.has_symptom,
                     .read = recording_.read,
                     .recursed = evidence_.recursive_function() > 0,
                     .size = verdict.size,
                     .lines = fault ? evidence_.lines_around(fault.step) : std::vector<int>()};
    return {{std::move(check), std::move(run), std::move(leads)}};
  }

  template <class Run>
  Heard reply_with_run(Run& run, trace::Verdict& verdict) {
    auto check = api_check(run.check);
    check.result = verdict.judgement;
    return with_trace(finish(std::move(check), verdict), run, verdict);
  }

  template <class Run>
  Heard with_trace(Heard reply, Run& run, const trace::Verdict& verdict) {
    if (!brief_.shown) return reply;
    run.fault = verdict.fault;
    run.trace = std::move(recording_.trace);
    reply.data = pack(run);
    return reply;
  }

  Program program_;
  trace::Recording recording_;
  trace::Evidence evidence_;
  trace::Brief brief_;
};

/// The bytes may be many megabytes, so they are freed.
trace::Recording take_recording(api::Recorded& run) {
  return trace::read_recording(std::exchange(run.json, {}), std::exchange(run.events, {}), run.sequel);
}

}  // namespace

Started<Heard> judge_run(api::JudgeRun::In in) {
  const auto settings = unpack<Settings>(in.task.settings);
  TT_TRY(Program program, read_program(settings));
  Hearing hearing(std::move(program), take_recording(in.run), trace::read_brief(in.run.brief));
  const auto puzzle = puzzle_kind(in.task.kind, settings);
  if (!puzzle) return answered(hearing.of_calls());
  constexpr std::array kHearings{&Hearing::of_tower, &Hearing::of_board, &Hearing::of_graph};
  TT_TRY(auto answer, (hearing.*kHearings[static_cast<int>(*puzzle)])(settings));
  return answered<Heard>(std::move(answer));
}

Started<api::ReadModel::Out> read_model(api::Recorded run) {
  const trace::Model model = trace::model_of(take_recording(run));
  if (trace::read_brief(run.brief).shown) return answered(api::ReadModel::Out{.data = pack(model)});
  const auto ends = [](graph::Edge edge) { return std::array{edge.from, edge.to}; };
  return answered(api::ReadModel::Out{{model.document.names, each_of(model.document.graph.edges(), ends),
                                       api_source(model.document), model.output, api_fault(model.fault)}});
}

}  // namespace tt::solver
