// A board with each square's number in the tour: bare, framed, labelled, or as nested lists.
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "judge/knight/reading/answer.h"

namespace tt::knight::reading {
namespace {

/// A row's label may have a word or two, as in "Row 3:".
constexpr int kMostLabelWords = 2;

using Cells = std::span<const Mark>;

bool is_number(const Mark& mark) { return mark.kind == Mark::Kind::Number; }

/// Rows of one length, one after another.
struct Table {
  std::vector<Mark> cells;
  int width = 0;

  int height() const { return static_cast<int>(cells.size()) / width; }

  /// Whether the cells at `first`, `first + stride`, ... count up or down by one.
  bool counts(int first, int stride, int count) const {
    if (count < 2) return false;
    const auto value = [&](int index) { return std::int64_t{cells[first + index * stride].value}; };
    const std::int64_t step = value(1) - value(0);
    for (int index = 0; index < count; ++index) {
      if (cells[first + index * stride].kind != Mark::Kind::Number || value(index) != value(0) + index * step)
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
      if (cells[row * width + column].kind != Mark::Kind::Empty) return false;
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

/// The cells, row by row from the top. Nothing if they are some other table.
std::optional<Answer> grid_from(Cells cells, int width, int first_number, const Question& question) {
  const auto count = static_cast<int>(cells.size());
  const int height = count / width;
  const Board* const given = question.given_board();
  // A program that indexes its array by file first prints the files as rows.
  const bool turned = given != nullptr && width != height && given->width == height && given->height == width;
  Answer answer{.notation = {Notation::Kind::Grid, first_number, turned}};
  std::vector<Square> holes;
  int repeats = 0;
  int numbers = 0;
  for (int index = 0; index < count; ++index) {
    const Mark& cell = cells[index];
    const Square square =
        turned ? Square{index / width, index % width} : Square{index % width, height - 1 - index / width};
    if (cell.kind == Mark::Kind::Hole) holes.push_back(square);
    if (!is_number(cell) || cell.value < first_number) continue;
    // A number past the size of the grid must come after a gap.
    const int step = std::min(cell.value - first_number, count);
    if (step >= std::ssize(answer.visits)) answer.visits.resize(step + 1, {.fault = Visit::Fault::Missing});
    Visit& visit = answer.visits[step];
    const bool is_new = visit.fault == Visit::Fault::Missing;
    ++(is_new ? numbers : repeats);
    visit = {square, cell.begin, cell.end, is_new ? Visit::Fault::None : Visit::Fault::Twice};
  }
  // Other tables have the same few numbers again and again, or none of the first ones.
  if (numbers == 0 || repeats > numbers || std::ssize(answer.visits) > 3 * numbers) return std::nullopt;
  auto board = question.board_for(turned ? Size{height, width} : Size{width, height}, holes);
  if (!board) return std::nullopt;
  answer.board = std::move(*board);
  return answer;
}

/// One 0 is the first square, unless it is out of reach of a walk that is sound without it. Several are unvisited.
std::optional<Answer> read_grid(Cells cells, int width, const Question& question) {
  auto from_one = grid_from(cells, width, 1, question);
  if (std::ranges::count_if(cells, [](const Mark& cell) { return is_number(cell) && cell.value == 0; }) != 1)
    return from_one;
  auto from_zero = grid_from(cells, width, 0, question);
  const bool is_unvisited = from_zero && from_one && from_zero->count_legal({}) == 1 &&
                            from_one->count_legal({}) == std::ssize(from_one->visits);
  return is_unvisited ? from_one : from_zero;
}

class GridReader {
 public:
  GridReader(const Printout& printout, const Question& question)
      : printout_(printout), question_(question), given_(question.given_board()) {}

  Answers read() {
    for (int line = 0; line < printout_.line_count(); ++line) read_line(line);
    end_table();
    for (int first = 0, end = 0; first < printout_.line_count(); first = ++end) {
      while (end < printout_.line_count() && is_bare_row(end)) ++end;
      read_ragged(first, end);
    }
    return std::move(answers_);
  }

 private:
  void read_line(int line) {
    auto marks = printout_.marks_of(line);
    const int words = printout_.lines[line].word_count;
    if (words > 0 && marks.size() < 2) end_table();
    while (!marks.empty()) {
      const auto row = take_group(marks);
      if (row.size() < 2 || (words > 0 && std::ranges::none_of(row, is_number))) continue;
      const bool is_row =
          std::ranges::count(row, Mark::Kind::Name, &Mark::kind) == 0 && (row[0].bracketed || words <= kMostLabelWords);
      if (std::ssize(row) != table_.width && std::ranges::none_of(row, is_number) && is_row &&
          std::ranges::any_of(table_.cells, is_number))
        continue;
      if (!is_row || std::ssize(row) != table_.width) end_table();
      if (!is_row) continue;
      table_.width = static_cast<int>(row.size());
      table_.cells.insert(table_.cells.end(), row.begin(), row.end());
    }
  }

  /// Several boards may follow each other: every tour, or the board after each move.
  void end_table() {
    Table table = std::exchange(table_, {});
    if (table.cells.empty()) return;
    drop_frame(table);
    const auto ones = static_cast<int>(
        std::ranges::count_if(table.cells, [](const Mark& cell) { return is_number(cell) && cell.value == 1; }));
    const int largest = std::ranges::max(table.cells, {}, &Mark::value).value;
    int boards = 1;
    // The first board of a tour from 0 has no 1 yet.
    for (const int count : {ones + 1, ones}) {
      const bool parts_evenly = count > 1 && table.height() % count == 0 && table.height() >= 3 * count;
      if (parts_evenly && ones > 1 && largest <= std::ssize(table.cells) / count + 1) boards = count;
    }
    const std::size_t size = table.cells.size() / boards;
    for (int board = 0; board < boards; ++board) {
      const Cells cells = Cells(table.cells).subspan(board * size, size);
      Table one{{cells.begin(), cells.end()}, table.width};
      one.drop_labels(given_);
      const bool fits = given_ != nullptr && std::ssize(one.cells) == given_->area();
      if (one.height() > 1 && (fits || std::min(one.width, one.height()) > 2))
        add(cells, read_grid(one.cells, one.width, question_));
    }
  }

  /// A row without numbers is a rank that is not visited, unless the board is full or high enough without it.
  void drop_frame(Table& table) const {
    std::vector<Mark> numbered;
    for (int row = 0; row < table.height(); ++row) {
      const Cells cells = Cells(table.cells).subspan(row * table.width, table.width);
      if (std::ranges::any_of(cells, is_number)) numbered.insert(numbered.end(), cells.begin(), cells.end());
    }
    const auto numbers = std::ranges::count_if(
        numbered, [](const Mark& cell) { return is_number(cell) || cell.kind == Mark::Kind::Empty; });
    const bool is_full = given_ != nullptr ? std::ssize(numbered) >= given_->area()
                                           : numbers == std::ssize(numbered) && numbers > 2 * table.width;
    if (is_full && !numbered.empty()) table.cells = std::move(numbered);
  }

  /// A board that is not finished is a stage of the next, and one whose numbers are in order is a key to it.
  void add(Cells cells, std::optional<Answer> answer) {
    if (!answer) return;
    if (!answers_.all.empty()) {
      const Answer& last = answers_.all.back();
      const bool is_stage =
          std::ssize(last.visits) < last.board.square_count() && last.count_legal({}) == std::ssize(last.visits);
      if (is_stage || std::ranges::is_sorted(last.visits, {}, &Visit::begin)) answers_.all.pop_back();
    }
    answers_.all.push_back(std::move(*answer));
    for (const Mark& cell : cells) {
      if (answers_.lines.empty() || answers_.lines.back() != cell.line) answers_.lines.push_back(cell.line);
    }
  }

  bool is_bare_row(int line) const {
    const Cells row = printout_.marks_of(line);
    return printout_.lines[line].word_count == 0 && row.size() > 1 &&
           std::ranges::count(row, Mark::Kind::Name, &Mark::kind) == 0 &&
           std::ranges::count(row, true, &Mark::begins_group) == 1 && std::ranges::any_of(row, is_number);
  }

  /// Rows of numbers that differ in length are a grid with blanks, a wrapped list, or a flaw.
  void read_ragged(int first, int end) {
    constexpr int kMostRows = 100;
    const auto is_labels = [&](int line) {
      const Cells row = printout_.marks_of(line);
      return std::ranges::adjacent_find(
                 row, [](const Mark& a, const Mark& b) { return std::abs(a.value - b.value) != 1; }) == row.end();
    };
    // A size such as "5 5" may stand above the grid.
    if (first < end && (is_labels(first) || printout_.lines[first].mark_count == 2)) ++first;
    if (first < end && is_labels(end - 1)) --end;
    std::map<int, int> rows_by_width;
    for (int line = first; line < end; ++line) {
      if (!is_labels(line)) ++rows_by_width[printout_.lines[line].mark_count];
    }
    if (end - first < 3 || end - first > kMostRows || rows_by_width.size() < 2 ||
        rows_by_width.rbegin()->first > kMostRows)
      return;
    if (read_aligned(first, end, &Mark::end) || read_aligned(first, end, &Mark::begin)) return;
    const int usual = std::ranges::max_element(rows_by_width, {}, [](const auto& entry) {
                        return std::pair(entry.second, entry.first);
                      })->first;
    const auto odd = std::find_if(printout_.lines.begin() + first, printout_.lines.end(),
                                  [&](const Line& line) { return line.mark_count != usual; });
    if (usual < 3 || answers_.flaw) return;
    answers_.flaw = Error{.message = trn("Line {line} has {n} number, but the other rows of the grid have {width}.",
                                         "Line {line} has {n} numbers, but the other rows of the grid have {width}.",
                                         odd->mark_count, cat(odd->number), usual)};
  }

  /// Blank cells show only in where the numbers stand: the same edge of each lines up with a column.
  bool read_aligned(int first, int end, int Mark::* edge) {
    const auto column_of = [&](const Mark& mark) {
      return mark.*edge - static_cast<int>(printout_.text.substr(0, mark.begin).rfind('\n') + 1);
    };
    std::map<int, int> columns;
    int widest = 0;
    for (int line = first; line < end; ++line) {
      for (const Mark& mark : printout_.marks_of(line)) columns[column_of(mark)] = 0;
      widest = std::max(widest, printout_.lines[line].mark_count);
    }
    const auto width = static_cast<int>(columns.size());
    if (width != widest && (given_ == nullptr || width != given_->width)) return false;
    for (int index = 0; auto& [place, column] : columns) column = index++;
    std::vector<Mark> cells;
    for (int line = first; line < end; ++line) {
      cells.resize(cells.size() + width, {.kind = Mark::Kind::Blank, .line = line});
      for (const Mark& mark : printout_.marks_of(line)) cells[cells.size() - width + columns[column_of(mark)]] = mark;
    }
    auto answer = read_grid(cells, width, question_);
    if (!answer || answer->count_legal({}) < std::ssize(answer->visits)) return false;
    // Its rows of one length were read as a grid of their own.
    const int begin = printout_.marks_of(first).front().begin;
    const int stop = printout_.marks_of(end - 1).back().end;
    std::erase_if(answers_.all, [&](const Answer& part) {
      return part.visits.back().begin >= begin && part.visits.back().end <= stop;
    });
    add(cells, std::move(answer));
    return true;
  }

  const Printout& printout_;
  const Question& question_;
  const Board* given_;
  Table table_;
  Answers answers_;
};

}  // namespace

Answers read_grids(const Printout& printout, const Question& question) { return GridReader(printout, question).read(); }

Answers read_flat_grid(const Printout& printout, const Question& question) {
  const auto longest = std::ranges::max_element(printout.lines, {}, &Line::mark_count);
  if (longest == printout.lines.end() || longest->mark_count < 9) return {};
  const auto line = static_cast<int>(longest - printout.lines.begin());
  const Board* const given = question.given_board();
  const int side = given != nullptr ? given->width : static_cast<int>(std::sqrt(longest->mark_count));
  if (longest->mark_count != (given != nullptr ? given->area() : side * side)) return {};
  auto answer = read_grid(printout.marks_of(line), side, question);
  return answer && answer->is_coherent() ? Answers{{std::move(*answer)}, {line}} : Answers();
}

}  // namespace tt::knight::reading
