#include "judge/knight/mistakes/marks.h"

#include <algorithm>
#include <map>

namespace tt::knight::mistakes {
namespace {

using namespace trace;

constexpr std::size_t kMarksToJudgeBy = 300;

class Finder {
 public:
  Finder(const Evidence& evidence, const Board& board, std::span<const Square> answer)
      : evidence_(evidence), answer_(answer), board_(board), search_(evidence.recursive_function()) {
    for (ValueId value = 0; value < std::ssize(evidence.trace.values); ++value) pairs_.push_back(pair_in(value));
  }

  std::vector<Marks> find() {
    std::map<int, std::vector<const Change*>> containers;
    for (const Change& change : evidence_.recording.changes) {
      if (change.kind != Op::Yield) containers[change.object].push_back(&change);
    }
    for (const auto& [object, changes] : containers)
      consider(marks_in(changes), changes.size() > 1 && function_of(*changes[1]) == search_);
    if (std::ranges::none_of(found_, [](const Marks& marks) { return marks.leaps > 0 || marks.empty != kNoValue; }))
      consider_parameters();
    std::ranges::stable_sort(found_, std::greater(),
                             [](const Marks& marks) { return 2 * marks.leaps + (marks.empty != kNoValue ? 3 : 0); });
    if (found_.empty()) return {};
    const int least = std::max(1, found_[0].leaps / 2);
    found_.erase(
        std::remove_if(found_.begin() + 1, found_.end(), [&](const Marks& marks) { return marks.leaps < least; }),
        found_.end());
    return std::move(found_);
  }

 private:
  int function_of(const Change& change) const {
    return evidence_.trace.calls[evidence_.trace.steps[change.step].call].function;
  }

  /// `(2, 1)`, `'2,1'`, `{x: 2, y: 1}` or `'c2'`. A third number may be the step.
  std::optional<Leap> pair_in(ValueId value) const {
    const std::string& text = evidence_.trace.values[value];
    const std::vector<int> numbers = evidence_.integers(value);
    if (numbers.size() == 2 || numbers.size() == 3) return Leap{numbers[0], numbers[1]};
    const auto named =
        text.starts_with('\'') ? parse_square(std::string_view(text).substr(1, text.size() - 2)) : std::nullopt;
    return named ? std::optional(Leap{board_.height - 1 - named->y, named->x}) : std::nullopt;
  }

  /// A pair, or a square's number when the rows are end to end.
  std::optional<Leap> indexes_in(ValueId value) const {
    const auto cell = evidence_.integer(value);
    if (!cell) return pairs_[value];
    return *cell < 0 ? Leap{-1, board_.width + *cell} : Leap{*cell / board_.width, *cell % board_.width};
  }

  std::optional<Mark> mark_of(const Change& change) const {
    Mark mark{.step = change.step, .clears = change.kind == Op::Remove};
    std::optional<Leap> indexes;
    if (change.kind != Op::Store) {
      indexes = indexes_in(change.value);
    } else if (change.row == kNoValue && evidence_.integer(change.key) && pairs_[change.value]) {
      // `path[step] = (x, y)`.
      indexes = pairs_[change.value];
    } else if (evidence_.recording.shapes[change.value].object == 0) {
      const auto row = evidence_.integer(change.row);
      const auto column = evidence_.integer(change.key);
      indexes = change.row == kNoValue ? indexes_in(change.key)
                : row && column        ? std::optional(Leap{*row, *column})
                                       : std::nullopt;
      mark.value = change.value;
      mark.before = change.before;
    }
    if (!indexes) return std::nullopt;
    mark.indexes = *indexes;
    return mark;
  }

  Marks marks_in(std::span<const Change* const> changes) const {
    Marks found;
    std::vector<Mark>& marks = found.marks;
    for (const Change* const change : changes) {
      if (const auto mark = mark_of(*change)) marks.push_back(*mark);
    }
    if (marks.empty() || marks[0].value == kNoValue) return found;
    // A grid may first be filled, one square at a time, with what means free.
    const auto filled = std::ranges::find_if(marks, [&](const Mark& mark) { return mark.value != marks[0].value; });
    const bool fills =
        filled - marks.begin() > 2 && (evidence_.is_false(marks[0].value) || evidence_.integer(marks[0].value) == -1);
    found.empty = fills ? marks[0].value : marks[0].before;
    if (fills) marks.erase(marks.begin(), filled);
    // In a map, a square that has never been set is free too.
    const bool unset = keyword_index(evidence_.trace.values[found.empty], "None undefined") >= 0;
    for (Mark& mark : std::span(marks).subspan(std::min<std::size_t>(marks.size(), 1))) {
      mark.clears |= mark.value == found.empty || (unset && evidence_.is_false(mark.value));
    }
    return found;
  }

