#include "solver/checking.h"

#include "base/json.h"
#include "hamilton/named_question.h"
#include "judge/graph/reading/checker.h"
#include "judge/hanoi/reading/checker.h"
#include "judge/knight/reading/checker.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/settle.h"
#include "solver/subject.h"
#include "solver/tour_search.h"
#include "solver/tower.h"

namespace tt::solver {
namespace {

using hamilton::Verdict;

void write_blame(JsonWriter& json, const Blame& blame) {
  json.open('{').key("step").number(blame.step).key("text").text(blame.text).close('}');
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

void write_report(JsonWriter& json, const Report& report, Judgement judgement) {
  json.key("result").text(keyword_at(static_cast<int>(judgement), kJudgementKeywords));
  json.key("legal").flag(report.legal()).key("correct").flag(report.outcome == Report::Outcome::Right);
  json.key("summary").text(report.summary).key("ignored").texts(report.ignored);
  write_notes(json, report.notes);
  if (report.fault) write_blame(json.key("error"), *report.fault);
  json.key("assumed").open('{');
  for (const auto& [name, value] : report.assumed.entries()) {
    json.key(name);
    if (name == "discs" || name == "pegs") {
      json.raw(value.view());
    } else if (name == "names") {
      json.texts(parse_list(value.view()).value_or(Texts{}));
    } else {
      json.text(value.view());
    }
  }
  json.close('}');
}

void write_own_members(JsonWriter& json, const hanoi::Check& check) {
  json.key("solved").flag(check.solved).key("optimal").flag(check.optimal);
  if (check.departure) write_blame(json.key("departure"), *check.departure);
}

void write_own_members(JsonWriter& json, const knight::TourCheck& check) {
  json.key("complete").flag(check.complete).key("closed").flag(check.closed).key("reading").text(check.reading);
  write_squares(json.key("missed"), check.missed);
}

void write_own_members(JsonWriter& json, const hamilton::WalkCheck& check) {
  json.key("complete").flag(check.complete).key("closed").flag(check.closed);
}

template <class Check>
Reply reply_with(const Reading<Check>& check, Asker asker) {
  if (asker == Asker::Figure) return {.data = pack(check)};
  JsonWriter json;
  write_report(json.open('{'), *check, judgement_of(*check));
  write_own_members(json, *check);
  return {json.close('}').take()};
}

/// A figure gets a refusal as a reply, because it has more to it than a message.
template <class Check>
Started answer_with(const Reading<Check>& check, Asker asker) {
  if (!check && asker == Asker::Api) return Failure(check.error());
  return answered(reply_with(check, asker));
}

/// Searches for the tour that a program says there is not.
class ClaimJob : public Job {
 public:
  using Present = std::function<Reply(Verdict)>;

  ClaimJob(hamilton::Problem problem, const Clock& clock, Present present)
      : search_(std::move(problem), {}, clock), present_(std::move(present)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    const auto answer = search_.run(budget);
    if (!answer) return std::nullopt;
    return present_(*answer ? (*answer)->verdict : Verdict::Unknown);
  }
  Result<Reply> give_up(double /*limit_ms*/) override { return present_(Verdict::Unknown); }
  Progress progress() const override { return search_.progress(); }

 private:
  TourSearch search_;
  Present present_;
};

Settings without_moves(Settings options) {
  options.erase("moves");
  return options;
}

Result<void> require_moves(const Settings& options) {
  if (!options.has("moves")) return input_error(tr("Give moves: the text that the program printed."));
  return {};
}

}  // namespace

void write_check(JsonWriter& json, const hanoi::Check& check, Judgement judgement) {
  write_report(json, check, judgement);
  write_own_members(json, check);
}

void write_check(JsonWriter& json, const knight::TourCheck& check, Judgement judgement) {
  write_report(json, check, judgement);
  write_own_members(json, check);
}

void write_check(JsonWriter& json, const hamilton::WalkCheck& check, Judgement judgement) {
  write_report(json, check, judgement);
  write_own_members(json, check);
}

Started check_tower(Settings options, Asker asker) {
  if (asker == Asker::Api) {
    TT_ENSURE(check_tower_options(options));
    TT_ENSURE(require_moves(options));
  }
  Reading<hanoi::Check> check = hanoi::check_program(std::move(options));
  if (!check || !check->solved || check->certainty != hanoi::Optimality::Unknown) return answer_with(check, asker);
  hanoi::Solution best(check->puzzle);
  return shorten(std::move(best),
                 [check = std::move(check), asker](const hanoi::Solution& solution, const hanoi::Route&) mutable {
                   hanoi::compare_with(solution, *check);
                   return reply_with(check, asker);
                 });
}

Started check_board(Settings options, Asker asker, const Clock& clock) {
  Settings question = without_moves(options);
  Reading<knight::TourCheck> check = knight::check_tour(std::move(options));
  if (!check || !check->claims_none) return answer_with(check, asker);
  for (const auto& [name, value] : check->assumed.entries()) question.set(name, value);
  TT_TRY(const knight::Puzzle puzzle, knight::read_puzzle(question));
  auto present = [puzzle, check = std::move(check), asker](Verdict verdict) mutable {
    knight::settle_claim(puzzle, verdict, *check);
    return reply_with(check, asker);
  };
  const Verdict verdict = knight::settle(puzzle).verdict;
  if (verdict != Verdict::Unknown || !puzzle.board.fits_graph()) return answered(present(verdict));
  TT_TRY(hamilton::Problem problem, knight::problem_of(puzzle));
  return std::make_unique<ClaimJob>(std::move(problem), clock, std::move(present));
}

Started check_walk(Settings options, const graph::Document& document, Asker asker, const Clock& clock) {
  Settings ends = without_moves(options);
  Reading<hamilton::WalkCheck> check = hamilton::check_walk(std::move(options), document);
  if (check && asker == Asker::Api) {
    // A figure has the document's own notes.
    for (const std::string& doubt : document.notes.doubts) check->notes.doubts.push_back(doubt);
  }
  if (!check || !check->claims_none) return answer_with(check, asker);
  TT_TRY(ends, hamilton::with_plain_moves(std::move(ends), document));
  TT_TRY(const hamilton::Question question, graph::read_question(ends, document));
  return std::make_unique<ClaimJob>(hamilton::Problem{document.graph, question}, clock,
                                    [question, check = std::move(check), asker](Verdict verdict) mutable {
                                      hamilton::settle_claim(question, verdict, *check);
                                      return reply_with(check, asker);
                                    });
}

Started check_tour(Settings options, const Clock& clock) {
  TT_ENSURE(require_moves(options));
  if (has_graph(options)) {
    TT_TRY(Options typed, read_options(graph::settings_schema(), std::move(options), Takes::Question));
    TT_TRY(const graph::Document document, take_document(typed));
    return check_walk(graph::settings_schema().encode(std::exchange(typed, {})), document, Asker::Api, clock);
  }
  TT_ENSURE(read_options(knight::settings_schema(), options, Takes::Question));
  return check_board(std::move(options), Asker::Api, clock);
}

}  // namespace tt::solver
