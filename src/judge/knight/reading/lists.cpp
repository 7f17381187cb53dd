// Squares one after another: by name, as pairs of coordinates, or by number.
#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "judge/knight/reading/answer.h"
#include "judge/walks.h"

namespace tt::knight::reading {
namespace {

/// A stop's key holds its two values as they are written, or its number and 0.
Square values_of(const paste::Mention& stop) { return std::bit_cast<Square>(stop.key); }

Stop stop_at(const Printout& printout, const Mark& first, const Mark& last, int second_value) {
  const auto bounded = [](int value) { return std::clamp(value, -kMaxSide, 2 * kMaxSide); };
  const Square values{&first == &last ? std::max(first.value, -kMaxSide) : bounded(first.value), bounded(second_value)};
  return {{std::bit_cast<std::int64_t>(values), first.begin, last.end}, first.line, printout.lines[first.line].wording};
}

/// The numbers of each group of each line. Where some are in brackets, those outside only count the moves.
std::vector<std::vector<const Mark*>> groups_of_numbers(const Printout& printout) {
  std::vector<std::vector<const Mark*>> groups;
  for (int line = 0; line < printout.line_count(); ++line) {
    auto marks = printout.marks_of(line);
    const auto is_wanted = [](const Mark& mark) { return mark.kind == Mark::Kind::Number; };
    const bool has_brackets =
        std::ranges::any_of(marks, [&](const Mark& mark) { return is_wanted(mark) && mark.bracketed; });
    while (!marks.empty()) {
      groups.emplace_back();
      for (const Mark& mark : take_group(marks)) {
        if (is_wanted(mark) && mark.bracketed == has_brackets) groups.back().push_back(&mark);
      }
      if (groups.back().empty()) groups.pop_back();
    }
  }
  return groups;
}

/// Whether, in the groups of that size, the number at that place nearly always rises by one.
bool counts_moves(const std::vector<std::vector<const Mark*>>& groups, std::size_t size, std::size_t place) {
  int rows = 0;
  int rises = 0;
  int last = 0;
  for (const auto& group : groups) {
    if (group.size() != size) continue;
    rises += rows++ > 0 && group[place]->value == last + 1 ? 1 : 0;
    last = group[place]->value;
  }
  return rises > 1 && 4 * rises >= 3 * (rows - 1);
}

/// The least board that has the squares. One too far out does not count, if there are just enough for a smaller one.
Size size_around(const std::vector<Visit>& visits) {
  constexpr int kReach = 2;
  // One square says nothing of the board, and would be a whole tour of the least that holds it.
  Size size = visits.size() == 1 ? Size() : Size{1, 1};
  for (const Visit& visit : visits)
    size = {std::max(size.width, visit.square.x + 1), std::max(size.height, visit.square.y + 1)};
  const std::int64_t count = std::ssize(visits) - (visits.front().square == visits.back().square ? 1 : 0);
  for (int width = size.width; width >= std::max(size.width - kReach, 3) && count >= 12; --width) {
    const auto height = static_cast<int>(count / width);
    if (count % width != 0 || height > size.height || height < size.height - kReach) continue;
    const auto is_out = [&](const Visit& visit) { return visit.square.x >= width || visit.square.y >= height; };
    if (10 * std::ranges::count_if(visits, is_out) <= count) return {width, height};
  }
  return size;
}

/// One way to turn the values of stops into squares.
struct Convention {
  Notation notation;
  /// Of the board, for square numbers.
  int width = 1;

  /// Its row still counts from the top, if the notation's does.
  Square square(Square values) const {
    const int first = values.x - notation.origin;
    const int second = values.y - notation.origin;
    switch (notation.kind) {
      case Notation::Kind::Numbers: return {first % width, std::min(first / width, kMaxSide)};
      case Notation::Kind::Pairs: return notation.file_first ? Square{first, second} : Square{second, first};
      default: return values;
    }
  }
};

class ListReader {
 public:
  ListReader(const Printout& printout, const Question& question, Stops stops, Notation::Kind kind)
      : printout_(printout), question_(question), stops_(std::move(stops)), kind_(kind) {
    walks_ = walks_in(printout.text, stops_,
                      {[&](const Stops& some) { return whole(some); }, kind != Notation::Kind::Algebraic,
                       question.takes_doubtful_lines});
    if (!walks_.answers.empty() && kind != Notation::Kind::Algebraic) drop_size_line(walks_.answers[0]);
  }

