// Rows that are edges or lists of neighbours, and how to tell which.
#include <functional>

#include "formats/plain/notations.h"
#include "formats/plain/table.h"
#include "formats/readers.h"

namespace tt::formats {
namespace {

Result<void> read_neighbour_rows(const Table& table, Draft& draft) {
  draft.set_format(Format::Adjacency);
  for (int row = 0; row < table.size(); ++row) {
    if (is_blank(table[row][0]))
      return draft.error(table.where(row), tr("this row needs a vertex in its first column"));
    draft.vertex(table[row][0]);
  }
  for (int row = 0; row < table.size(); ++row) {
    for (const std::string_view name : table[row].subspan(1)) {
      if (!is_blank(name)) draft.add_edge(table[row][0], name);
    }
  }
  return {};
}

std::string_view text_of_row(const Table& table, int row, const Draft& draft) {
  std::string_view rest = draft.text().substr(table.where(row) - draft.text().data());
  return trim(take_line(rest));
}

/// Fields past the second are more neighbours, or data about an edge.
Result<Format> judge_long_rows(const Table& table, Draft& draft) {
  int long_row = 0;
  while (long_row < table.size() && table[long_row].size() <= 2) ++long_row;
  if (long_row == table.size()) return Format::Edges;
  NameTable heads;
  NameTable ends;
  bool are_numbered = true;
  bool heads_repeat = false;
  for (int row = 0; row < table.size() && !(heads_repeat && row > Table::kSampleRows); ++row) {
    heads_repeat |= heads.add(table[row][0]) < row;
    are_numbered &= parse_integer(table[row][0]).has_value();
    for (const std::string_view name : table[row].first(std::min<std::size_t>(2, table[row].size()))) ends.add(name);
  }
  const auto all_fields = [&](std::size_t first, std::size_t end, auto test) {
    for (int row = 0; row < std::min(table.size(), Table::kSampleRows); ++row) {
      for (std::size_t column = first; column < std::min(end, table[row].size()); ++column) {
        if (!is_blank(table[row][column]) && !test(table[row][column])) return false;
      }
    }
    return true;
  };
  const bool are_quantities = all_fields(2, kNowhere, is_quantity);
  const bool could_be_vertices = all_fields(2, kNowhere, [&](std::string_view field) {
    return are_numbered ? parse_integer(field).has_value() : !is_quantity(field);
  });
  const bool by_spaces = table.separator == ' ';
  // Between spaces, words may be a sentence or a name of several words.
  const bool are_ends_clear = !by_spaces || are_quantities || all_fields(0, 2, std::not_fn(is_wordy));
  const std::size_t width = table.common_width();
  const bool fits_edges = are_ends_clear && (!by_spaces || width == 3 || are_quantities || !could_be_vertices);
  const bool fits_lists =
      !heads_repeat && could_be_vertices && (!by_spaces || all_fields(0, kNowhere, [&](std::string_view name) {
        return !is_wordy(name) || heads.has(name);
      }));
  if (!fits_lists && fits_edges && (width > 0 || !could_be_vertices || !by_spaces)) return Format::Edges;
  if (!fits_lists) {
    draft.offer(Format::Edges);
    draft.offer(Format::Adjacency);
    return draft.error(table.where(long_row),
                       tr("this row has more than the two ends of an edge. Put quotes around names with spaces, or set "
                          "format to edges (which ignores the rest of a row) or adjacency"));
  }
  const bool are_ends = all_fields(2, kNowhere, [&](std::string_view name) { return ends.has(name); });
  if (width == 0 || (width > 3 && are_ends)) return Format::Adjacency;
  if (are_ends || width > 3 || (by_spaces && !are_quantities)) return ambiguous(Format::Adjacency, draft);
  draft.doubt(
      tr("Each row was read as one edge. If a row lists a vertex and its neighbours, set format to adjacency."));
  draft.offer(Format::Adjacency);
  return Format::Edges;
}

/// A row of one field is a vertex, unless it looks like a row with another separator.
Result<void> check_lone_rows(const Table& table, const Draft& draft) {
  int lone = 0;
  int first = 0;
  for (int row = 0; row < table.size(); ++row) {
    if (table[row].size() != 1) continue;
    if (lone++ == 0) first = row;
    const auto parts = items_in(text_of_row(table, row, draft), " \t,;|");
    const bool is_row = parts.size() > 1 && !table[row][0].contains(' ') && table.separator != ' ';
    if (is_row || (parts.size() > 1 && (draft.has(parts[0]) || draft.has(parts[1]))))
      return not_an_edge(text_of_row(table, row, draft), draft);
  }
  const bool is_nothing = table.size() == 1 && lone == 1 && is_wordy(table[0][0]);
  if (lone == table.size() && table.separator != ' ') return draft.not_mine();
  if (!is_nothing &&
      (lone <= 2 * draft.edge_count() || lone < 2 || (!is_wordy(table[first][0]) && table.separator == ' ')))
    return {};
  return draft.error(table.where(first), tr("expected an edge, such as “a b”. Most lines have only one name"));
}

/// In "a knows b", a word or two stand between the ends.
bool has_verbs(const Table& table) {
  if (table.size() < 2 || table.size() > Table::kSampleRows || table.common_width() != 3) return false;
  NameTable verbs;
  for (int row = 0; row < table.size(); ++row) {
    if (is_quantity(table[row][1]) || verbs.add(table[row][1]) > table.size() / 4) return false;
  }
  return ends_meet(table, 0, 2) && !ends_meet(table, 0, 1) && !ends_meet(table, 1, 2);
}

class EdgeRows {
 public:
  EdgeRows(const Table& table, const Columns& columns, Draft& draft)
      : table_(table), columns_(columns), draft_(draft) {}

