// A board with each square's number in the tour: bare, framed, labelled, or as nested lists.
#include <algorithm>
#include <map>
#include <utility>

#include "judge/knight/reading/forms.h"
#include "paste/output.h"

namespace tt::knight::reading {
namespace {

using Kind = Token::Kind;

/// A row's label may have a word or two, as in "Row 3:".
constexpr int kMostLabelWords = 2;

/// Rows of one length, one after another.
struct Table {
  std::vector<Cell> cells;
  int width = 0;

  int height() const { return static_cast<int>(cells.size()) / width; }

  /// Whether the cells at `first`, `first + stride`, ... count up or down by one.
  bool counts(int first, int stride, int count) const {
    if (count < 2) return false;
    const auto value = [&](int index) { return std::int64_t{cells[first + index * stride].token->value}; };
    const std::int64_t step = value(1) - value(0);
    for (int index = 0; index < count; ++index) {
      if (cells[first + index * stride].token->kind != Kind::Number || value(index) != value(0) + index * step)
        return false;
    }
    return step == 1 || step == -1;
  }
  /// The ends of a row of labels may stand over the labels of the rows.
  bool row_counts(int row) const {
    return width > 3 ? counts(row * width + 1, 1, width - 1) : counts(row * width, 1, width);
  }
  bool column_counts(int column) const { return counts(column, width, height()); }
  bool column_is_empty(int column) const {
    for (int row = 0; row < height(); ++row) {
      if (cells[row * width + column].token->kind != Kind::Empty) return false;
    }
    return true;
  }

  void drop_row(int row) { cells.erase(cells.begin() + row * width, cells.begin() + (row + 1) * width); }
  void keep_columns(int first, int end) {
    if (end - first == width) return;
    std::size_t kept = 0;
    for (std::size_t row = 0; row < cells.size(); row += width) {
      for (int column = first; column < end; ++column) cells[kept++] = cells[row + column];
    }
    cells.resize(kept);
    width = end - first;
  }

