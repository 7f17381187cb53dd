#include "judge/knight/reading/checker.h"

#include <algorithm>
#include <map>
#include <set>

#include "judge/knight/reading/verdict.h"
#include "judge/pick.h"
#include "paste/arbiter.h"
#include "paste/output.h"
#include "paste/scan.h"
#include "paste/tokens.h"
#include "puzzles/knight/interface/settings.h"

namespace tt::knight {
namespace {

using namespace reading;
using hamilton::NamedQuestion;

struct NotationRow {
  /// The value of `reading` that picks it.
  std::string_view name;
  Answers (*read)(const Printout& printout, const Question& question);
};
constexpr NotationRow kNotations[] = {{"grid", read_grids},
                                      {"squares", read_names},
                                      {"pairs", read_pairs},
                                      {"numbers", read_numbers},
                                      {"flat-grid", read_flat_grid}};

struct Found : Answers {
  const NotationRow* notation = nullptr;

  std::size_t size() const {
    return std::ranges::max(all, {}, [](const Answer& answer) { return answer.visits.size(); }).visits.size();
  }
  bool is_coherent() const { return size() > 2 && std::ranges::any_of(all, &Answer::is_coherent); }
};

Choice size_choice(const Board& board) {
  return {tr("Check on {size}", size_text(board)),
          settings_schema().encode(options_of(BoardSource{Size{board.width, board.height}}))};
}

/// The size, if the first or last lines say "5x5", "n = 5" or "size: 5".
std::optional<Size> stated_size(std::string_view text) {
  constexpr std::size_t kReach = 400;
  using Kind = paste::Token::Kind;
  text = trim(text);
  const std::string ends =
      cat(text.substr(0, kReach), '\n', text.substr(text.size() - std::min(text.size(), kReach)), " . .");
  paste::Tokens tokens;
  paste::tokenise(ends, tokens);
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    Size size{0, 0};
    const std::string_view word = tokens[at].text;
    if (tokens[at].kind == Kind::Measure && (word.contains('x') || word.contains("×"))) {
      size = {tokens[at].value,
              static_cast<int>(parse_integer(word.substr(word.find_last_not_of("0123456789") + 1)).value_or(0))};
    } else if (paste::is_among(tokens[at + 1].text, "x × by")) {
      size = {tokens[at].value, tokens[at + 2].value};
    } else if (paste::is_among(word, "n size")) {
      const paste::Token& side = tokens[at + (tokens[at + 1].symbol == 0 ? 1 : 2)];
      if (side.kind == Kind::Number && !paste::is_among((&side)[&side == &tokens.back() ? 0 : 1].text, "x × by"))
        size = {side.value, side.value};
    }
    if (std::min(size.width, size.height) > 0 && std::max(size.width, size.height) < 1000) return size;
  }
  return std::nullopt;
}

/// The start of a very large grid has few legal moves, but its numbers all differ. Those of a loop do not.
bool is_repetitive(const Printout& printout) {
  std::set<std::pair<int, int>> different;
  for (const Mark& mark : printout.marks) {
    different.emplace(mark.value, mark.rank);
    if (different.size() > 400) return false;
  }
  return different.size() > 1 || printout.marks.empty();
}

class Checker {
 public:
  Checker(const paste::Output& output, const Options& options, Question question)
      : output_(output),
        options_(options),
        question_(std::move(question)),
        given_(question_.given_board()),
        printout_(output.text,
                  given_ != nullptr ? static_cast<int>(file_label(given_->width, Labels::Algebraic).size()) : 3) {}

  Reading<TourCheck> run() {
    const std::vector<Found> readings = find_readings();
    // More of a long text must be read before it can be refused, or a grid be judged.
    if (!output_.is_whole() && (readings.empty() || readings[0].all[0].is_grid()) && !is_repetitive(printout_))
      return TourCheck();
    if (readings.empty()) return check_without_moves();
    paste::Arbiter<TourCheck> arbiter(picked_reading(options_));
    std::string doubt = tr("The numbers can be read in ways that give different verdicts.");
    for (const Found& found : readings) {
      TT_TRY(TourCheck check, check_found(found));
      if (readings.size() > 1 || !found.doubt) {
        const std::string label = tr("Read as {format}", check.reading);
        arbiter.accept(reading_choice(found.notation->name, label), std::move(check));
        continue;
      }
      arbiter.accept(reading_choice("skip", tr("Leave such lines out")), std::move(check));
      question_.takes_doubtful_lines = true;
      const Found with{found.notation->read(printout_, question_)};
      if (auto other = with.all.empty() ? Reading<TourCheck>(std::unexpect) : check_found(with))
        arbiter.accept(reading_choice("all", tr("Read such lines as moves")), std::move(*other));
      doubt = paste::doubt_about_line(printout_.lines[*found.doubt].number, printout_.lines[*found.doubt].text);
    }
    return arbiter.decide(doubt);
  }

