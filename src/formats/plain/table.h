// Rows of fields, and the three things they can be: edges, lists of neighbours, or a matrix.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/plain/lines.h"

namespace tt::formats {

using Fields = std::span<const std::string_view>;

/// A cell with nothing in it, as opposed to the name "".
inline bool is_blank(std::string_view field) { return field.data() == nullptr; }

class Table {
 public:
  /// Enough rows to judge the size of the rest by.
  static constexpr int kSampleRows = 10'000;

  /// A space stands for any run of white space.
  char separator = ' ';
  const char* text_start = nullptr;

  /// Makes room for the whole of a text of `total_bytes`, if it goes on as its first `bytes_read` did.
  void expect_more(std::size_t bytes_read, std::size_t total_bytes);
  void add_field(std::string_view field) { fields_.push_back(field); }
  /// Keeps a field that is not a part of the text.
  std::string_view keep(std::string field) { return kept_.emplace_back(std::move(field)); }
  /// `where` points into the draft's text.
  void end_row(const char* where);
  void drop_first_row() { ++first_row_; }
  /// Drops the empty columns to the left of the data.
  void drop_margin();
  /// From that row on.
  void drop_first_column(int first_row);

  int size() const { return static_cast<int>(rows_.size() - first_row_); }
  /// With the blank cells at its end, and without them.
  Fields cells(int row) const;
  Fields operator[](int row) const;
  const char* where(int row) const { return rows_[first_row_ + row].where; }
  /// The number of fields that every row has, or 0 if they differ.
  std::size_t common_width() const;

 private:
  struct Row {
    const char* where;
    std::uint32_t begin;
    std::uint32_t end;
  };
  std::vector<std::string_view> fields_;
  std::vector<Row> rows_;
  std::size_t first_row_ = 0;
  std::deque<std::string> kept_;
};

/// Where the ends of an edge are, and what the columns are called if they have a header.
struct Columns {
  std::size_t source = 0;
  std::size_t target = 1;
  Fields names;
};

/// If the row has words such as "source" and "target".
std::optional<Columns> known_header(Fields row);
/// Takes the numbers of vertices and edges off the top of the table, if they are there.
Result<bool> take_counts(Table& table, Draft& draft);
/// Whether some name is in both columns.
bool ends_meet(const Table& table, std::size_t one, std::size_t other);

/// Takes a header that has known words or stands over row numbers off the table, with any title above it.
Columns take_headings(Table& table, Draft& draft);

/// Whether the rows are an adjacency matrix, perhaps with names along its top or side.
bool is_matrix(const Table& table);
/// True if it was one.
Result<bool> read_if_matrix(const Table& table, Draft& draft);
Result<void> read_edge_rows(const Table& table, const Columns& columns, Draft& draft);
/// With `json_strings`, quotes hold JSON escapes; otherwise a quote is doubled, as in CSV.
Result<Table> cut_rows(char separator, bool json_strings, Draft& draft);
/// Works out what the rows are, and reads them.
Result<void> read_table(Table& table, Draft& draft);

/// The error that names an edge list and another reading, and offers both.
Failure ambiguous(Format other, Draft& draft);

}  // namespace tt::formats