  /// The stops of the first answer. Empty if there are none.
  std::span<const Stop> first() const { return walks_.answers.empty() ? std::span<const Stop>() : walks_.answers[0]; }
  /// The two origins, with the likelier first.
  std::array<int, 2> origins() const {
    const auto has_zero = [&](const Stop& stop) {
      return values_of(stop).x == 0 || (kind_ == Notation::Kind::Pairs && values_of(stop).y == 0);
    };
    return std::ranges::any_of(first(), has_zero) ? std::array{0, 1} : std::array{1, 0};
  }

  /// Where it counts from is a program's own affair. Its convention is the one that puts most of its squares on the
  /// board, and its first on the start; or else the first. Only the width of numbered squares is told by their leaps.
  Answers read(std::span<const Convention> conventions) const {
    Answers answers;
    const Convention* best = nullptr;
    std::tuple<int, std::int64_t, bool> best_fit;
    for (const Convention& convention : conventions) {
      const auto answer = answer_of(first(), convention);
      if (!answer) answers.flaw = answer.error();
      if (!answer) continue;
      const auto on_board =
          std::ranges::count_if(answer->visits, [&](const Visit& visit) { return answer->board.has(visit.square); });
      const std::tuple<int, std::int64_t, bool> fit{kind_ == Notation::Kind::Numbers ? answer->count_leaps() : 0,
                                                    on_board, answer->visits[0].square == question_.start};
      if (best == nullptr || fit > best_fit) std::tie(best, best_fit) = std::pair(&convention, fit);
    }
    if (best == nullptr) return kind_ == Notation::Kind::Algebraic ? answers : Answers();
    answers.flaw.reset();
    for (const Stops& stops : walks_.answers) {
      if (auto answer = answer_of(stops, *best)) answers.all.push_back(std::move(*answer));
      for (const Stop& stop : stops) answers.lines.push_back(stop.line);
    }
    if (walks_.doubt) answers.doubt = walks_.doubt->line;
    const Answer& list = answers.all[0];
    const bool may_be_log = stops_.back().line > stops_[0].line + 2 && list.count_legal({}) < list.board.square_count();
    if (auto log = may_be_log ? log_of(*best, list.board) : std::nullopt;
        log && log->log->score > list.count_legal({})) {
      answers = {{std::move(*log)}};
      for (const Stop& stop : stops_) answers.lines.push_back(stop.line);
    }
    return answers;
  }

 private:
  std::int64_t whole(const Stops& stops) const {
    if (const Board* const board = question_.given_board()) return board->square_count();
    Square least = values_of(stops[0]);
    Square most = least;
    for (const Stop& stop : stops) {
      const auto [x, y] = values_of(stop);
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), std::max(most.y, y)};
    }
    // No smaller board has a tour, so a shorter walk that comes round again has made a mistake.
    return std::max<std::int64_t>((std::int64_t{most.x} - least.x + 1) * (most.y - least.y + 1), 12);
  }

  /// The size of the board or of the list may stand alone above it.
  void drop_size_line(Stops& stops) {
    if (stops.size() < 3 || stops[0].wording != 0) return;
    std::int64_t rest = -1;
    for (const Stops& answer : walks_.answers) rest += std::ssize(answer);
    const auto [x, y] = values_of(stops[0]);
    const std::int64_t area = std::int64_t{x} * (kind_ == Notation::Kind::Pairs ? y : x);
    const bool is_size =
        rest > 8 && (area == rest || area == rest - 1 || (kind_ == Notation::Kind::Numbers && x == rest));
    // A closed tour from the far corner looks the same.
    const bool is_closed = question_.start && stops.back().key == stops[0].key && area == rest;
    if (!is_size || is_closed || stops[0].line == stops[1].line ||
        (area == rest - 1 && stops.back().key != stops[1].key))
      return;
    stops.erase(stops.begin());
  }

