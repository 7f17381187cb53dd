#include "judge/knight/reading/checker.h"

#include <algorithm>
#include <map>
#include <set>

#include "judge/knight/reading/forms.h"
#include "judge/knight/reading/verdict.h"
#include "paste/output.h"
#include "paste/scan.h"
#include "puzzles/knight/interface/settings.h"

namespace tt::knight {
namespace {

using namespace reading;

std::string size_setting(const Board& board) { return cat(board.width, 'x', board.height); }

/// A value for `board`, if the first or last lines say "5x5", "n = 5" or "size: 5".
std::string stated_size(std::string_view text) {
  constexpr std::size_t kReach = 400;
  text = trim(text);
  const std::string ends =
      lower(cat(text.substr(0, kReach), '\n', text.substr(text.size() - std::min(text.size(), kReach))));
  const auto take_gap = [](std::string_view& rest) {
    paste::take_while(rest, [](char c) { return std::string_view(" :=?").contains(c); });
  };
  std::string size;
  for (std::string_view rest = ends; !rest.empty() && size.empty();) {
    const std::string_view word = paste::take_while(rest, is_letter);
    std::string_view after = rest;
    if (paste::is_among(word, "n size")) take_gap(after);
    const std::string_view width = paste::take_while(after, is_digit);
    paste::take(rest, width.empty() && word.empty() ? 1 : after.data() - rest.data());
    paste::take_prefix(after, " ");
    const bool times = paste::take_prefix(after, "x") || paste::take_prefix(after, "×");
    paste::take_prefix(after, " ");
    const std::string_view height = times                             ? paste::take_while(after, is_digit)
                                    : paste::is_among(word, "n size") ? width
                                                                      : "";
    if (parse_integer(width).value_or(0) > 0 && parse_integer(height).value_or(0) > 0 &&
        width.size() + height.size() < 7)
      size = cat(width, 'x', height);
  }
  return size;
}

/// A program's other lines are few, or else repeat. Those of prose and source code are many, and all different.
bool accounts_for(const Judge& judge, const Printout& printout) {
  const Candidate& best = judge.best();
  const Replay& replay = judge.replay();
  if (best.visits.empty() && !best.log) return false;
  const std::vector<bool> used = lines_used(best, printout);
  std::map<std::uint32_t, int> uses;
  std::int64_t words = 0;
  std::int64_t unread = 0;
  for (int line = 0; line < printout.line_count(); ++line) {
    const Line& content = printout.lines[line];
    if (!used[line] && content.word_count > 0) ++uses[content.wording];
    used[line] ? words += content.word_count : unread += content.token_count;
  }
  const auto strays = std::ranges::count_if(uses, [](const auto& use) { return use.second == 1; });
  if (best.log || (replay.is_sound() && replay.visits > 5)) return strays <= 12 + replay.visits;
  return strays <= (replay.visits > 2 ? 6 : 2) && words <= (replay.is_sound() ? 30 : 6) * std::int64_t{replay.visits} &&
         unread <= 12 + 2 * std::max<std::int64_t>(replay.visits, best.is_grid() ? replay.board.area() : 0);
}

/// The start of a very large grid has few legal moves, but its numbers all differ. Those of a loop do not.
bool is_repetitive(const Printout& printout) {
  std::set<std::pair<int, int>> different;
  for (const Token& token : printout.tokens) {
    different.emplace(token.value, token.rank);
    if (different.size() > 400) return false;
  }
  return different.size() > 1 || printout.tokens.empty();
}

Result<TourCheck> without_moves(const Settings& settings) {
  TourCheck check;
  TT_TRY(check.board, read_board(settings));
  check.summary = tr("There are no moves yet.");
  return check;
}

Refusal no_tour(const paste::Output& output, const Judge& judge, bool denies) {
  if (judge.flaw()) return output.refusal(judge.flaw()->message);
  if (!denies) {
    return output.refusal(
        tr("This text holds no tour. Give a numbered grid, squares such as a1 c2, pairs such as (0,0) (2,1), or square "
           "numbers."));
  }
  Refusal refusal =
      output.refusal(tr("This text holds no tour. It says that there is none: set board to have that checked."));
  for (const int side : {3, 4, 5, 8}) {
    refusal.choices.push_back(
        {tr("Check on {size}", size_text({side, side})), {{"board", size_setting({side, side})}}});
  }
  return refusal;
}

Reading<TourCheck> check_output(const paste::Output& output, const Settings& settings) {
  TT_TRY(Judge judge, Judge::from(settings));
  const Board* const given = judge.given_board();
  const Printout printout(output.text,
                          given != nullptr ? static_cast<int>(file_label(given->width, Labels::Algebraic).size()) : 3);
  read_grids(printout, judge);
  read_lists(printout, judge);
  const Replay& replay = judge.replay();
  const bool is_grid = judge.best().is_grid();
  const bool denies = !replay.is_tour() && !output.denial().empty();
  const bool flawed = judge.flaw() && !replay.is_tour() && (is_grid ? replay.faulty : !replay.is_sound());
  // "No solution from (0, 0)" has a square, but is no walk.
  const bool read = accounts_for(judge, printout) && !flawed && (output.code == SourceCode::None || replay.leaps > 5) &&
                    !(denies && replay.visits < 3 && replay.faulty);
  if (!output.is_whole() && !(read && !is_grid && replay.faulty) && !is_repetitive(printout)) return TourCheck();

  if (const std::string size =
          given == nullptr && !replay.is_tour() && !(read && is_grid) ? stated_size(output.text) : "";
      !size.empty() && (read || denies)) {
    Settings sized = settings;
    sized.set("board", size);
    if (auto check = check_output(output, sized); check && (check->legal() || replay.faulty)) {
      check->assumed.set("board", size);
      return check;
    }
  }
  const bool is_blank = trim(output.text).empty() && output.crash.empty() && output.code == SourceCode::None;
  if (!read && !is_blank && !(denies && given != nullptr && printout.line_count() <= 12)) {
    return std::unexpected(no_tour(output, judge, denies && printout.line_count() <= 12));
  }
  const Board& board = replay.board;
  if (read && given != nullptr && (board.width != given->width || board.height != given->height)) {
    Refusal refusal(
        Error{.message = tr("The grid is {found}, but the board is {size}.", size_text(board), size_text(*given))});
    refusal.choices.push_back({tr("Check on {size}", size_text(board)), {{"board", size_setting(board)}}});
    return std::unexpected(std::move(refusal));
  }
  TT_TRY(TourCheck check, read ? verdict_of(judge, printout, settings) : without_moves(settings));
  if (given == nullptr) check.assumed.set("board", size_setting(check.board));
  if (!check.board.holes.empty() && settings.text("holes").empty())
    check.assumed.set("holes", squares_text(check.board.holes));
  if (read && given == nullptr && !is_grid && !check.complete && check.legal()) {
    check.notes.doubts.push_back(
        tr("The text does not give the board, so the smallest that holds its squares was assumed."));
    if (board.width <= 8 && board.height <= 8 && board.area() < 64)
      check.notes.choices.push_back({tr("Check on {size}", size_text({})), {{"board", "8x8"}}});
  }
  check.claims_none = denies && check.legal();
  const auto& first = check.log.empty() ? std::nullopt : std::optional(check.log[0].square);
  if (check.claims_none && !judge.start() && (first || !check.squares.empty())) {
    check.assumed.set("start", square_name(first ? *first : check.squares[0]));
  }
  output.annotate(check);
  if (!output.crash.empty() && !check.complete) check.outcome = Report::Outcome::Wrong;
  // The start of a long list may fill a smaller board.
  if (!output.is_whole() && check.legal() && std::ssize(printout.tokens) < 10 * std::ssize(check.squares))
    return TourCheck();
  return check;
}

}  // namespace

Reading<TourCheck> check_tour(Settings settings) {
  TT_ENSURE(settings.allow_megabytes("moves", hamilton::kMostMovesMegabytes));
  std::string text = settings.take("moves");
  return paste::check_until_settled(std::move(text), {},
                                    [&](const paste::Output& output) { return check_output(output, settings); });
}

void settle_claim(const Puzzle& question, hamilton::Verdict verdict, TourCheck& check) {
  const std::string size = size_text(question.board);
  const std::string start = question.prefix.empty() ? "" : square_name(question.prefix[0]);
  const std::string claim = question.closed ? tr("This says that the {size} board has no closed tour.", size)
                            : question.end  ? tr("This says that the {size} board has no tour with these ends.", size)
                            : !start.empty()
                                ? tr("This says that the {size} board has no tour from {start}.", size, start)
                                : tr("This says that the {size} board has no tour.", size);
  paste::settle_claim(
      claim,
      verdict == hamilton::Verdict::Unknown ? std::nullopt : std::optional(verdict == hamilton::Verdict::Impossible),
      static_cast<int>(check.log.empty() ? check.squares.size() : check.log.size()), check);
  if (check.fault && start.empty() && !question.closed) {
    check.notes.doubts.push_back(tr("Any start was allowed. If the program tried only one square, set start to it."));
  }
}

}  // namespace tt::knight
