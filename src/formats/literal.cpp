// Graphs as programs hold them: a dictionary of neighbours, a list of edges, a matrix, or lists of neighbours by index.
#include "formats/declaration.h"
#include "formats/json_text.h"
#include "formats/plain/table.h"
#include "formats/readers.h"
#include "paste/scan.h"

namespace tt::formats {
namespace {

using Entries = std::vector<std::pair<JsonValue, JsonValue>>;

/// The entries of an object, or of a list of pairs such as `[(1, [2, 3]), …]`. None for any other value.
std::optional<Entries> entries_of(JsonValue root) {
  Entries entries;
  for (const JsonValue item : items_of(root)) {
    const JsonValue key = yyjson_is_obj(root) ? item : yyjson_arr_get(item, 0);
    const JsonValue value = yyjson_is_obj(root) ? yyjson_obj_iter_get_val(item) : yyjson_arr_get(item, 1);
    if (!yyjson_is_obj(root) &&
        (yyjson_arr_size(item) != 2 || !yyjson_is_ctn(value) || !(yyjson_is_str(key) || yyjson_is_raw(key))))
      return std::nullopt;
    entries.emplace_back(key, value);
  }
  return entries.empty() && !yyjson_is_obj(root) ? std::nullopt : std::optional(std::move(entries));
}

Result<void> read_dictionary(const Entries& entries, JsonText& json, Draft& draft) {
  draft.set_format(Format::Adjacency);
  for (const auto& [key, value] : entries) draft.vertex(*json.name_of(key));
  const int keys = draft.size();
  const bool tuple_keys = !entries.empty() && json.name_of(entries[0].first)->contains(',');
  // Any JSON has keys and values. Unless all are plain lists, most neighbours must be keys too.
  JsonValue odd = nullptr;
  for (const auto& [key, value] : entries) {
    const Vertex from = draft.vertex(*json.name_of(key));
    if (yyjson_is_null(value)) continue;
    if (!yyjson_is_ctn(value)) odd = key;
    for (JsonValue item : yyjson_is_ctn(value) ? items_of(value) : std::vector{value}) {
      if (yyjson_is_obj(value) && !(yyjson_is_ctn(item + 1) && yyjson_get_len(item + 1) == 0)) draft.ignore("weight");
      if (yyjson_is_obj(value) && !yyjson_is_obj(item + 1) && yyjson_get_len(item + 1) > 0 &&
          !is_quantity(json.name_of(item + 1).value_or("")))
        odd = key;
      if (yyjson_is_obj(item)) item = member(item, {"to", "target", "id", "node", "name"});
      if (yyjson_is_arr(item) && (!tuple_keys || yyjson_is_arr(yyjson_arr_get_first(item)))) {
        draft.ignore("weight");
        item = yyjson_arr_get_first(item);
      }
      const auto name = json.name_of(item);
      if (!name)
        return json.error(key, tr("expected a list of the neighbours of {vertex}", in_quotes(*json.name_of(key))));
      draft.add_edge(from, draft.vertex(*name));
    }
    TT_ENSURE(draft.check_limits());
  }
  if (odd != nullptr && draft.options().format != Format::Adjacency && draft.size() - keys > std::max(1, keys / 2)) {
    return json.error(odd, tr("expected a list of the neighbours of {vertex}", in_quotes(*json.name_of(odd))));
  }
  return {};
}

Result<Table> table_of(JsonValue list, bool has_comma, JsonText& json, Draft& draft) {
  Table table;
  table.separator = ',';
  const bool one_pair = yyjson_arr_size(list) == 2 && !yyjson_is_ctn(yyjson_arr_get_first(list)) && has_comma;
  for (const JsonValue row : one_pair ? std::vector{list} : items_of(list)) {
    if (!yyjson_is_arr(row)) return json.error(row, tr("expected a list, such as the edge [0, 1]"));
    yyjson_arr_iter items = yyjson_arr_iter_with(row);
    while (const JsonValue item = yyjson_arr_iter_next(&items)) {
      if (yyjson_is_bool(item)) {
        table.add_field(yyjson_get_bool(item) ? "1" : "0");
      } else if (const auto name = json.name_of(item)) {
        table.add_field(*name);
      } else if (items.idx > 2) {
        draft.ignore("weight");
      } else {
        return json.error(row, tr("expected a name or a number"));
      }
    }
    table.end_row(json.where(row));
  }
  return table;
}

/// One row such as `(0, 1), ` or `["a", "b"], `, whose items are whole numbers or plain words in quotes.
[[gnu::noinline]] bool take_simple_row(std::string_view& text, Table& table) {
  const char* start = text.data();
  if (!text.starts_with('(') && !text.starts_with('[')) return false;
  const std::string_view closing = take(text, 1) == "(" ? ")" : "]";
  do {
    skip_spaces(text);
    const std::string_view quote = take(text, text.starts_with('"') || text.starts_with('\'') ? 1 : 0);
    const std::string_view item = take_while(
        text, [&](char c) { return is_digit(c) || (!quote.empty() && (is_letter(c) || c == '_' || c == ' ')); });
    if (item.empty() || (!quote.empty() && !take_prefix(text, quote))) return false;
    table.add_field(item);
    skip_spaces(text);
  } while (take_prefix(text, ","));
  if (!take_prefix(text, closing)) return false;
  table.end_row(start);
  skip_spaces(text);
  take_prefix(text, ",");
  skip_spaces(text);
  return true;
}

/// A large literal is nearly always a list of simple rows, which needs no tree of values. Nothing if this is not.
std::optional<Table> simple_table_of(std::string_view whole) {
  std::string_view text = trim(whole);
  if (!take_prefix(text, "[")) return std::nullopt;
  Table table;
  table.separator = ',';
  for (skip_spaces(text); text != "]";) {
    if (!take_simple_row(text, table)) return std::nullopt;
    if (table.size() == Table::kSampleRows) table.expect_more(text.data() - whole.data(), whole.size());
  }
  return table;
}

/// The arcs, if row i can be the neighbours of vertex i, counting from `first`.
std::optional<std::vector<graph::Edge>> arcs_by_index(const Table& table, int first) {
  std::vector<graph::Edge> arcs;
  const bool pairs = table.common_width() == 2;
  for (int row = 0; row < table.size(); ++row) {
    for (const std::string_view field : table[row]) {
      // A neighbour may come with its weight, as in (2, 7).
      const std::int64_t other =
          parse_integer(field.substr(0, pairs ? kNowhere : field.find(','))).value_or(-1) - first;
      if (other < 0 || other >= table.size() || other == row) return std::nullopt;
      arcs.push_back({row, static_cast<Vertex>(other)});
    }
  }
  return arcs;
}

/// Each row is an edge, perhaps with a weight or some attributes.
Result<void> read_edges(const Table& table, Draft& draft) {
  for (int row = 0; row < table.size() && draft.options().format != Format::Edges; ++row) {
    if (table[row].size() < 2 || table[row].size() > 4)
      return draft.error(table.where(row), tr("expected an edge, such as [0, 1]"));
  }
  return read_edge_rows(table, {}, draft);
}

Result<void> read_lists(const Table& table, bool tuples, Draft& draft) {
  const Format format = draft.options().format;
  const std::size_t width = table.common_width();
  if (format == Format::Edges || table.size() == 0 || (tuples && format == Format::Auto && width == 2))
    return read_edges(table, draft);
  if (format != Format::Adjacency) {
    TT_TRY(const bool was_matrix, read_if_matrix(table, draft));
    if (was_matrix) return {};
  }
  int first = 0;
  auto arcs = arcs_by_index(table, first);
  if (!arcs) arcs = arcs_by_index(table, ++first);
  if (!arcs && format == Format::Adjacency) {
    return draft.error(table.where(0),
                       tr("lists of neighbours need vertex numbers from 0 to {last}", cat(table.size() - 1)));
  }
  if (!arcs) return read_edges(table, draft);
  const bool symmetric = 2 * graph::Graph(table.size(), *arcs, false).edge_count() == std::ssize(*arcs);
  if (format != Format::Adjacency && (width == 2 || width == 3)) {
    // Both readings of [[1, 2], [0, 2], [0, 1]] are the triangle.
    if (!symmetric || table.size() == 3) return read_edges(table, draft);
    if (width == 2) return ambiguous(Format::Adjacency, draft);
  }
  if (first == 1 && !symmetric && format != Format::Adjacency && !draft.has_direction()) {
    draft.offer_direction(true);
    draft.offer_direction(false);
    return draft.ask(
        tr("These look like lists of neighbours, numbered from 1. Set directed to true if the edges are one-way, or to "
           "false."));
  }
  draft.set_format(Format::Adjacency);
  TT_ENSURE(draft.number_vertices(table.size(), first));
  for (const graph::Edge arc : *arcs) draft.add_edge(arc.from, arc.to);
  return {};
}

}  // namespace

bool looks_like_literal(std::string_view text) {
  const std::string_view literal = literal_in(text).text;
  if (!literal.starts_with('(')) return !literal.empty() && !literal.starts_with("[,1]");
  // "(0, 0) -> (1, 2)", "(0, 0): (1, 2)" and "(0, 0) (1, 2) {}" are lines of plain text.
  NameTable tuples;
  int count = 0;
  for (std::string_view rest = literal.substr(0, 2000); rest.contains('\n') || count == 0;) {
    std::string_view line = trim(take_line(rest));
    tuples.add(take(line, enclosed_length(line)));
    skip_spaces(line);
    if (line.starts_with('-') || line.starts_with(':') || line.starts_with("→") || line.starts_with("<-")) return false;
    if (!line.starts_with('(')) return true;
    tuples.add(take(line, enclosed_length(line)));
    if (!line.empty()) return !trim(line).starts_with('{') && !parse_decimal(trim(line));
    // An edge is listed once, but a vertex comes again.
    if (count += 2; tuples.size() < count) return false;
  }
  return true;
}

Result<void> read_literal(Draft& draft) {
  const Literal literal = literal_in(draft.text());
  if (literal.directed) draft.state_direction(*literal.directed);
  if (has_edge_operators(literal.text)) return read_edge_operators(literal.text, draft);
  const bool tuples = literal.text.substr(0, 40).contains('(');
  if (const auto table = simple_table_of(literal.text)) return read_lists(*table, tuples, draft);
  // Two bare words in brackets, such as [object Object], are no edge.
  const bool has_comma = literal.text.contains(',');
  JsonText json(draft);
  TT_TRY(const JsonValue root, json.parse());
  if (is_node_link(root)) return read_node_link(root, json, draft);
  if (const auto entries = entries_of(root); entries && yyjson_is_ctn(root))
    return read_dictionary(*entries, json, draft);
  if (!yyjson_is_arr(root)) return json.error(root, tr("expected a list or a dictionary"));
  TT_TRY(const Table table, table_of(root, has_comma, json, draft));
  return read_lists(table, tuples, draft);
}

}  // namespace tt::formats