  template <class Mentions>
  Result<Answer> answer_of(const Mentions& stops, const Convention& convention, std::optional<Size> size = {}) const {
    Answer answer{convention.notation};
    for (const paste::Mention& stop : stops)
      answer.visits.push_back({convention.square(values_of(stop)), stop.begin, stop.end});
    if (const Board* const given = question_.given_board()) size = Size{given->width, given->height};
    if (!size) size = size_around(answer.visits);
    if (kind_ == Notation::Kind::Numbers) size->width = convention.width;
    TT_TRY(answer.board, question_.board_for(*size));
    for (Visit& visit : answer.visits) {
      if (convention.notation.from_top) visit.square.y = answer.board.height - 1 - visit.square.y;
    }
    return answer;
  }

  /// A log also names squares that it only tried, which may be off the board; so its own steps give the size.
  std::optional<Answer> log_of(const Convention& convention, const Board& board) const {
    auto answer = answer_of(stops_, convention, Size{board.width, board.height});
    if (!answer) return std::nullopt;
    std::vector<paste::Mention> mentions;
    for (const Visit& visit : answer->visits)
      mentions.push_back({std::bit_cast<std::int64_t>(visit.square), visit.begin, visit.end});
    const auto is_step = [&](std::optional<std::int64_t> from, std::int64_t key) {
      const auto to = std::bit_cast<Square>(key);
      if (!from) return board.has(to) && (!question_.start || to == question_.start);
      return board.has(std::bit_cast<Square>(*from)) && board.leap_between(std::bit_cast<Square>(*from), to);
    };
    answer->log = paste::read_search_log(printout_.text, mentions, is_step, board.square_count());
    if (!answer->log) return std::nullopt;
    const std::vector<Visit> all = std::exchange(answer->visits, {});
    for (const Visit& visit : all) answer->mentions.push_back(visit.square);
    for (const int mention : answer->log->path) answer->visits.push_back(all[mention]);
    if (answer->log->fault) answer->visits.push_back(all[answer->log->fault->mention]);
    return std::move(*answer);
  }

  const Printout& printout_;
  const Question& question_;
  Stops stops_;
  Notation::Kind kind_;
  Walks walks_;
};

