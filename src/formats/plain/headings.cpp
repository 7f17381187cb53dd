// A header that is known by its words, or by the row numbers below it.
#include <array>

#include "formats/plain/table.h"

namespace tt::formats {
namespace {

constexpr int kMostHeadingRows = 10;

/// "Source Node", "source_id" and "Source" are all "source".
std::string stem_of(std::string_view heading) {
  std::string stem;
  for (const char c : heading.substr(0, 40)) {
    if (is_letter(c) || is_digit(c) || (c & 0x80) != 0) stem += lower(c);
  }
  for (const std::string_view ending : {"id", "name", "node", "vertex"}) {
    if (stem.size() > ending.size() && stem.ends_with(ending)) stem.resize(stem.size() - ending.size());
  }
  return stem;
}

/// Whether one of `fields` is also in another row. A repeat of the whole row does not count.
bool recurs(Fields fields, int own_row, const Table& table) {
  NameTable names;
  // Most fields of a large table differ in their last letter, which is quicker to see.
  std::array<bool, 256> last_letters{};
  const auto last_of = [](std::string_view field) {
    return static_cast<unsigned char>(field.empty() ? 0 : field.back());
  };
  for (const std::string_view field : fields) {
    if (!is_blank(field)) names.add(field);
    last_letters[last_of(field)] = true;
  }
  const auto named = [&](std::string_view field) { return last_letters[last_of(field)] && names.has(field); };
  for (int row = own_row + 1; row < table.size(); ++row) {
    if (std::ranges::any_of(table[row], named) && !std::ranges::equal(table[row], table[own_row])) return true;
  }
  return false;
}

/// Whether the first column rises through whole numbers, from `first_row` on.
bool is_numbered(const Table& table, int first_row, bool by_ones) {
  std::int64_t last = -1;
  for (int row = first_row; row < table.size(); ++row) {
    std::string_view field = table[row][0];
    if (field.ends_with('.') || field.ends_with(')')) field.remove_suffix(1);
    const std::int64_t number = parse_integer(field).value_or(-1);
    if (number <= last || table[row].size() < 3 || (by_ones && number > std::max<std::int64_t>(last + 1, 1)))
      return false;
    last = number;
  }
  return last >= 0;
}

/// A data frame prints its row numbers under no heading, and saves them under an empty one.
bool drop_row_numbers(Table& table) {
  if (table.size() < 2) return false;
  const Fields header = table[0];
  const auto is_index = [&, column = 0](std::string_view name) mutable {
    return !is_quantity(name) || name == cat(column++);
  };
  const bool has_corner =
      header.size() > 2 && (header[0].empty() || is_among(header[0], "# index row no no. nr nr. id"));
  const bool lacks_corner = header.size() > 1 && table[1].size() == header.size() + 1 &&
                            table[table.size() - 1].size() == header.size() + 1 &&
                            std::ranges::all_of(header, is_index) &&
                            (known_header(header) || is_quantity(header[0]) == (header[0] == "0"));
  if (!has_corner && !lacks_corner) return false;
  // Without a header that says so, the numbers may as well be vertices.
  const bool indented = table.where(0) > table.text_start && is_space(table.where(0)[-1]) && table.where(0)[-1] != '\n';
  const bool quoted = table.where(1)[0] == '"';
  if (lacks_corner && !indented && !quoted && (is_quantity(table[1][1]) || is_quantity(header[0]))) return false;
  if (!is_numbered(table, 1, false) || is_matrix(table) ||
      (has_corner && is_keyword(header[0], "id") && is_quantity(table[1][1])))
    return false;
  table.drop_first_column(has_corner ? 0 : 1);
  return true;
}

}  // namespace

std::optional<Columns> known_header(Fields row) {
  Columns columns{.source = kNowhere, .target = kNowhere, .names = row};
  for (std::size_t column = std::min<std::size_t>(row.size(), 100); column-- > 0;) {
    const std::string stem = stem_of(row[column]);
    if (is_among(stem,
                 "source src from origin start parent tail node1 vertex1 id1 nodea von quelle origen origem origine "
                 "desde de "
                 "départ da van откуда Откуда 起点 始点")) {
      columns.source = column;
    }
    if (is_among(stem,
                 "target dst dest to destination end child head node2 vertex2 id2 nodeb nach ziel destino destinazione "
                 "hasta para vers arrivée naar куда Куда 终点 終点")) {
      columns.target = column;
    }
  }
  if (columns.source == kNowhere || columns.target == kNowhere) return std::nullopt;
  return columns;
}

Columns take_headings(Table& table, Draft& draft) {
  if (draft.options().header == false) return {};
  int titles = 0;
  for (; titles < std::min(table.size(), kMostHeadingRows); ++titles) {
    const auto header = known_header(table[titles]);
    if (!header) continue;
    const std::string_view ends[] = {header->names[header->source], header->names[header->target]};
    // "start end" may be an edge, and a title may happen to say "from" and "to".
    const bool is_edge = recurs(ends, titles, table) || (table.size() == 1 && is_keyword(ends[0], "start"));
    const bool is_sentence = table.separator == ' ' && table[titles].size() > table[table.size() - 1].size();
    if (!is_edge && !is_sentence) break;
  }
  const bool has_header = titles < std::min(table.size(), kMostHeadingRows);
  for (int row = 0; has_header && row < titles; ++row) {
    if (table[0].size() > 1 && recurs(table[0], 0, table)) return {};
    draft.skip_heading(table.where(0));
    table.drop_first_row();
  }
  table.drop_margin();
  const bool has_row_numbers = drop_row_numbers(table);
  // In "1 a b" the numbers are not among the names, which come again in both columns.
  const bool counts_rows = !has_header && !has_row_numbers && table.size() > 2 && table.common_width() > 2 &&
                           !is_quantity(table[0][1]) && !is_quantity(table[0][2]) && is_numbered(table, 0, true) &&
                           ends_meet(table, 1, 2);
  if (counts_rows) table.drop_first_column(0);
  if (has_row_numbers || counts_rows) draft.remark(tr("The first column was ignored, as the numbers of the rows."));
  if (!has_header && !has_row_numbers) return {};
  const Columns columns = known_header(table[0]).value_or(Columns{.names = table[0]});
  table.drop_first_row();
  return columns;
}

}  // namespace tt::formats
