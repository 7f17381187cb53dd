// Rows that are edges or lists of neighbours, and how to tell which.
#include "formats/plain/table.h"
#include "formats/scan.h"

namespace tt::formats {
namespace {

Result<void> read_neighbour_rows(const Table& table, Draft& draft) {
  draft.set_format(Format::Adjacency);
  for (int row = 0; row < table.size(); ++row) {
    if (is_blank(table[row][0])) return draft.error(table.where(row), "this row needs a vertex in its first column");
    draft.vertex(table[row][0]);
  }
  for (int row = 0; row < table.size(); ++row) {
    for (const std::string_view name : table[row].subspan(1)) {
      if (!is_blank(name)) draft.add_edge(table[row][0], name);
    }
  }
  return {};
}

/// Fields past the second are more neighbours, or data about an edge.
Result<Format> judge_long_rows(const Table& table, Draft& draft) {
  NameTable heads;
  bool numbers_as_names = true;
  std::size_t widest = 0;
  for (int row = 0; row < table.size(); ++row) widest = std::max(widest, table[row].size());
  if (widest <= 2) return Format::Edges;
  bool heads_repeat = false;
  for (int row = 0; row < table.size() && !(heads_repeat && row > 1000); ++row) {
    heads_repeat |= heads.add(table[row][0]) < row;
    numbers_as_names &= parse_integer(table[row][0]).has_value();
  }
  const bool even = table.common_width() > 0;
  if (heads_repeat && (even || table.separator != ' ')) return Format::Edges;

  NameTable& names = heads;
  for (int row = 0; row < table.size(); ++row) {
    for (const std::string_view name : table[row].first(std::min<std::size_t>(2, table[row].size()))) names.add(name);
  }
  bool all_names = true;
  bool all_numbers = true;
  bool all_whole = true;
  bool all_notes = numbers_as_names;
  int first_long_row = -1;
  for (int row = 0; row < table.size(); ++row) {
    for (std::size_t column = 2; column < table[row].size(); ++column) {
      if (first_long_row < 0) first_long_row = row;
      all_names &= names.has(table[row][column]);
      all_numbers &= is_quantity(table[row][column]);
      all_notes &= !is_quantity(table[row][column]) && !names.has(table[row][column]);
      all_whole &= parse_integer(table[row][column]).has_value();
    }
  }
  if (all_notes || (all_numbers && !(numbers_as_names && all_whole))) return Format::Edges;
  if (heads_repeat) {
    return draft.error(table.where(first_long_row),
                       "this row has more than the two ends of an edge. Put quotes around names with spaces, or set "
                       "format to edges (which ignores the rest of a row) or adjacency");
  }
  if (!even || (widest > 3 && (all_names || all_numbers))) return Format::Adjacency;
  if (all_names || (!all_numbers && table.separator == ' ')) return ambiguous(Format::Edges, Format::Adjacency);
  draft.warn("Each row was read as one edge. If a row lists a vertex and its neighbours, set format to adjacency.");
  return Format::Edges;
}

/// Programming contests put "VERTICES EDGES" above the edges. Gives the number of the first vertex if that is so here.
Result<std::optional<int>> judge_count_line(const Table& table, const Draft& draft) {
  const auto number = [&](int row, std::size_t column) {
    return column < table[row].size() ? parse_integer(table[row][column]).value_or(-1) : -1;
  };
  if (table.size() < 2 || table[0].size() != 2 || number(0, 1) != table.size() - 1) return std::nullopt;
  const std::int64_t vertices = number(0, 0);
  std::int64_t least = INT64_MAX;
  std::int64_t most = 0;
  for (int row = 1; row < table.size(); ++row) {
    least = std::min({least, number(row, 0), number(row, 1)});
    most = std::max({most, number(row, 0), number(row, 1)});
  }
  const int first = least == 0 ? 0 : 1;
  if (least < 0 || most >= vertices + first) return std::nullopt;
  if (most == vertices && number(0, 1) <= vertices && table[1].size() == 2) {
    return draft.error(table.where(0),
                       "this is ambiguous: it could be an edge, or the numbers of vertices and edges. If it is an "
                       "edge, set format to edges; if not, put “p edge” before it");
  }
  return most + 1 == vertices + first || number(0, 1) > vertices ? std::optional(first) : std::nullopt;
}

class EdgeRows {
 public:
  EdgeRows(const Table& table, const Columns& columns, Draft& draft)
      : table_(table), columns_(columns), draft_(draft) {}

