#include "judge/hanoi/reading/checker.h"

#include <algorithm>

#include "judge/hanoi/reading/task.h"
#include "paste/output.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/hanoi/rules/moves_setting.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::hanoi {
namespace {

using reading::Transcript;

/// Pegs' contents may begin after the first move, so once the start is settled they must be read with that in mind.
Result<void> align_with_start(const Puzzle& puzzle, const std::string& text, Transcript& transcript) {
  if (transcript.start.empty() || transcript.start == puzzle.start) return {};
  if (transcript.start.size() == puzzle.start.size()) {
    TT_TRY(transcript, reading::read_transcript(text, {.pegs = puzzle.pegs, .start = puzzle.start}));
    return {};
  }
  transcript.moves.clear();
  transcript.lines.clear();
  transcript.breakdown =
      trn("The pegs hold {n} disc, but the puzzle has {discs}.", "The pegs hold {n} discs, but the puzzle has {discs}.",
          transcript.start.size(), puzzle.discs());
  return {};
}

void replay(Transcript& transcript, Check& check) {
  const Puzzle& puzzle = check.puzzle;
  for (int disc = 0; disc < puzzle.discs(); ++disc) check.disc_numbers.push_back(transcript.first_disc + disc);
  if (transcript.counts_down) {
    std::ranges::reverse(check.disc_numbers);
    check.notes.doubts.push_back(tr("The discs seem to be numbered from the largest, and were read so."));
  }
  check.moves = MoveList(puzzle.start);
  std::string why = transcript.breakdown;
  for (const Move move : transcript.moves) {
    if (!is_legal(puzzle.rule, check.moves.last_position(), move)) {
      why = why_illegal(puzzle, check.moves.last_position(), move, check.disc_numbers);
      check.refused = move;
      break;
    }
    check.moves.add(move);
  }
  const int made = check.moves.size();
  check.lines = std::move(transcript.lines);
  if (!why.empty()) check.fault = paste::blame(made + 1, made < std::ssize(check.lines) ? check.lines[made] : 0, why);
  check.lines.resize(std::min<std::size_t>(check.lines.size(), made));
}

/// Whether the first moves of a text far past the limit only go round in circles.
bool is_endless(const Check& check, double share) {
  const std::vector<Move>& moves = check.moves.moves();
  if (check.fault || static_cast<double>(moves.size()) < 1.2 * share * reading::kMostMoves) return false;
  std::size_t positions = 1;
  for (int disc = std::ranges::max(moves, {}, &Move::disc).disc; disc > 0 && positions < moves.size(); --disc)
    positions *= check.puzzle.pegs;
  return positions < moves.size();
}

Reading<Check> check_output(const paste::Output& output, const Settings& settings, const reading::Known& known) {
  TT_TRY(Transcript transcript, reading::read_transcript(output.text, known));
  const bool too_few = output.code != SourceCode::None && transcript.moves.size() < 3;
  if (too_few || (transcript.moves.empty() && transcript.breakdown.empty() && transcript.start.empty())) {
    const bool silent = trim(output.text).empty() ? settings.text("discs").empty() : !transcript.ignored.empty();
    if (output.code != SourceCode::None || !output.crash.empty() || (silent && settings.text("discs") != "0")) {
      return std::unexpected(output.refusal(tr(
          "This text holds no moves. Give moves such as “a -> b”, “Move disc 1 from A to C”, “1 3” or [('a','b')], or "
          "the pegs' contents after each move, such as [3, 2] [] [1].")));
    }
  }
  Check check;
  check.notes = std::move(transcript.notes);
  check.ignored = std::move(transcript.ignored);
  TT_ENSURE(reading::work_out_task(settings, !output.crash.empty(), transcript, check));
  TT_ENSURE(align_with_start(check.puzzle, output.text, transcript));
  replay(transcript, check);
  if (!output.is_whole() && is_endless(check, output.share)) {
    return limit_error(
        paste::followed_by(tr("These moves go round in circles."), reading::too_many_moves().error().message));
  }
  check.solved = check.legal() && check.moves.last_position() == check.puzzle.goal;
  output.annotate(check);
  compare_with(Solution(check.puzzle), check);
  if (!output.crash.empty() && !check.solved) check.outcome = Report::Outcome::Wrong;
  if (!output.is_whole() && check.legal()) check.outcome = Report::Outcome::Unfinished;
  return check;
}

}  // namespace

Reading<Check> check_program(Settings settings) {
  TT_ENSURE(resolve_seed(settings));
  TT_TRY(const reading::Known known, reading::known_from(settings));
  TT_ENSURE(settings.allow_megabytes("moves", reading::kMostMegabytes));
  std::string text = settings.take("moves");
  return paste::check_until_settled(std::move(text), known.names,
                                    [&](const paste::Output& output) { return check_output(output, settings, known); });
}

Result<Settings> with_plain_moves(Settings settings) {
  TT_TRY(const Puzzle puzzle, read_puzzle(settings));
  const std::string_view text = settings.text("moves");
  if (text.size() <= reading::kMostMoves && parse_moves_setting(puzzle, text)) return settings;
  Settings task{{"discs", cat(puzzle.discs())},
                {"pegs", cat(puzzle.pegs)},
                {"names", list_text(puzzle.names)},
                {"from", position_setting(puzzle.start, puzzle.names)},
                {"to", position_setting(puzzle.goal, puzzle.names)},
                {"rule", std::string(settings.text("rule"))}};
  task.set("moves", settings.take("moves"));
  TT_TRY(const Check check, check_program(std::move(task)));
  if (check.fault) return illegal_moves(check.fault->step, check.fault->text);
  settings.set("moves", moves_setting(puzzle, check.moves.moves()));
  return settings;
}

}  // namespace tt::hanoi