/// Numbers with nothing to show that they are squares count only if they are mostly a leap apart, or are one for each
/// square.
Answers unless_accidental(Answers answers, const Printout& printout) {
  if (answers.all.empty()) return answers;
  const Answer& answer = answers.all[0];
  std::set<std::pair<int, int>> squares;
  for (const Visit& visit : std::span(answer.visits).first(std::min<std::size_t>(answer.visits.size(), 10'000)))
    squares.emplace(visit.square.x, visit.square.y);
  const bool fills_board = squares.size() >= 9 && std::ssize(answer.visits) == answer.board.square_count() &&
                           10 * squares.size() >= 9 * answer.visits.size();
  // A number or two in a sentence is no tour.
  const bool is_in_prose = answer.visits.size() < 3 && printout.lines[answers.lines[0]].word_count > 0;
  return !is_in_prose && (fills_board || answer.is_coherent()) ? answers : Answers();
}

/// How a pair is written. Ranks count from the bottom, and rows from the top.
struct Axes {
  bool file_first = true;
  bool from_top = false;
};
constexpr Axes kFileAndRank{true, false};
constexpr Axes kRowAndColumn{false, true};

/// The axes, if a line names both, as a header or the keys of an object do.
std::optional<Axes> axes_named_in(std::string_view line) {
  constexpr std::size_t kReach = 200;
  std::string letters = lower(line.substr(0, kReach));
  for (char& c : letters) c = is_letter(c) ? c : ' ';
  Axes axes;
  bool has_file = false;
  bool has_rank = false;
  for (const std::string_view word : words(letters)) {
    has_file = has_file || word == "x" || word == "file" || word == "col" || word == "column";
    if (has_rank || (word != "y" && word != "rank" && word != "row")) continue;
    has_rank = true;
    axes = {has_file, word == "row"};
  }
  return has_file && has_rank ? std::optional(axes) : std::nullopt;
}

/// That of the board, or else that of a square board and those that make one of a few moves a leap.
std::vector<int> likely_widths(std::span<const Stop> stops, const Question& question) {
  if (const Board* const board = question.given_board()) return {board->width};
  const int largest = values_of(std::ranges::max(stops, {}, [](const Stop& stop) { return values_of(stop).x; })).x;
  std::vector<int> widths{static_cast<int>(std::ceil(std::sqrt(std::max(largest, 1))))};
  for (std::size_t move = 1; move < stops.size(); move += stops.size() / 3 + 1) {
    const int jump = std::abs(values_of(stops[move]).x - values_of(stops[move - 1]).x);
    for (const auto [dx, dy] : question.leaps()) {
      if (dy <= 0 || jump <= dx || jump >= kMaxSide || (jump - dx) % dy != 0) continue;
      if (std::ranges::count(widths, (jump - dx) / dy) == 0) widths.push_back((jump - dx) / dy);
    }
  }
  return widths;
}

}  // namespace

Answers read_names(const Printout& printout, const Question& question) {
  Stops stops;
  for (const Mark& mark : printout.marks) {
    if (mark.kind == Mark::Kind::Name) stops.push_back(stop_at(printout, mark, mark, mark.rank));
  }
  const ListReader reader(printout, question, std::move(stops), Notation::Kind::Algebraic);
  if (reader.first().empty()) return {};
  const char initial = printout.text[reader.first()[0].begin];
  return reader.read(std::array{Convention{{.capitals = initial != lower(initial) && initial != 'N'}}});
}

Answers read_pairs(const Printout& printout, const Question& question) {
  const auto groups = groups_of_numbers(printout);
  const bool counts_last = counts_moves(groups, 3, 2);
  Stops stops;
  for (const auto& group : groups) {
    for (std::size_t at = counts_last ? 0 : group.size() % 2; at + 1 < group.size(); at += 2) {
      stops.push_back(stop_at(printout, *group[at], *group[at + 1], group[at + 1]->value));
    }
  }
  const ListReader reader(printout, question, std::move(stops), Notation::Kind::Pairs);
  if (reader.first().empty()) return {};
  const int line = reader.first()[0].line;
  std::optional<Axes> named = axes_named_in(printout.lines[line].text);
  if (!named && line > 0) named = axes_named_in(printout.lines[line - 1].text);
  const bool rows_first = question.labels == Labels::RowCol;
  const Axes orders[] = {named.value_or(Axes{}), rows_first ? kRowAndColumn : kFileAndRank,
                         rows_first ? kFileAndRank : kRowAndColumn};
  std::vector<Convention> conventions;
  for (const auto [file_first, from_top] : std::span(orders).subspan(named ? 0 : 1)) {
    for (const int origin : reader.origins())
      conventions.push_back({{Notation::Kind::Pairs, origin, file_first, from_top}});
  }
  const bool are_bracketed = std::ranges::any_of(groups, [&](const auto& group) {
    return group[0]->bracketed && group.size() == 2 && group[0]->begin == reader.first()[0].begin;
  });
  return named || are_bracketed ? reader.read(conventions) : unless_accidental(reader.read(conventions), printout);
}

Answers read_numbers(const Printout& printout, const Question& question) {
  const auto groups = groups_of_numbers(printout);
  const bool are_counted = counts_moves(groups, 2, 0);
  Stops stops;
  for (const auto& group : groups) {
    // Numbers that come two to a bracket are pairs, whatever else they would make.
    if (group.size() == 2 && group[0]->bracketed) continue;
    const bool has_count = group.size() == 2 ? are_counted || printout.lines[group[0]->line].word_count > 0
                                             : group.size() > 2 && printout.text.substr(group[0]->end).starts_with(':');
    for (const Mark* mark : std::span(group).subspan(has_count ? 1 : 0))
      stops.push_back(stop_at(printout, *mark, *mark, 0));
  }
  const ListReader reader(printout, question, std::move(stops), Notation::Kind::Numbers);
  if (reader.first().empty()) return {};
  std::vector<Convention> conventions;
  for (const int width : likely_widths(reader.first(), question)) {
    for (const int origin : reader.origins()) {
      for (const bool from_top : {true, false})
        conventions.push_back({{Notation::Kind::Numbers, origin, false, from_top}, width});
    }
  }
  return unless_accidental(reader.read(conventions), printout);
}

}  // namespace tt::knight::reading
