#include "judge/hanoi/mistakes/diagnosis.h"

#include <algorithm>

#include "judge/hanoi/mistakes/blame.h"
#include "judge/hanoi/mistakes/examiner.h"

namespace tt::hanoi {
namespace {

using namespace mistakes;
using namespace trace;

bool is_classic(const Puzzle& puzzle) {
  return puzzle.pegs == 3 && puzzle.rule == Rule::Classic && is_tower(puzzle.start) && is_tower(puzzle.goal);
}

/// A run's answer, with the step and the call that make each of its moves.
class Inspection {
 public:
  Inspection(const Evidence& evidence, const Brief& brief, TowerExaminer& examiner)
      : finding(find_answer(evidence, brief, examiner)),
        evidence_(evidence),
        enclosing_(evidence.enclosing_calls(finding.call)) {
    check = examiner.checks.take(finding).value_or(blank_check(examiner));
    moves = finding.source == Source::State
                ? moves_on_stacks(examiner.stacks())
                : made_moves(evidence, check, finding.source == Source::Printed, enclosing_);
    if (evidence.recursive_function() == 0 || !is_classic(check.puzzle)) return;
    recursion_.emplace(evidence, check, enclosing_, moves);
    if (!recursion_->calls().empty()) roles_ = learn_roles(evidence, check, *recursion_);
  }

  /// How many discs the recursion sets out to move.
  std::optional<int> discs_meant() const {
    const auto discs = roles_ ? recursion_->task_of(recursion_->calls()[0], *roles_).discs : std::nullopt;
    return discs > 0 && discs <= kMostDiscs ? discs : std::nullopt;
  }

  Sighting sighting(int cause_line) const {
    const Examined& answer = finding.answer;
    Sighting seen{.certain = answer.convincing() && !answer.legal && !finding.doubtful, .progress = check.moves.size()};
    if (answer.right()) return seen;
    const bool finished = evidence_.recording.ending == Ending::Finished;
    if (finding.source != Source::None && (finished || seen.certain)) seen.fault = first_wrong_move();
    const Fault breach = roles_ ? broken_promise(evidence_, check, *recursion_, *roles_, moves)
                                : unfinished_call(evidence_, check, moves);
    // The roles of the parameters are a guess, which an experiment may have overturned.
    const bool is_unread = finished && finding.source == Source::None && !trim(evidence_.recording.printed).empty();
    if (!breach.text.empty() && !finding.doubtful && !is_unread && (cause_line == 0 || cause_line == breach.line))
      seen.fault = breach;
    // A run that fills its stack or its memory before it moves has lost its way. One that takes long may be only slow.
    const bool is_idle = check.moves.size() < 2 && evidence_.recording.ending != Ending::Time;
    const bool is_lost = !finished && (is_idle || check.departure || !breach.text.empty());
    seen.suspicious = is_lost || has_wrong_call();
    return seen;
  }

  Finding finding;
  Check check;
  std::vector<MadeMove> moves;

 private:
  static Check blank_check(const TowerExaminer& examiner) {
    Check blank;
    blank.puzzle = examiner.asked();
    blank.moves = MoveList(blank.puzzle.start);
    return blank;
  }

  /// That can be seen even where no move can be read.
  bool has_wrong_call() const {
    constexpr std::size_t kCallsToLookAt = 100;
    const auto is_of_call = [](const Breach& breach) {
      return breach.kind == Breach::Kind::WrongPegs || breach.kind == Breach::Kind::WrongCount;
    };
    return roles_ && std::ranges::any_of(recursion_->breaches(*roles_, kCallsToLookAt), is_of_call);
  }

  std::vector<MadeMove> moves_on_stacks(const Stacks& stacks) const {
    std::vector<MadeMove> made;
    const std::size_t wanted = check.moves.size() + (check.fault ? 1 : 0);
    for (const int step : stacks.steps) made.push_back({step, enclosing_[evidence_.trace.steps[step].call]});
    made.resize(wanted, made.back());
    return made;
  }

  Fault first_wrong_move() const {
    const std::optional<Blame>& wrong = check.fault ? check.fault : check.departure;
    const bool placed = wrong && wrong->step >= 1 && wrong->step <= std::ssize(moves);
    const int step = placed          ? moves[wrong->step - 1].step
                     : moves.empty() ? evidence_.last_outer_step()
                                     : moves.back().step;
    std::string text = finding.answer.summary;
    if (check.departure) text = without_output_line(text, check.departure->line);
    if (check.fault) text = then(text, without_output_line(check.fault->text, check.fault->line));
    return {.line = std::max(1, evidence_.line_at(step)),
            .step = placed ? step : evidence_.trace.last_step(),
            .text = std::move(text)};
  }

  const Evidence& evidence_;
  std::vector<CallId> enclosing_;
  std::optional<Recursion> recursion_;
  std::optional<Roles> roles_;
};

/// It prints as a peg what has no value.
bool has_lost_a_name(const Check& check) {
  return std::ranges::any_of(check.puzzle.names,
                             [](const std::string& name) { return keyword_index(name, "undefined None NaN") >= 0; });
}

}  // namespace

Diagnosis diagnose(const Evidence& evidence, const Brief& brief, const Options& question,
                   const CheckText<Check>& check_text) {
  TowerExaminer examiner(evidence, question, check_text);
  std::optional<Inspection> inspection(std::in_place, evidence, brief, examiner);
  const std::optional<int> meant = inspection->discs_meant();
  const int read = inspection->check.puzzle.discs();
  // Moves that solve fewer discs than the program set out to move are no solution.
  if (examiner.size_is_open() && meant && (inspection->check.solved ? *meant > read : *meant != read)) {
    examiner.assume_discs(*meant);
    inspection.emplace(evidence, brief, examiner);
  }
  // Any two numbers could pass for the one move of one disc.
  if (examiner.size_is_open() && inspection->check.solved && inspection->check.moves.size() == 1) {
    const std::vector<int> sizes =
        evidence.roots().empty() ? std::vector{1} : examiner.sizes_given_to(evidence.roots().back());
    if (!sizes.empty() && !holds(sizes, 1)) inspection->finding = {};
  }
  Finding& finding = inspection->finding;
  if (finding.answer.right() && has_lost_a_name(inspection->check)) {
    finding.answer.outcome = Report::Outcome::Wrong;
    finding.answer.summary = inspection->check.summary =
        tr("The pegs are printed as {names}, so one has lost its name.", all_of(inspection->check.puzzle.names));
  }

  Diagnosis diagnosis{.verdict = weigh(evidence, brief, finding, inspection->sighting(brief.cause_line))};
  Run& run = diagnosis.run;
  Check& check = run.check = std::move(inspection->check);
  if (examiner.size_is_open()) diagnosis.verdict.size = {meant.value_or(finding.answer.steps > 1 ? read : 0)};
  if (check.departure) check.summary = without_output_line(check.summary, check.departure->line);
  adopt(diagnosis.verdict, brief, finding, check);
  if (diagnosis.verdict.fault) check.solved = check.optimal = false;

  for (const MadeMove& move : inspection->moves)
    run.move_steps.push_back(std::max(move.step, run.move_steps.empty() ? 0 : run.move_steps.back()));
  if (!check.fault) check.refused.reset();
  if (check.refused) run.refused_step = run.move_steps.back();
  run.move_steps.resize(check.moves.size());
  return diagnosis;
}

}  // namespace tt::hanoi