  bool denies() const { return !output_.denial().empty(); }

 private:
  /// A notation that takes much less of the text than another is no rival to it, and nor is one whose steps are
  /// seldom leaps. Two that take different lines are two answers.
  std::vector<Found> find_readings() {
    std::vector<Found> found;
    std::size_t longest = 0;
    for (const NotationRow& notation : kNotations) {
      Found next{notation.read(printout_, question_), &notation};
      if (next.flaw && !flaw_) flaw_ = next.flaw;
      if (next.all.empty() || (next.flaw && next.all[0].count_legal({}) < next.all[0].board.square_count())) continue;
      longest = std::max(longest, next.size());
      found.push_back(std::move(next));
    }
    std::erase_if(found, [&](const Found& one) { return 2 * one.size() < longest; });
    if (flaw_ || std::ranges::any_of(found, &Found::is_coherent)) {
      std::erase_if(found, std::not_fn(&Found::is_coherent));
    } else if (found.size() > 1) {
      found.resize(1);
    }
    for (std::size_t index = found.size(); index-- > 1;) {
      const std::vector<bool> used = lines_used(found[0]);
      const Found& other = found[index];
      const bool is_apart = std::ranges::none_of(other.lines, [&](int line) { return used[line]; });
      if (is_apart) {
        found[0].all.insert(found[0].all.end(), other.all.begin(), other.all.end());
        found[0].lines.insert(found[0].lines.end(), other.lines.begin(), other.lines.end());
        found[0].doubt.reset();
      }
      // Any grid is a list of numbers too, but not the other way round.
      if (is_apart || found[0].all[0].is_grid()) found.erase(found.begin() + static_cast<std::ptrdiff_t>(index));
    }
    std::erase_if(found, [&](const Found& one) { return !is_accounted_for(one); });
    return found;
  }

  std::vector<bool> lines_used(const Answers& answers) const {
    std::vector<bool> used(printout_.lines.size());
    for (const int line : answers.lines) used[line] = true;
    return used;
  }

  /// A program's other lines are few, or else repeat. Those of prose and source code are many, and all different.
  bool is_accounted_for(const Found& found) const {
    const std::vector<bool> used = lines_used(found);
    const auto visits = static_cast<std::int64_t>(found.size());
    std::map<std::uint32_t, int> uses;
    std::int64_t words = 0;
    std::int64_t unread = 0;
    for (int line = 0; line < printout_.line_count(); ++line) {
      const Line& content = printout_.lines[line];
      if (!used[line] && content.word_count > 0) ++uses[content.wording];
      used[line] ? words += content.word_count : unread += content.mark_count;
    }
    const auto strays = std::ranges::count_if(uses, [](const auto& use) { return use.second == 1; });
    if (found.is_coherent() && (visits > 6 || found.all[0].log)) return strays <= 12 + visits;
    // "No solution from (0, 0)" has a square, but is no walk.
    const bool is_claim = denies() && visits < 3 && found.all[0].count_legal(question_.start) < visits;
    if (output_.code != SourceCode::None || is_claim) return false;
    return strays <= (found.is_coherent() ? 6 : 2) && words <= (found.is_coherent() ? 30 : 6) * visits &&
           unread <= 12 + 2 * visits;
  }

  Reading<TourCheck> check_answer(const Answer& answer) const {
    const Board& board = answer.board;
    if (given_ != nullptr && (board.width != given_->width || board.height != given_->height)) {
      Refusal refusal(
          Error{.message = tr("The grid is {found}, but the board is {size}.", size_text(board), size_text(*given_))});
      refusal.choices.push_back(size_choice(board));
      return std::unexpected(std::move(refusal));
    }
    TT_TRY(TourCheck check, verdict_of(answer, printout_, options_.get<NamedQuestion>(), question_.labels));
    if (given_ == nullptr && !answer.is_grid() && !check.complete && check.legal()) {
      check.notes.doubts.push_back(
          tr("The text does not give the board, so the smallest that holds its squares was assumed."));
      const int side = std::max({board.width, board.height, board.area() < 64 ? 8 : board.width + 1});
      check.notes.choices.push_back(size_choice({side, side}));
    }
    return check;
  }