  /// Neighbours in a tour are never side by side, so a line that counts is a line of labels, unless the next does too.
  void drop_labels(const Board* board) {
    const auto has_spare = [&](int columns) {
      return columns > 2 && height() > 2 && (board == nullptr || columns * height() > board->area());
    };
    const auto may_shrink = [&] { return has_spare(width); };
    int first = 0;
    int end = width;
    while (has_spare(end) && column_is_empty(end - 1)) --end;
    while (has_spare(end - first) && column_is_empty(first)) ++first;
    keep_columns(first, end);
    if (may_shrink() && row_counts(0) && !row_counts(1)) drop_row(0);
    if (may_shrink() && row_counts(height() - 1) && !row_counts(height() - 2)) drop_row(height() - 1);
    if (may_shrink() && column_counts(0) && !column_counts(1)) keep_columns(1, width);
    if (may_shrink() && column_counts(width - 1) && !column_counts(width - 2)) keep_columns(0, width - 1);
  }
};

bool has_number(const Token& token, int number) { return token.kind == Kind::Number && token.value == number; }

void read_table(Table table, Judge& judge) {
  if (table.cells.empty()) return;
  const Board* const board = judge.given_board();
  table.drop_labels(board);
  const int height = table.height();
  const bool fits = board != nullptr && std::ssize(table.cells) == board->area();
  if (height < 2 || (table.width < 3 && !fits)) return;
  read_grid(table.cells, table.width, !fits && (board != nullptr || std::min(table.width, height) < 3), judge);
  // Several boards in a row: every tour, or the board after each move.
  const auto boards =
      static_cast<int>(std::ranges::count_if(table.cells, [](const Cell& cell) { return has_number(*cell.token, 1); }));
  const int each = board != nullptr ? board->height : boards > 0 ? (height + boards / 2) / boards : 0;
  if (each < 3 || height < 2 * each) return;
  for (int row = 0; row + each <= height; row += each) {
    read_grid(std::span(table.cells).subspan(row * table.width, each * table.width), table.width, false, judge);
  }
}

/// A row without numbers may be a rank that is not visited, or part of the frame. True if any such row was kept.
bool read_tables(const Printout& printout, bool keep_blank_rows, Judge& judge) {
  Table table;
  bool has_blank_rows = false;
  for (int line = 0; line < printout.line_count(); ++line) {
    auto tokens = printout.tokens_of(line);
    const int words = printout.lines[line].word_count;
    if (words > 0 && tokens.size() < 2) read_table(std::exchange(table, {}), judge);
    while (!tokens.empty()) {
      const auto row = take_group(tokens);
      const auto has = [&](Kind kind) { return std::ranges::find(row, kind, &Token::kind) != row.end(); };
      const bool blank = !has(Kind::Number);
      if (row.size() < 2 || (blank && (!keep_blank_rows || words > 0))) continue;
      has_blank_rows = has_blank_rows || blank;
      const bool is_row = !has(Kind::Name) && (row[0].bracketed || words <= kMostLabelWords);
      if (!is_row || std::ssize(row) != table.width) read_table(std::exchange(table, {}), judge);
      if (!is_row) continue;
      table.width = static_cast<int>(row.size());
      for (const Token& token : row) table.cells.push_back({&token, line});
    }
  }
  read_table(std::move(table), judge);
  return has_blank_rows;
}

/// Blank cells show only in where the numbers stand: the same edge of each lines up with one of `width` columns.
void read_aligned(const Printout& printout, int first, int end, int width, Judge& judge) {
  static constexpr Token kBlank{.kind = Kind::Blank};
  for (const auto edge : {&Token::end, &Token::begin}) {
    const auto column_of = [&](const Token& token) {
      return token.*edge - static_cast<int>(printout.text.substr(0, token.begin).rfind('\n') + 1);
    };
    std::map<int, int> columns;
    for (int line = first; line < end; ++line) {
      for (const Token& token : printout.tokens_of(line)) columns[column_of(token)] = 0;
    }
    const auto count = static_cast<int>(columns.size());
    if (count != width && (judge.given_board() == nullptr || count != judge.given_board()->width)) continue;
    for (int index = 0; auto& [place, column] : columns) column = index++;
    std::vector<Cell> cells;
    for (int line = first; line < end; ++line) {
      cells.resize(cells.size() + count, {&kBlank, line});
      for (const Token& token : printout.tokens_of(line))
        cells[cells.size() - count + columns[column_of(token)]].token = &token;
    }
    read_grid(cells, count, true, judge);
  }
}

/// Rows of numbers that differ in length are a grid with blanks, a wrapped list, or a flaw.
void read_ragged(const Printout& printout, int first, int end, Judge& judge) {
  constexpr int kMostRows = 100;
  const auto is_labels = [&](int line) {
    const auto row = printout.tokens_of(line);
    return std::ranges::adjacent_find(row, [](const Token& a, const Token& b) {
             return std::abs(std::int64_t{a.value} - b.value) != 1;
           }) == row.end();
  };
  if (end - first > kMostRows) return;
  if (first < end && is_labels(first)) ++first;
  if (first < end && is_labels(end - 1)) --end;
  std::map<int, int> rows_by_width;
  for (int line = first; line < end; ++line) ++rows_by_width[printout.lines[line].token_count];
  if (end - first < 3 || rows_by_width.size() < 2 || rows_by_width.rbegin()->first > kMostRows) return;
  read_aligned(printout, first, end, rows_by_width.rbegin()->first, judge);
  const int usual = std::ranges::max_element(rows_by_width, {}, [](const auto& entry) {
                      return std::pair(entry.second, entry.first);
                    })->first;
  for (int line = first; line < end && usual > 2; ++line) {
    const int width = printout.lines[line].token_count;
    // A size such as "5 5" may stand above the grid.
    if (width == usual || (line == first && width == 2)) continue;
    const int number = paste::line_at(printout.text, printout.tokens_of(line)[0].begin);
    return judge.note_flaw({.message = trn("Line {line} has {n} number, but the other rows of the grid have {width}.",
                                           "Line {line} has {n} numbers, but the other rows of the grid have {width}.",
                                           width, cat(number), usual)});
  }
}

}  // namespace

void read_grid(std::span<const Cell> cells, int width, bool unusual, Judge& judge) {
  const auto count = static_cast<int>(cells.size());
  const int height = count / width;
  const Board* const board = judge.given_board();
  // A program that indexes its array by file first prints the files as rows.
  const bool turned = board != nullptr && width != height && board->width == height && board->height == width;
  for (const int first_number : {1, 0}) {
    const auto is_zero = [](const Cell& cell) { return has_number(*cell.token, 0); };
    if (!judge.worth_reading(count + 1) || (first_number == 0 && std::ranges::none_of(cells, is_zero))) return;
    Candidate candidate{.notation = {Notation::Kind::Grid, first_number, turned},
                        .width = turned ? height : width,
                        .height = turned ? width : height,
                        .unusual = unusual};
    int repeats = 0;
    int numbers = 0;
    for (int index = 0; index < count; ++index) {
      const auto [token, line] = cells[index];
      const Square square =
          turned ? Square{index / width, index % width} : Square{index % width, height - 1 - index / width};
      if (candidate.lines.empty() || candidate.lines.back() != line) candidate.lines.push_back(line);
      if (token->kind == Kind::Hole) candidate.holes.push_back(square);
      if (token->kind != Kind::Number || token->value < first_number) continue;
      // A number past the size of the grid must come after a gap.
      const int step = std::min(token->value - first_number, count);
      if (step >= std::ssize(candidate.visits))
        candidate.visits.resize(step + 1, {.line = line, .fault = Visit::Fault::Missing});
      Visit& visit = candidate.visits[step];
      ++(visit.fault == Visit::Fault::Missing ? numbers : repeats);
      visit = {square, line, token->begin, token->end,
               visit.fault == Visit::Fault::Missing ? Visit::Fault::None : Visit::Fault::Twice};
    }
    // One 0 among all the other numbers is the first square, unless the tour is just one short.
    candidate.far_fetched = numbers == count - 1 && std::ssize(candidate.visits) == numbers && first_number == 1 &&
                            std::ranges::any_of(cells, is_zero);
    // Other tables have the same few numbers again and again, or none of the first ones.
    if (repeats <= numbers && std::ssize(candidate.visits) <= 3 * numbers) judge.consider(std::move(candidate));
  }
}

void read_grids(const Printout& printout, Judge& judge) {
  if (read_tables(printout, true, judge) && !judge.convinced()) read_tables(printout, false, judge);
  for (int first = 0, end = 0; first < printout.line_count() && !judge.replay().is_tour(); first = ++end) {
    const auto is_row = [&](int line) {
      const auto row = printout.tokens_of(line);
      return printout.lines[line].word_count == 0 && row.size() > 1 &&
             std::ranges::count(row, Kind::Name, &Token::kind) == 0 &&
             std::ranges::count(row, true, &Token::begins_group) == 1 &&
             std::ranges::count(row, Kind::Number, &Token::kind) > 0;
    };
    while (end < printout.line_count() && is_row(end)) ++end;
    read_ragged(printout, first, end, judge);
  }
}

}  // namespace tt::knight::reading
