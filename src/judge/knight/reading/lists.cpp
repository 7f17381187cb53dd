// Squares one after another: by name, as pairs of coordinates, or by number.
//
// The lines of a list all have the same words around their squares, which tells them from prompts and footers. The
// line just before and the line just after may belong too, as in "Start at a1", "Move to c2", "Move to e1".
#include <algorithm>
#include <cmath>
#include <utility>

#include "judge/knight/reading/forms.h"

namespace tt::knight::reading {
namespace {

using Kind = Token::Kind;

/// What a line's tokens are taken to be. Where a move's own number is printed, it is left out.
enum class Form { Names, Pairs, PairsBeforeTheirNumber, Numbers, NumbersAfterTheirOwn };

/// One square as printed: its only token twice, or its two coordinates.
struct Entry {
  const Token* first = nullptr;
  const Token* last = nullptr;
  int line = 0;

  bool same_square(const Entry& other) const {
    return first->value == other.first->value && first->rank == other.first->rank && last->value == other.last->value;
  }
  Visit visit(Square square) const { return {square, line, first->begin, last->end}; }
};
using Entries = std::vector<Entry>;

void add_entries(const Printout& printout, int line, Form form, Entries& entries) {
  auto tokens = printout.tokens_of(line);
  const Kind wanted = form == Form::Names ? Kind::Name : Kind::Number;
  const bool pairs = form == Form::Pairs || form == Form::PairsBeforeTheirNumber;
  const bool only_bracketed = form != Form::Names && std::ranges::any_of(tokens, [&](const Token& token) {
                                return token.kind == wanted && token.bracketed;
                              });
  bool skip = form == Form::NumbersAfterTheirOwn && (tokens.size() == 2 || printout.lines[line].word_count > 0);
  while (!tokens.empty()) {
    const auto group = take_group(tokens);
    if (only_bracketed && !group[0].bracketed) continue;
    if (form == Form::Pairs) skip = std::ranges::count(group, wanted, &Token::kind) % 2 == 1;
    const Token* first = nullptr;
    for (const Token& token : group) {
      if (token.kind != wanted || std::exchange(skip, false)) continue;
      if (first == nullptr) first = &token;
      if (!pairs || first != &token) entries.push_back({std::exchange(first, nullptr), &token, line});
    }
  }
}

/// The wording whose lines hold the most entries, among the first few hundred wordings.
std::uint32_t commonest_wording(const Printout& printout, const Entries& entries) {
  constexpr std::size_t kMostWordings = 300;
  struct Tally {
    std::uint32_t wording;
    int entries;
  };
  std::vector<Tally> tallies;
  Tally best{};
  for (const Entry& entry : entries) {
    const std::uint32_t wording = printout.lines[entry.line].wording;
    auto tally = std::ranges::find(tallies, wording, &Tally::wording);
    if (tally == tallies.end()) {
      if (tallies.size() == kMostWordings) tallies.pop_back();
      tallies.push_back({wording, 0});
      tally = tallies.end() - 1;
    }
    if (++tally->entries >= best.entries) best = *tally;
  }
  return best.wording;
}

/// Moves printed as "from, to" repeat each square.
void join_moves(Entries& entries) {
  std::size_t repeats = 0;
  for (std::size_t to = 1; to + 1 < entries.size(); to += 2)
    repeats += entries[to].same_square(entries[to + 1]) ? 1 : 0;
  if (entries.size() % 2 != 0 || 4 * repeats < entries.size()) return;
  std::size_t kept = 1;
  for (std::size_t index = 1; index < entries.size(); ++index) {
    if (index % 2 == 1 || !entries[index].same_square(entries[kept - 1])) entries[kept++] = entries[index];
  }
  entries.resize(kept);
}

/// One square too far out does not make the board larger, if there are just enough for a smaller one.
void shrink_to_whole_tour(Candidate& candidate) {
  constexpr int kReach = 2;
  const std::vector<Visit>& visits = candidate.visits;
  const std::int64_t count = std::ssize(visits) - (visits.front().square == visits.back().square ? 1 : 0);
  for (int width = candidate.width; width >= std::max(candidate.width - kReach, 3) && count >= 12; --width) {
    const auto height = static_cast<int>(count / width);
    if (count % width != 0 || height > candidate.height || height < candidate.height - kReach) continue;
    const auto is_out = [&](const Visit& visit) { return visit.square.x >= width || visit.square.y >= height; };
    if (10 * std::ranges::count_if(visits, is_out) > count) continue;
    candidate.width = width;
    candidate.height = height;
    return;
  }
}

/// Some entries, and how they are to be taken.
struct List {
  const Printout& printout;
  Entries entries;
  bool unusual = false;
  /// They are all that the text has, which may be a search's log.
  bool is_log = false;
};

/// Sizes the board to hold the visits, unless its size is given.
void offer(const List& list, Candidate candidate, Judge& judge) {
  if (const Board* const board = judge.given_board()) {
    candidate.width = board->width;
    candidate.height = board->height;
  } else {
    // One square says nothing of the board, and would be a whole tour of the least that holds it.
    if (candidate.visits.size() == 1) candidate.width = candidate.height = Board().width;
    for (const Visit& visit : candidate.visits) {
      candidate.width = std::max(candidate.width, visit.square.x + 1);
      candidate.height = std::max(candidate.height, visit.square.y + 1);
    }
    if (!list.is_log && candidate.notation.kind != Notation::Kind::Numbers) shrink_to_whole_tour(candidate);
  }
  for (Visit& visit : candidate.visits) {
    if (candidate.notation.from_top) visit.square.y = candidate.height - 1 - visit.square.y;
  }
  candidate.unusual = list.unusual;
  list.is_log ? judge.consider_log(std::move(candidate), list.printout.text) : judge.consider(std::move(candidate));
}

int bounded(int coordinate) { return std::clamp(coordinate, -2 * kMaxSide, 2 * kMaxSide); }

void read_names(const List& list, Judge& judge) {
  const char initial = list.printout.text[list.entries[0].first->begin];
  Candidate candidate{.notation = {.capitals = initial != lower(initial) && initial != 'N'}};
  for (const Entry& entry : list.entries)
    candidate.visits.push_back(entry.visit({entry.first->value, entry.first->rank}));
  offer(list, std::move(candidate), judge);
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

void read_pairs(const List& list, Judge& judge) {
  const auto& [printout, entries, unusual, is_log] = list;
  const int line = entries[0].line;
  std::optional<Axes> named = axes_named_in(printout.lines[line].text);
  if (!named && line > 0) named = axes_named_in(printout.lines[line - 1].text);
  const bool rows_first = judge.labels() == Labels::RowCol;
  const Axes orders[] = {named.value_or(Axes{}), rows_first ? kRowAndColumn : kFileAndRank,
                         rows_first ? kFileAndRank : kRowAndColumn};
  const bool has_zero = std::ranges::any_of(
      entries, [](const Entry& entry) { return entry.first->value == 0 || entry.last->value == 0; });
  for (const auto [file_first, from_top] : std::span(orders).subspan(named ? 0 : 1)) {
    for (const int origin : {has_zero ? 0 : 1, has_zero ? 1 : 0}) {
      if (!judge.worth_reading(entries.size())) return;
      Candidate candidate{.notation = {Notation::Kind::Pairs, origin, file_first, from_top},
                          .bare = !named && !entries[0].first->bracketed};
      for (const Entry& entry : entries) {
        const int first = bounded(entry.first->value) - origin;
        const int second = bounded(entry.last->value) - origin;
        candidate.visits.push_back(entry.visit(file_first ? Square{first, second} : Square{second, first}));
      }
      offer(list, std::move(candidate), judge);
    }
  }
}

/// The widths to try: that of the board, or else that of a square board and those that make one of a few moves legal.
std::vector<int> likely_widths(const Entries& entries, int squares, const Judge& judge) {
  if (const Board* const board = judge.given_board()) return {board->width};
  std::vector<int> widths{static_cast<int>(std::ceil(std::sqrt(squares)))};
  for (std::size_t move = 1; move < entries.size(); move += entries.size() / 3 + 1) {
    const std::int64_t jump = std::abs(std::int64_t{entries[move].first->value} - entries[move - 1].first->value);
    for (const auto [dx, dy] : judge.leaps()) {
      if (dy <= 0 || jump <= dx || jump >= kMaxSide || (jump - dx) % dy != 0) continue;
      const int width = static_cast<int>(jump - dx) / dy;
      if (std::ranges::find(widths, width) == widths.end()) widths.push_back(width);
    }
  }
  return widths;
}

void read_numbers(const List& list, Judge& judge) {
  const Entries& entries = list.entries;
  int largest = 0;
  bool has_zero = false;
  std::vector<Cell> cells;
  for (const Entry& entry : entries) {
    largest = std::max(largest, entry.first->value);
    has_zero = has_zero || entry.first->value == 0;
    cells.push_back({entry.first, entry.line});
  }
  const Board* const board = judge.given_board();
  for (const int width : likely_widths(entries, std::max(largest + (has_zero ? 1 : 0), 1), judge)) {
    for (const int origin : {has_zero ? 0 : 1, has_zero ? 1 : 0}) {
      for (const bool from_top : {true, false}) {
        if (!judge.worth_reading(entries.size())) return;
        Candidate candidate{
            .notation = {Notation::Kind::Numbers, origin, false, from_top}, .width = width, .bare = true};
        for (const Entry& entry : entries) {
          const int number = std::max(entry.first->value, -kMaxSide) - origin;
          candidate.visits.push_back(entry.visit({number % width, bounded(number / width)}));
        }
        offer(list, std::move(candidate), judge);
      }
    }
    if (judge.convinced()) return;
  }
  // A grid may be printed as one long list.
  const int side = board != nullptr ? board->width : static_cast<int>(std::sqrt(entries.size()));
  if (std::ssize(entries) == (board != nullptr ? board->area() : side * side)) read_grid(cells, side, true, judge);
}

void read_entries(List list, Form form, Judge& judge) {
  if (!list.is_log) join_moves(list.entries);
  if (!judge.worth_reading(list.entries.size())) return;
  (form == Form::Names ? read_names : form < Form::Numbers ? read_pairs : read_numbers)(list, judge);
}

/// Numbers that come two to a bracket are pairs, whatever else they would make.
bool come_in_pairs(const Entries& entries) {
  const auto starts = std::ranges::count_if(
      entries, [](const Entry& entry) { return entry.first->bracketed && entry.first->begins_group; });
  return starts > 1 && 2 * starts == std::ssize(entries);
}

/// Whether the first entry stands alone on its line and gives the size of the board or of the list.
bool has_size_line(const Entries& entries) {
  if (entries.size() < 3 || entries[0].line == entries[1].line) return false;
  const std::int64_t rest = std::ssize(entries) - 1;
  const std::int64_t area = std::int64_t{entries[0].first->value} * entries[0].last->value;
  return area == rest || area == rest - 1 || (entries[0].first == entries[0].last && entries[0].first->value == rest);
}

void read_form(const Printout& printout, Form form, Judge& judge) {
  Entries all;
  for (int line = 0; line < printout.line_count(); ++line) add_entries(printout, line, form, all);
  if (!judge.worth_reading(all.size())) return;
  const std::uint32_t wording = commonest_wording(printout, all);
  const auto in_list = [&](const Entry& entry) { return printout.lines[entry.line].wording == wording; };
  Entries list = all;
  std::erase_if(list, [&](const Entry& entry) { return !in_list(entry); });

  // A number or two in a sentence is no tour.
  const bool in_prose = form != Form::Names && list.size() < 3 && printout.lines[list[0].line].word_count > 0 &&
                        !list[0].first->bracketed;
  const bool unusual = in_prose || form == Form::PairsBeforeTheirNumber || form == Form::NumbersAfterTheirOwn;
  if (form >= Form::Numbers && come_in_pairs(list)) return;
  read_entries({printout, list, unusual}, form, judge);
  if (form != Form::Names && has_size_line(list))
    read_entries({printout, {list.begin() + 1, list.end()}, true}, form, judge);
  int line_before = -1;
  int line_after = -1;
  for (const Entry& entry : all) {
    if (entry.line < list[0].line) line_before = entry.line;
    if (entry.line > list.back().line && line_after < 0) line_after = entry.line;
  }
  // A number near the tour is too often a count or a size to be taken for one of its squares.
  const auto may_belong = [&](int line) {
    return line >= 0 && (form < Form::Numbers || std::ranges::count(all, line, &Entry::line) > 2);
  };
  for (int extra = 1; extra < 4; ++extra) {
    const bool before = extra % 2 == 1;
    const bool after = extra >= 2;
    if ((before && !may_belong(line_before)) || (after && !may_belong(line_after))) continue;
    Entries longer = all;
    std::erase_if(longer, [&](const Entry& entry) {
      return !in_list(entry) && !(before && entry.line == line_before) && !(after && entry.line == line_after);
    });
    read_entries({printout, std::move(longer), true}, form, judge);
  }
  const bool may_be_log = form != Form::PairsBeforeTheirNumber && all.back().line > all[0].line + 2;
  if (may_be_log && !(judge.convinced() && !judge.replay().faulty))
    read_entries({printout, std::move(all), false, true}, form, judge);
}

}  // namespace

void read_lists(const Printout& printout, Judge& judge) {
  for (const Form form :
       {Form::Names, Form::Pairs, Form::PairsBeforeTheirNumber, Form::Numbers, Form::NumbersAfterTheirOwn}) {
    if (!judge.convinced()) read_form(printout, form, judge);
  }
}

}  // namespace tt::knight::reading