  Result<void> read() {
    draft_.expect_edges(table_.size());
    for (int row = 0; row < table_.size(); ++row) read_row(row);
    if (lone_names_ > 0 && !looks_like_marked_edges(draft_.text())) {
      const std::string line = draft_.line_of(first_lone_name_);
      draft_.doubt(lone_names_ == 1 ? tr("Line {line} has only one name, which was read as a vertex.", line)
                                    : trn("Line {line} and {n} more have only one name, which was read as a vertex.",
                                          "Line {line} and {n} more have only one name, which was read as a vertex.",
                                          lone_names_ - 1, line));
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
      draft_.remark(tr("Line {line} was ignored as a total.", draft_.line_of(table_.where(row))));
    } else if (!is_blank(source) || !is_blank(target)) {
      draft_.vertex(is_blank(source) ? target : source);
      if (lone_names_++ == 0) first_lone_name_ = table_.where(row);
    }
  }

  /// Gephi's type column, or one called "directed", gives the direction. Any other is ignored.
  Way read_other_columns(Fields fields) {
    Way way = Way::Unstated;
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (column == columns_.source || column == columns_.target || is_blank(fields[column])) continue;
      const std::string_view heading = column < columns_.names.size() ? columns_.names[column] : std::string_view();
      if (is_keyword(heading, "type") && is_among(fields[column], "directed undirected")) {
        way = is_keyword(fields[column], "directed") ? Way::OneWay : Way::BothWays;
      } else if (is_keyword(heading, "directed") && is_among(fields[column], "true false yes no 1 0")) {
        way = is_among(fields[column], "true yes 1") ? Way::OneWay : Way::BothWays;
      } else {
        if (column >= noted_.size()) noted_.resize(column + 1);
        if (!noted_[column]) draft_.ignore(heading.empty() ? tr("column {number}", column + 1) : heading);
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
  if (!columns.names.empty()) draft.trust_names();
  const int sampled = columns.names.empty() ? 0 : std::min(table.size(), Table::kSampleRows);
  for (int row = 0; row < sampled; ++row) {
    if (table[row][0] == "..." || table[row][0] == "..")
      return draft.error(table.where(row), tr("rows were left out here when the table was printed"));
  }
  for (int row = 0; row < sampled; ++row) {
    if (table.separator == ' ' && table[row].size() > columns.names.size() &&
        !is_quantity(table[row][columns.names.size()])) {
      return draft.error(table.where(row),
                         tr("this row has more fields than the header. Put quotes around names with spaces"));
    }
  }
  if (format == Format::Auto || format == Format::Matrix) {
    TT_TRY(const bool was_matrix, read_if_matrix(table, draft));
    if (was_matrix) return {};
    TT_TRY(const bool counted, take_counts(table, draft));
    if (counted) return read_edge_rows(table, columns, draft);
    if (has_verbs(table)) {
      draft.remark(
          tr("The middle of each row, such as {text}, was read as the kind of its edge.", in_quotes(table[0][1])));
      return read_edge_rows(table, {.target = 2}, draft);
    }
    TT_TRY(format, judge_long_rows(table, draft));
  }
  TT_ENSURE(format == Format::Adjacency ? read_neighbour_rows(table, draft) : read_edge_rows(table, columns, draft));
  return columns.names.empty() ? check_lone_rows(table, draft) : Result<void>();
}

Result<void> read_rows(char separator, Draft& draft) {
  const auto lines = first_lines(draft.text());
  // The commas of `a b 1,5` and `1,1 2,3` are inside numbers.
  const auto is_separated = [&](std::string_view line) {
    line = line.substr(0, line.find(" {'"));
    const auto parts = items_in(line, " ");
    const auto is_whole = [](std::string_view part) {
      return !part.contains(',') || (is_quantity(part) && !part.ends_with(',')) || enclosed_length(part) == part.size();
    };
    const bool are_numbers = separator == ',' && parts.size() > 1 && std::ranges::all_of(parts, is_whole) &&
                             (parts.size() > 2 || parts[0].contains(','));
    return line.contains(separator) && !are_numbers;
  };
  const bool is_used = separator == ' ' || std::ranges::any_of(lines, is_separated);
  if (!is_used) return draft.not_mine();
  TT_TRY(Table table, cut_rows(separator, false, draft));
  if (table.size() == 0 && separator != ' ') return draft.not_mine();
  if (table.size() == 0) draft.doubt(tr("The text holds no vertices."));
  // A field that has the separator of another notation is a whole row of that one.
  for (int row = 0; row < std::min(table.size(), Table::kSampleRows) && separator == ' '; ++row) {
    for (const std::string_view field : table[row].first(std::min<std::size_t>(2, table[row].size()))) {
      const bool is_quoted =
          field.data() > table.text_start && field.data() < &draft.text().back() && !is_space(field.data()[-1]);
      const bool is_tuple = is_quantity(field) || field.starts_with('(');
      if (field.find_first_of(",;|") != kNowhere && !is_quoted && !is_tuple)
        return not_an_edge(text_of_row(table, row, draft), draft);
    }
  }
  return read_table(table, draft);
}

}  // namespace tt::formats
