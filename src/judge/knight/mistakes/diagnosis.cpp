#include "judge/knight/mistakes/diagnosis.h"

#include <algorithm>

#include "judge/knight/mistakes/examiner.h"
#include "judge/knight/mistakes/symptoms.h"
#include "puzzles/knight/rules/puzzle.h"

namespace tt::knight {
namespace {

using namespace mistakes;
using namespace trace;

Trail printed_trail(const Evidence& evidence, const TourCheck& check, bool printed) {
  Trail trail;
  int step = 0;
  for (int index = 0; index < std::ssize(check.squares); ++index) {
    const bool has_line = printed && index < std::ssize(check.lines) && check.log.empty();
    step = std::max(step, evidence.step_of_output_line(has_line ? check.lines[index] : 0));
    trail.nodes.push_back({check.squares[index], index - 1});
    trail.changes.push_back({step, index});
  }
  return trail;
}

/// The last step shows the answer, even if the search ran on unrecorded, or cleared its board.
void end_with(std::span<const Square> squares, int step, Trail& trail) {
  int before = Trail::kEmpty;
  for (const Square square : squares) {
    trail.nodes.push_back({square, before});
    before = static_cast<int>(trail.nodes.size()) - 1;
  }
  trail.changes.push_back({step, before});
}

/// The checker's own sentence may point at a line of the output, which would be taken for the program's.
std::string why_wrong(const TourCheck& check) {
  if (!check.fault) return {};
  if (check.fault->line == 0 || !check.fault->text.contains(cat(check.fault->line))) return check.fault->text;
  if (!check.wrong_square || check.squares.empty() || !check.board.has(*check.wrong_square)) return {};
  if (!holds(check.squares, *check.wrong_square))
    return why_not_a_move(check.board, check.squares.back(), *check.wrong_square, check.labels);
  return tr("{square} is on the path already, but it is visited again.",
            square_label(check.board, *check.wrong_square, check.labels));
}

Fault first_wrong_square(const Evidence& evidence, const Finding& finding, const TourCheck& check) {
  const int line = check.fault && finding.source == Source::Printed ? check.fault->line : 0;
  return {.line = std::max(1, evidence.line_at(evidence.step_of_output_line(line))),
          .step = evidence.trace.last_step(),
          .text = then(finding.answer.summary, why_wrong(check))};
}

/// The earliest that breaks a rule, in any record of the path; or else that of the best record.
Symptom first_symptom(std::span<const Replay> replays) {
  Symptom first = replays.empty() ? Symptom() : replays[0].symptom;
  for (const Replay& replay : replays) {
    const Symptom& other = replay.symptom;
    if (other.breaks_rule() && (!first.breaks_rule() || other.mark.step < first.mark.step)) first = other;
  }
  return first;
}

}  // namespace

Diagnosis diagnose(const Evidence& evidence, const Brief& brief, const Options& question,
                   const CheckText<TourCheck>& check_text, const CountTours& count_tours) {
  BoardExaminer examiner(evidence, brief, question, check_text, count_tours);
  Finding finding = find_answer(evidence, brief, examiner);
  Diagnosis diagnosis;
  TourCheck& check = diagnosis.run.check;
  check.board = examiner.own_board();
  if (auto read = examiner.checks.take(finding)) check = std::move(*read);

  // A size that is inferred from a wrong answer says little about the search.
  const Board board = finding.answer.right() || !examiner.knows_own_board() ? check.board : examiner.own_board();
  const std::vector<Marks> records =
      board.fits_graph() ? find_marks(evidence, board, check.squares) : std::vector<Marks>();
  std::vector<Replay> replays;
  for (const Marks& marks : records) replays.push_back(replay(evidence, board, marks));
  const bool is_followed = !records.empty() && records[0].leaps > 0;
  const Symptom symptom = first_symptom(replays);

  const bool finished = evidence.recording.ending == Ending::Finished;
  const bool never_whole = !replays.empty() && finished && evidence.trace.unrecorded.empty() &&
                           std::ranges::all_of(replays, [](const Replay& one) { return one.whole_at == 0; });
  if (finding.source == Source::Claim && finding.right() && is_followed && never_whole) {
    finding.answer = {.outcome = Report::Outcome::Wrong,
                      .summary = tr("This says that there is a tour, but its path never has every square.")};
    finding.doubtful = true;
  }
  const bool ends_empty_handed = finished && is_followed && finding.source == Source::None;
  Sighting sighting{.suspicious = symptom.breaks_rule() || never_whole || ends_empty_handed,
                    .progress = is_followed ? static_cast<int>(replays[0].path.size()) : 0};
  if (!finding.answer.right()) {
    if (finished && finding.source != Source::None) sighting.fault = first_wrong_square(evidence, finding, check);
    const bool tells = (symptom.breaks_rule() || finished) && !finding.doubtful && examiner.knows_own_board();
    if (symptom.kind != Symptom::Kind::None && tells) sighting.fault = describe(evidence, board, check.labels, symptom);
  }

  Verdict& verdict = diagnosis.verdict = weigh(evidence, brief, finding, sighting);
  verdict.has_symptom = symptom.breaks_rule() || symptom.kind == Symptom::Kind::Untried;
  if (examiner.size_is_open() && examiner.knows_own_board()) verdict.size = {board.width, board.height};
  adopt(verdict, brief, finding, check);
  if (verdict.fault) check.complete = check.closed = false;

  Trail& trail = diagnosis.run.trail;
  if (!is_followed && (records.empty() || !verdict.fault)) {
    trail = printed_trail(evidence, check, finding.source == Source::Printed);
    return diagnosis;
  }
  trail = std::move(replays[0].trail);
  if (check.complete) end_with(check.squares, evidence.trace.last_step(), trail);
  return diagnosis;
}

}  // namespace tt::knight