  Result<void> read() {
    draft_.expect_edges(table_.size());
    for (int row = 0; row < table_.size(); ++row) read_row(row);
    if (lone_names_ > 0) {
      draft_.warn(cat(draft_.line_of(first_lone_name_),
                      lone_names_ > 1 ? cat(" and ", lone_names_ - 1, " more have") : " has",
                      " only one name, which was read as a vertex."));
    }
    return draft_.check_limits();
  }

 private:
  [[gnu::noinline]] void read_row(int row) {
    const Fields fields = table_[row];
    if (!columns_.names.empty() && std::ranges::equal(fields, columns_.names)) return;
    const Way way = read_other_columns(fields);
    const auto end_in = [&](std::size_t column) {
      return column < fields.size() ? fields[column] : std::string_view();
    };
    const std::string_view source = end_in(columns_.source);
    const std::string_view target = end_in(columns_.target);
    if (!is_blank(source) && !is_blank(target)) {
      draft_.add_edge(source, target, way);
    } else if (row + 1 == table_.size() && fields.size() > 2 && is_among(fields[0], "total sum")) {
      draft_.warn(cat(draft_.line_of(table_.where(row)), " was ignored as a total."));
    } else if (!is_blank(source) || !is_blank(target)) {
      draft_.vertex(is_blank(source) ? target : source);
      if (lone_names_++ == 0) first_lone_name_ = table_.where(row);
    }
  }

  /// Gephi's type column gives the direction. Any other is ignored.
  Way read_other_columns(Fields fields) {
    Way way = Way::Unstated;
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (column == columns_.source || column == columns_.target || is_blank(fields[column])) continue;
      const std::string_view heading = column < columns_.names.size() ? columns_.names[column] : std::string_view();
      if (is_keyword(heading, "type") && is_among(fields[column], "directed undirected")) {
        way = is_keyword(fields[column], "directed") ? Way::OneWay : Way::BothWays;
      } else {
        if (column >= noted_.size()) noted_.resize(column + 1);
        if (!noted_[column]) draft_.ignore(heading.empty() ? cat("column ", column + 1) : heading);
        noted_[column] = true;
      }
    }
    return way;
  }

  const Table& table_;
  const Columns& columns_;
  Draft& draft_;
  std::vector<bool> noted_;
  int lone_names_ = 0;
  const char* first_lone_name_ = nullptr;
};

}  // namespace

Result<void> read_edge_rows(const Table& table, const Columns& columns, Draft& draft) {
  draft.set_format(Format::Edges);
  return EdgeRows(table, columns, draft).read();
}

Result<void> read_table(Table& table, Draft& draft) {
  table.drop_margin();
  const Columns columns = take_headings(table, draft);
  Format format = draft.options().format;
  if (format == Format::Auto && !columns.names.empty()) format = Format::Edges;
  if (format == Format::Auto || format == Format::Matrix) {
    TT_TRY(const bool was_matrix, read_if_matrix(table, draft));
    if (was_matrix) return {};
    TT_TRY(const std::optional<int> first, judge_count_line(table, draft));
    if (first) {
      const std::int64_t vertices = *parse_integer(table[0][0]);
      for (int i = 0; i < std::min<std::int64_t>(vertices, kMostVertices + 1); ++i) draft.vertex(cat(*first + i));
      draft.warn(cat(draft.line_of(table.where(0)),
                     " was read as the numbers of vertices and edges. If it is an edge, set format to edges."));
      table.drop_first_row();
      return read_edge_rows(table, columns, draft);
    }
    TT_TRY(format, judge_long_rows(table, draft));
  }
  return format == Format::Adjacency ? read_neighbour_rows(table, draft) : read_edge_rows(table, columns, draft);
}

}  // namespace tt::formats
