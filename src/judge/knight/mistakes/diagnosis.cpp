#include "judge/knight/mistakes/diagnosis.h"

#include "judge/knight/mistakes/blame.h"
#include "judge/knight/mistakes/suspects.h"
#include "puzzles/knight/interface/settings.h"

namespace tt::knight {
namespace {

using namespace mistakes;
using trace::Evidence;
using trace::Fault;

int printing_step(const Evidence& evidence, const TourCheck& check, int index) {
  return evidence.step_of_answer_line(index < std::ssize(check.lines) && check.log.empty() ? check.lines[index] : 0);
}

Trail printed_trail(const Evidence& evidence, const TourCheck& check) {
  Trail trail;
  for (int index = 0; index < std::ssize(check.squares); ++index) {
    trail.nodes.push_back({check.squares[index], index - 1});
    trail.changes.push_back(
        {std::max(printing_step(evidence, check, index), index > 0 ? trail.changes.back().step : 0), index});
  }
  return trail;
}

/// The first wrong square, and no claim about its cause.
Fault first_wrong_square(const Evidence& evidence, const TourCheck& check) {
  const int step = evidence.step_of_answer_line(check.fault ? check.fault->line : 0);
  return {.line = std::max(1, evidence.line_at(step)),
          .step = evidence.trace.last_step(),
          .text = check.fault ? cat(check.summary, ' ', check.fault->text) : check.summary};
}

/// Where the settings leave the size open, the program may have one of its own.
Board board_meant(const Evidence& evidence, Settings settings) {
  const Board asked = *read_board(settings);
  if (settings.text("board").empty()) settings.set("board", wrong_size(evidence, asked).text);
  return read_board(settings).value_or(asked);
}

bool is_earlier(const Symptom& one, const Symptom& other) {
  const auto breaks_rule = [](const Symptom& symptom) {
    return symptom.kind != Symptom::Kind::None && symptom.kind <= Symptom::Kind::WrongClear;
  };
  return breaks_rule(one) && (!breaks_rule(other) || one.mark.step < other.mark.step);
}

}  // namespace

Run diagnose(const Evidence& evidence, Reading<TourCheck> read, const Settings& settings) {
  Run run{.fault = evidence.fault_of_run()};
  TourCheck& check = run.check;
  if (read) check = std::move(*read);
  const bool has_answer = read && (check.claims_none || check.fault || !check.squares.empty());
  if (!has_answer) {
    check = {};
    check.board = board_meant(evidence, settings);
    if (!run.fault) run.fault = evidence.no_answer(read ? "" : read.error().message);
  }
  // That there is no tour may be true, though it could not be proved in time.
  const bool right =
      check.outcome == Report::Outcome::Right || (check.claims_none && check.outcome == Report::Outcome::Unfinished);

  // A size that is inferred from a wrong answer says little about the search.
  const Board board = right ? check.board : board_meant(evidence, settings);
  const std::vector<Marks> records =
      board.fits_graph() ? find_marks(evidence, board, check.squares) : std::vector<Marks>();
  std::vector<Replay> replays;
  for (const Marks& marks : records) replays.push_back(replay(evidence, board, marks));
  if (run.fault || !right) {
    std::size_t first = 0;
    for (std::size_t record = 1; record < records.size(); ++record) {
      if (is_earlier(replays[record].symptom, replays[first].symptom)) first = record;
    }
    // An argument of the wrong sort, or a missing return, explains all that follows.
    Fault cause = records.empty() || run.fault.call != trace::kNoCall
                      ? Fault()
                      : blame(evidence, board, check.labels, records[first], replays[first]);
    if (cause.text.empty() && !run.fault) cause = first_wrong_square(evidence, check);
    run.fault = explained(run.fault, cause);
    if (right || !has_answer) {
      check.outcome = Report::Outcome::Wrong;
      check.summary = run.fault.text;
    }
    check.complete = check.closed = false;
  }

  const bool seen = !records.empty() && (records[0].leaps > 0 || run.fault);
  run.trail = seen ? std::move(replays[0].trail) : printed_trail(evidence, check);
  if (seen && check.complete) {
    // The last step shows the answer, even if the search ran on unrecorded, or cleared its board.
    const auto offset = static_cast<int>(run.trail.nodes.size());
    for (const Square square : check.squares) {
      const auto node = static_cast<int>(run.trail.nodes.size());
      run.trail.nodes.push_back({square, node == offset ? Trail::kEmpty : node - 1});
    }
    run.trail.changes.push_back({evidence.trace.last_step(), static_cast<int>(run.trail.nodes.size()) - 1});
  }
  return run;
}

}  // namespace tt::knight
