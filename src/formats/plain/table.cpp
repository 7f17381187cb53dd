#include "formats/plain/table.h"

namespace tt::formats {

void Table::expect_more(std::size_t bytes_read, std::size_t total_bytes) {
  const double growth = 1.25 * static_cast<double>(total_bytes) / static_cast<double>(bytes_read);
  const auto grown = [&](std::size_t size) {
    return static_cast<std::size_t>(std::min<double>(growth * static_cast<double>(size), kMostEdges));
  };
  fields_.reserve(grown(fields_.size()));
  rows_.reserve(grown(rows_.size()));
}

void Table::end_row(const char* where) {
  rows_.push_back({where, rows_.empty() ? 0 : rows_.back().end, static_cast<std::uint32_t>(fields_.size())});
}

Fields Table::cells(int row) const {
  const Row& bounds = rows_[first_row_ + row];
  return Fields(fields_).subspan(bounds.begin, bounds.end - bounds.begin);
}

Fields Table::operator[](int row) const {
  Fields fields = cells(row);
  while (!fields.empty() && is_blank(fields.back())) fields = fields.first(fields.size() - 1);
  return fields;
}

void Table::drop_margin() {
  std::ptrdiff_t margin = PTRDIFF_MAX;
  for (int row = 0; row < size() && margin > 0; ++row) {
    margin = std::min(margin, std::ranges::find_if_not(cells(row), is_blank) - cells(row).begin());
  }
  for (std::size_t row = first_row_; row < rows_.size(); ++row) rows_[row].begin += margin;
}

std::size_t Table::common_width() const {
  for (int row = 1; row < size(); ++row) {
    if ((*this)[row].size() != (*this)[0].size()) return 0;
  }
  return size() > 0 ? (*this)[0].size() : 0;
}

void Table::drop_first_column(int first_row) {
  for (std::size_t row = first_row_ + first_row; row < rows_.size(); ++row) ++rows_[row].begin;
}

bool ends_meet(const Table& table, std::size_t one, std::size_t other) {
  NameTable names;
  const int rows = std::min(table.size(), Table::kSampleRows);
  for (int row = 0; row < rows; ++row) names.add(table[row][one]);
  for (int row = 0; row < rows; ++row) {
    if (names.has(table[row][other])) return true;
  }
  return false;
}

Failure ambiguous(Format other, Draft& draft) {
  draft.offer(Format::Edges);
  draft.offer(other);
  return draft.ask(
      other == Format::Matrix
          ? tr("This text is ambiguous: it could be an edge list (each row starts with the two ends of an edge) "
               "or an adjacency matrix. Set format to edges or matrix.")
          : tr("This text is ambiguous: it could be an edge list (each row starts with the two ends of an edge) "
               "or an adjacency list (each row gives the neighbours of one vertex). Set format to edges or "
               "adjacency."));
}

}  // namespace tt::formats
