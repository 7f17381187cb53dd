#include "judge/knight/mistakes/examiner.h"

#include <algorithm>

#include "base/sentence.h"
#include "hamilton/named_question.h"
#include "judge/program/counts.h"
#include "judge/program/verdict.h"
#include "puzzles/knight/rules/notation.h"

namespace tt::knight::mistakes {
namespace {

using namespace trace;
using hamilton::NamedQuestion;

Options without_ends(Options question) {
  question.edit<NamedQuestion>().start.clear();
  question.edit<NamedQuestion>().end.clear();
  return question;
}

bool is_right(const Reading<TourCheck>& check) { return check && check->outcome == Report::Outcome::Right; }

}  // namespace

BoardExaminer::BoardExaminer(const Evidence& evidence, const Brief& brief, Options question,
                             const CheckText<TourCheck>& check_text, const CountTours& count_tours)
    : evidence_(evidence),
      question_(std::move(question)),
      check_text_(check_text),
      count_tours_(count_tours),
      asked_(*board_of(question_.get<BoardSource>())),
      size_is_open_(!question_.get<BoardSource>().size && asked_.holes.empty()),
      own_board_(asked_),
      knows_own_board_(!size_is_open_ || (brief.made_up_input && evidence.recording.read)) {
  const std::vector<int>& grid = evidence.recording.grid;
  if (grid.size() != 2 || std::ranges::min(grid) < 3 || std::ranges::max(grid) > 1000 || !asked_.holes.empty()) return;
  const bool is_turned = grid[0] == asked_.width && grid[1] == asked_.height;
  // A grid may have a margin, so it is taken for the board only if its first row or column is used.
  const auto uses_edge = [&](const Change& change) {
    return change.row != kNoValue && (evidence.integer(change.row) == 0 || evidence.integer(change.key) == 0);
  };
  const bool has_margin = std::ranges::none_of(evidence.recording.changes, uses_edge);
  if (is_turned || (has_margin && !size_is_open_)) return;
  own_board_.height = grid[0];
  own_board_.width = grid[1];
  knows_own_board_ = !has_margin;
}

Options BoardExaminer::own_question() const {
  Options question = question_;
  question.edit<BoardSource>().size = Size{own_board_.width, own_board_.height};
  return question;
}

Examined BoardExaminer::add(Reading<TourCheck> check) {
  if (check && size_is_open_) check->assumed.set("board", cat(check->board.width, 'x', check->board.height));
  return checks.add(std::move(check), [](const TourCheck& one) { return static_cast<int>(one.squares.size()); });
}

Reading<TourCheck> BoardExaminer::check_any_way_up(const Options& question, const std::string& text) const {
  Reading<TourCheck> check = check_text_(question, text);
  const NamedQuestion& ends = question.get<NamedQuestion>();
  const bool has_ends = !ends.start.empty() || !ends.end.empty();
  if (is_right(check) || !asked_.holes.empty() || (!has_ends && asked_.width == asked_.height)) return check;
  Options free = without_ends(question);
  free.edit<BoardSource>().size.reset();
  const Reading<TourCheck> tour = check_text_(free, text);
  // A square that is printed by its name is that square.
  if (!tour || !tour->complete || text.contains(square_name(tour->squares[0]))) return check;
  const int top = tour->board.height - 1;
  for (const bool turned : {false, true}) {
    for (const bool from_bottom : {true, false}) {
      std::vector<Square> squares;
      for (const auto [x, y] : tour->squares) {
        const auto [row, column] = turned ? std::pair(x, top - y) : std::pair(top - y, x);
        const int height = turned ? tour->board.width : tour->board.height;
        squares.push_back({column, from_bottom ? row : height - 1 - row});
      }
      if (auto other = check_text_(question, squares_text(squares)); is_right(other)) return other;
    }
  }
  return check;
}

Examined BoardExaminer::check(const std::string& text) {
  Reading<TourCheck> check = check_any_way_up(question_, text);
  Options question = question_;
  if (size_is_open_ && knows_own_board_ && !is_right(check)) {
    question = own_question();
    if (auto own = check_any_way_up(question, text); own || !check) check = std::move(own);
  }
  const bool denies_wrongly = check && check->claims_none && check->outcome == Report::Outcome::Wrong;
  const std::optional<Square> start =
      denies_wrongly && question.get<NamedQuestion>().start.empty() ? own_start() : std::nullopt;
  if (!start || check->board != own_board_) return add(std::move(check));
  // A search from one square that rightly fails has found no tour, and has made no mistake.
  question.edit<NamedQuestion>().start = square_name(*start);
  if (auto from_start = check_text_(question, text); is_right(from_start)) {
    check = std::move(from_start);
    check->outcome = Report::Outcome::Unfinished;
    check->summary = then(check->summary, tr("Other squares have a tour, so start from another."));
  }
  return add(std::move(check));
}

Examined BoardExaminer::check_at_own_size(const std::string& text, CallId /*call*/) {
  if (size_is_open_ || !asked_.holes.empty()) return {};
  Options question = without_ends(own_question());
  if (own_board_ != asked_) return add(check_text_(question, text));
  question.edit<BoardSource>().size.reset();
  Reading<TourCheck> check = check_text_(question, text);
  const bool is_other_tour =
      check && check->complete && check->squares.size() > 1 && check->board.area() != asked_.area();
  return is_other_tour ? add(std::move(check)) : Examined();
}

const std::optional<Replay>& BoardExaminer::own_path() {
  if (std::exchange(has_replayed_, true) || !own_board_.fits_graph()) return own_path_;
  const std::vector<Marks> records = find_marks(evidence_, own_board_, {});
  if (records.empty()) return own_path_;
  first_mark_ = records[0].marks[0];
  return own_path_ = replay(evidence_, own_board_, records[0]);
}

std::optional<Square> BoardExaminer::own_start() {
  if (!own_path() || !own_board_.has(first_mark_->square)) return std::nullopt;
  // The first mark is the start if it is made before the search, or is what the search was given.
  const CallId maker = evidence_.enclosing_calls()[evidence_.trace.steps[first_mark_->step].call];
  if (maker == kNoCall) return first_mark_->square;
  std::vector<int> given;
  for (const ValueId argument : evidence_.trace.arguments_of(maker))
    std::ranges::copy(evidence_.integers(argument), std::back_inserter(given));
  const auto [row, column] = first_mark_->indexes;
  if (std::ranges::search(given, std::array{row, column}).empty()) return std::nullopt;
  return first_mark_->square;
}

Examined BoardExaminer::check_state(bool at_own_size) {
  const bool is_other_size = !size_is_open_ && own_board_ != asked_;
  if (at_own_size != is_other_size || !evidence_.trace.unrecorded.empty() || !own_path()) return {};
  // Which list is the path is a guess, so it counts only if it is a tour.
  if (own_path_->symptom.breaks_rule() || std::ssize(own_path_->path) != own_board_.square_count()) return {};
  std::string pairs;
  for (const Mark& mark : own_path_->path)
    pairs += cat('(', own_board_.height - 1 - mark.square.y, ", ", mark.square.x, ") ");
  Reading<TourCheck> check = check_any_way_up(at_own_size ? without_ends(own_question()) : own_question(), pairs);
  return is_right(check) ? add(std::move(check)) : Examined();
}

Examined BoardExaminer::check_count(std::span<const std::int64_t> numbers) {
  const Square start = own_start().value_or(Square{0, own_board_.height - 1});
  return check_tour_count(numbers, size_is_open_ ? own_question() : question_, square_name(start), count_tours_);
}

}  // namespace tt::knight::mistakes
