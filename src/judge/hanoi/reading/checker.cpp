#include "judge/hanoi/reading/checker.h"

#include <algorithm>

#include "judge/hanoi/reading/task.h"
#include "judge/pick.h"
#include "paste/arbiter.h"
#include "paste/output.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/hanoi/rules/moves_setting.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::hanoi {
namespace {

using reading::Transcript;

/// The question that leaves nothing open.
Question question_of(const Puzzle& puzzle) {
  return {.discs = puzzle.discs(),
          .pegs = puzzle.pegs,
          .rule = puzzle.rule,
          .from = position_setting(puzzle.start, puzzle.names),
          .to = position_setting(puzzle.goal, puzzle.names),
          .names = puzzle.names};
}

/// Pegs' contents may begin after the first move, so once the start is settled they must be read with that in mind.
Result<void> align_with_start(const Puzzle& puzzle, const std::string& text, Transcript& transcript) {
  if (transcript.start.empty() || transcript.start == puzzle.start) return {};
  if (transcript.start.size() == puzzle.start.size()) {
    TT_TRY(reading::Transcripts again, reading::read_transcripts(text, {.pegs = puzzle.pegs, .start = puzzle.start}));
    transcript = std::move(again.answers[0]);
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
    check.notes.remarks.push_back(tr("The discs seem to be numbered from the largest, and were read so."));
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

Reading<Check> check_answer(const paste::Output& output, const Question& question, Transcript transcript) {
  Check check;
  if (const int pegs = transcript.pegs_named; pegs > 0) {
    check.notes.choices.push_back({trn("Check with {n} peg", "Check with {n} pegs", pegs),
                                   settings_schema().change_of<&Question::pegs>(cat(pegs)).values});
  }
  TT_ENSURE(reading::work_out_task(question, !output.crash.empty(), transcript, check));
  TT_ENSURE(align_with_start(check.puzzle, output.text, transcript));
  replay(transcript, check);
  if (!output.is_whole() && is_endless(check, output.share)) {
    return limit_error(
        paste::followed_by(tr("These moves go round in circles."), reading::too_many_moves().error().message));
  }
  check.solved = check.legal() && check.moves.last_position() == check.puzzle.goal;
  compare_with(Solution(check.puzzle), check);
  if (!output.crash.empty() && !check.solved) check.outcome = Report::Outcome::Wrong;
  if (!output.is_whole() && check.legal()) check.outcome = Report::Outcome::Unfinished;
  return check;
}

Reading<Check> check_answers(const paste::Output& output, const Question& question, reading::Transcripts read) {
  std::vector<Transcript>& answers = read.answers;
  const Transcript& last = answers.back();
  const bool too_few = output.code != SourceCode::None && last.moves.size() < 3;
  if (too_few || (last.moves.empty() && last.breakdown.empty() && last.start.empty())) {
    const bool silent = trim(output.text).empty() ? !question.discs : !read.ignored.empty();
    if (output.code != SourceCode::None || !output.crash.empty() || (silent && question.discs != 0)) {
      return std::unexpected(output.refusal(tr(
          "This text holds no moves. Give moves such as “a -> b”, “Move disc 1 from A to C”, “1 3” or [('a','b')], or "
          "the pegs' contents after each move, such as [3, 2] [] [1].")));
    }
  }
  TT_TRY(Check check, paste::judge_each(answers.size(), answers.size() - 1, [&](std::size_t index) {
           return check_answer(output, question, answers.size() == 1 ? std::move(answers[0]) : answers[index]);
         }));
  check.ignored = std::move(read.ignored);
  output.annotate(check);
  return check;
}

Reading<Check> check_output(const paste::Output& output, const Options& options, reading::Known known) {
  const Question& question = options.get<Question>();
  TT_TRY(reading::Transcripts without, reading::read_transcripts(output.text, known));
  const auto doubt = without.doubt;
  TT_TRY(Check check, check_answers(output, question, std::move(without)));
  if (!doubt) return check;
  const Choice leave_out = reading_choice("skip", tr("Leave such lines out"));
  if (doubt->unreadable) {
    if (leave_out.settings == picked_reading(options)) return check;
    return std::unexpected(
        paste::question(tr("Line {line}, {text}, stands among the moves, but could not be read as one.",
                           cat(doubt->line), in_quotes(doubt->text)),
                        {leave_out}));
  }
  known.takes_doubtful_lines = true;
  TT_TRY(reading::Transcripts with, reading::read_transcripts(output.text, known));
  TT_TRY(Check other, check_answers(output, question, std::move(with)));
  paste::Arbiter<Check> arbiter(picked_reading(options));
  arbiter.accept(leave_out, std::move(check));
  arbiter.accept(reading_choice("all", tr("Read such lines as moves")), std::move(other));
  return arbiter.decide(paste::doubt_about_line(doubt->line, doubt->text));
}

Reading<Check> check_paste(Options options) {
  Question& question = options.edit<Question>();
  if (question.seed && question.from.empty()) {
    TT_TRY(const Puzzle drawn, puzzle_of(question));
    question = question_of(drawn);
  }
  TT_TRY(const reading::Known known, reading::known_from(question));
  std::string text = options.edit<Activity>().moves.take();
  TT_ENSURE(allow_megabytes("moves", text, reading::kMostMegabytes));
  return paste::check_until_settled(std::move(text), known.names,
                                    [&](const paste::Output& output) { return check_output(output, options, known); });
}

}  // namespace

Reading<Check> check_program(Settings settings) {
  TT_TRY(Options options, settings_schema().decode(settings_schema().known(std::exchange(settings, {}))));
  return check_paste(std::move(options));
}

Result<Settings> with_plain_moves(Settings settings) {
  TT_TRY(Options options, settings_schema().decode(settings_schema().known(settings)));
  TT_TRY(const Puzzle puzzle, puzzle_of(options.get<Question>()));
  const std::string_view text = options.get<Activity>().moves.trimmed();
  if (text.size() <= reading::kMostMoves && parse_moves_setting(puzzle, text)) return settings;
  options.edit<Question>() = question_of(puzzle);
  TT_TRY(const Check check, check_paste(std::move(options)));
  if (check.fault) return illegal_moves(check.fault->step, check.fault->text);
  return settings_schema()
      .change_of<&Activity::moves>(moves_setting(puzzle, check.moves.moves()))
      .applied_to(std::move(settings));
}

}  // namespace tt::hanoi