  Reading<TourCheck> check_found(const Answers& answers) const {
    TT_TRY(TourCheck check, paste::judge_each(answers.all.size(), 0,
                                              [&](std::size_t index) { return check_answer(answers.all[index]); }));
    const std::vector<bool> used = lines_used(answers);
    for (int line = 0; line < printout_.line_count() && check.ignored.size() < paste::kMostIgnored; ++line) {
      if (!used[line]) check.ignored.emplace_back(printout_.lines[line].text);
    }
    // The start of a long list may fill a smaller board.
    if (!output_.is_whole() && check.legal()) return TourCheck();
    return finish(std::move(check));
  }

  Reading<TourCheck> check_without_moves() const {
    const bool is_blank = trim(output_.text).empty() && output_.crash.empty() && output_.code == SourceCode::None;
    const bool claims = denies() && printout_.line_count() <= 12;
    if (is_blank || (claims && given_ != nullptr)) {
      TourCheck check;
      TT_TRY(check.board, board_of(options_.get<BoardSource>()));
      check.summary = tr("There are no moves yet.");
      return finish(std::move(check));
    }
    if (flaw_) return std::unexpected(output_.refusal(flaw_->message));
    Refusal refusal = output_.refusal(
        claims ? tr("This text holds no tour. It says that there is none: set board to have that checked.")
               : tr("This text holds no tour. Give a numbered grid, squares such as a1 c2, pairs such as (0,0) (2,1), "
                    "or square "
                    "numbers."));
    for (const int side : {3, 4, 5, 8}) {
      if (claims) refusal.choices.push_back(size_choice({side, side}));
    }
    return std::unexpected(std::move(refusal));
  }

  TourCheck finish(TourCheck check) const {
    BoardSource board;
    NamedQuestion ends;
    if (given_ == nullptr) board.size = Size{check.board.width, check.board.height};
    if (!check.board.holes.empty() && options_.get<BoardSource>().holes.blank())
      board.holes = squares_text(check.board.holes);
    check.claims_none = denies() && check.legal() && !check.complete;
    if (check.claims_none && !question_.start && (!check.log.empty() || !check.squares.empty())) {
      ends.start = square_name(check.log.empty() ? check.squares[0] : check.log[0].square);
    }
    check.assumed = settings_schema().encode(options_of(board, ends));
    output_.annotate(check);
    if (!output_.crash.empty() && !check.complete) check.outcome = Report::Outcome::Wrong;
    return check;
  }

  const paste::Output& output_;
  const Options& options_;
  Question question_;
  const Board* given_;
  Printout printout_;
  std::optional<Error> flaw_;
};

Reading<TourCheck> check_output(const paste::Output& output, const Options& options) {
  const auto start = parse_square(trim(options.get<NamedQuestion>().start));
  TT_TRY(const Question question,
         Question::from(options.get<BoardSource>(), start, options.get<Style>().labels.value_or(Labels::Algebraic)));
  Reading<TourCheck> check = Checker(output, options, question).run();
  const auto size = question.given_board() == nullptr ? stated_size(output.text) : std::nullopt;
  if (!size || (check && check->complete)) return check;
  // A size that the text states holds, unless a legal walk leaves it.
  Options sized = options;
  sized.edit<BoardSource>().size = size;
  auto on_stated = check_output(output, sized);
  if (!on_stated || (!on_stated->legal() && check && check->legal())) return check;
  TT_TRY(Options assumed, settings_schema().decode(on_stated->assumed));
  assumed.edit<BoardSource>().size = size;
  on_stated->assumed = settings_schema().encode(assumed);
  return on_stated;
}

}  // namespace

Reading<TourCheck> check_tour(Settings settings) {
  TT_TRY(Options options, settings_schema().decode(settings_schema().known(std::exchange(settings, {}))));
  std::string text = options.edit<Activity>().moves.take();
  TT_ENSURE(allow_megabytes("moves", text, hamilton::kMostMovesMegabytes));
  return paste::check_until_settled(std::move(text), {},
                                    [&](const paste::Output& output) { return check_output(output, options); });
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
    check.notes.choices.push_back(
        {tr("Check from {square}", square_name({})),
         settings_schema().change_of<&hamilton::NamedQuestion::start>(square_name({})).values});
  }
}

}  // namespace tt::knight