  /// A search that passes on a new path to each call changes nothing. Its square is then among the arguments.
  void consider_parameters() {
    const CallTrace& trace = evidence_.trace;
    const int function = search_;
    for (std::size_t place = 0; place < trace.functions[function].parameters.size(); ++place) {
      Marks found;
      bool holds_squares = false;
      for (int step = 0; step <= trace.last_step(); ++step) {
        const CallId call = trace.steps[step].call;
        const Event event = trace.steps[step].event;
        const bool fails = event == Event::Return && evidence_.is_false(trace.calls[call].result);
        if (trace.calls[call].function != function || (event != Event::Call && !fails)) continue;
        const auto arguments = trace.arguments_of(call).subspan(place);
        holds_squares |= evidence_.sort_of(arguments[0]) == Sort::Object;
        std::vector<int> numbers = evidence_.integers(arguments[0]);
        if (evidence_.integer(arguments[0]) && arguments.size() > 1 && evidence_.integer(arguments[1])) {
          numbers.push_back(*evidence_.integer(arguments[1]));
        }
        if (numbers.size() > 1)
          found.marks.push_back({.step = step, .indexes = {numbers.end()[-2], numbers.back()}, .clears = fails});
      }
      consider(std::move(found), holds_squares);
    }
  }

  /// Boards are indexed from 0, or from 1 or 2 with a margin.
  int origin_of(std::span<const Mark> marks) const {
    int least = INT32_MAX;
    int most = 0;
    for (const Mark& mark : marks) {
      least = std::min({least, mark.indexes.dx, mark.indexes.dy});
      most = std::max({most, mark.indexes.dx, mark.indexes.dy});
    }
    const int side = std::max(board_.width, board_.height);
    return least > 0 && least <= 2 && most == side + least - 1 ? least : 0;
  }

  /// The first index is the row from the top, unless the two are `turned`, or the rows count from the bottom.
  Square square_of(Leap indexes, int origin, int turn) const {
    const auto [row, column] = (turn & 1) != 0 ? Leap{indexes.dy, indexes.dx} : indexes;
    return {column - origin, (turn & 2) != 0 ? row - origin : board_.height - 1 - (row - origin)};
  }

  int turn_of(const Marks& found) const {
    std::vector<Leap> path;
    for (const Mark& mark : found.marks) {
      if (std::ssize(path) == board_.square_count()) break;
      if (!mark.clears) path.push_back(mark.indexes);
      if (mark.clears && !path.empty()) path.pop_back();
    }
    const auto fit = [&](int turn) {
      int score = 0;
      for (std::size_t at = 0; at < path.size(); ++at) {
        const Square square = square_of(path[at], found.origin, turn);
        score += (board_.has(square) ? 1 : 0) + (at < answer_.size() && answer_[at] == square ? 1 : 0);
      }
      return score;
    };
    return std::ranges::max({0, 1, 2, 3}, {}, fit);
  }

  /// A record with too few leaps is kept only if it is `likely` to be the path for some other reason.
  void consider(Marks found, bool likely) {
    if (found.marks.empty()) return;
    found.origin = origin_of(found.marks);
    const int turn = turn_of(found);
    for (Mark& mark : found.marks) mark.square = square_of(mark.indexes, found.origin, turn);
    std::vector<Square> path;
    for (const Mark& mark : std::span(found.marks).first(std::min(found.marks.size(), kMarksToJudgeBy))) {
      if (mark.clears && !path.empty()) path.pop_back();
      if (mark.clears) continue;
      if (!path.empty() && board_.leap_between(path.back(), mark.square)) ++found.leaps;
      path.push_back(mark.square);
    }
    // A list of the moves from one square has a leap in it now and then.
    const auto placed = std::ranges::count(std::span(found.marks).first(std::min(found.marks.size(), kMarksToJudgeBy)),
                                           false, &Mark::clears);
    if (3 * found.leaps + 1 < placed && found.empty == kNoValue) found.leaps = 0;
    if (likely || found.empty != kNoValue || found.leaps > 0) found_.push_back(std::move(found));
  }

  const Evidence& evidence_;
  std::span<const Square> answer_;
  const Board& board_;
  int search_;
  /// For each value.
  std::vector<std::optional<Leap>> pairs_;
  std::vector<Marks> found_;
};

}  // namespace

std::vector<Marks> find_marks(const Evidence& evidence, const Board& board, std::span<const Square> answer) {
  return Finder(evidence, board, answer).find();
}

}  // namespace tt::knight::mistakes
