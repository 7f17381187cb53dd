// TSPLIB's Hamiltonian cycle problems: lines of "KEYWORD : value", then sections of numbers that end with -1.
#include "formats/readers.h"
#include "paste/scan.h"

namespace tt::formats {
namespace {

struct Entry {
  std::string_view keyword;
  std::string_view value;
};

Entry take_entry(std::string_view& text) {
  skip_spaces(text);
  std::string_view line = take_line(text);
  const std::string_view keyword = take_while(line, [](char c) { return is_letter(c) || c == '_'; });
  skip_spaces(line);
  take_prefix(line, ":");
  return {keyword, trim(line)};
}

bool number_is_next(std::string_view& text) {
  skip_spaces(text);
  return !text.empty() && !is_letter(text[0]);
}

/// Pairs, or with `as_lists` each vertex and then its neighbours up to a -1.
Result<void> read_edges(std::string_view& text, bool as_lists, Draft& draft, bool are_fixed = false) {
  while (number_is_next(text)) {
    std::string_view word = take_word(text);
    if (word == "-1") return {};
    TT_TRY(const Vertex from, draft.numbered(word));
    do {
      word = take_word(text);
      if (word.empty())
        return draft.cut_off(as_lists ? tr("the text ends before the -1 that closes a list")
                                      : tr("the text ends before the second vertex of an edge"));
      if (as_lists && word == "-1") break;
      TT_TRY(const Vertex to, draft.numbered(word));
      are_fixed&& from != to ? draft.add_fixed_edge(from, to) : draft.add_edge(from, to);
    } while (as_lists);
  }
  if (text.empty()) {
    draft.doubt(tr("Line {line} ends the text without -1 or EOF, so it may be cut off.",
                   draft.line_of(&trim(draft.text()).back())));
  }
  return {};
}

Result<void> read_places(std::string_view& text, Draft& draft) {
  while (number_is_next(text)) {
    std::string_view line = take_line(text);
    if (line.starts_with("-1")) break;
    TT_TRY(const Vertex vertex, draft.numbered(take_word(line)));
    const auto x = parse_decimal(take_word(line));
    draft.place(vertex, x, parse_decimal(take_word(line)));
  }
  return {};
}

}  // namespace

bool looks_like_hcp(std::string_view text) {
  int known = 0;
  for (int line = 0; line < 20 && !text.empty(); ++line) {
    const Entry entry = take_entry(text);
    if (is_among(entry.keyword, "edge_data_section edge_data_format")) return true;
    if (is_keyword(entry.keyword, "type") && is_among(entry.value, "hcp tsp atsp tour")) return true;
    if (is_among(entry.keyword, "name comment") || (is_keyword(entry.keyword, "dimension") && known > 0)) ++known;
    if (known > 1 && is_keyword(entry.keyword, "dimension") && parse_integer(entry.value)) return true;
  }
  return false;
}

Result<void> read_hcp(Draft& draft) {
  draft.set_format(Format::Hcp);
  bool sized = false;
  bool as_lists = false;
  bool has_edges = false;
  std::string_view text = draft.text();
  for (skip_spaces(text); !text.empty(); skip_spaces(text)) {
    const auto [keyword, value] = take_entry(text);
    const char* where = keyword.data();
    if (is_keyword(keyword, "eof")) break;
    if (is_keyword(keyword, "type")) {
      if (!is_keyword(value, "hcp")) return draft.error(where, tr("TYPE must be HCP, not {text}", in_quotes(value)));
    } else if (is_keyword(keyword, "dimension")) {
      const std::int64_t size = parse_integer(value).value_or(-1);
      if (size < 0 || sized) return draft.error(where, tr("DIMENSION must be given once, as the number of vertices"));
      TT_ENSURE(draft.number_vertices(size, 1));
      sized = true;
    } else if (is_keyword(keyword, "edge_data_format")) {
      if (!is_among(value, "edge_list adj_list")) return draft.error(where, tr("expected EDGE_LIST or ADJ_LIST"));
      as_lists = is_keyword(value, "adj_list");
    } else if (is_keyword(keyword, "edge_data_section")) {
      if (!sized) return draft.error(where, tr("DIMENSION must come before the edges"));
      TT_ENSURE(read_edges(text, as_lists, draft));
      has_edges = true;
    } else if (is_among(keyword, "fixed_edges_section fixed_edges")) {
      if (!sized) return draft.error(where, tr("DIMENSION must come before the edges"));
      TT_ENSURE(read_edges(text, false, draft, true));
    } else if (is_among(keyword, "node_coord_section display_data_section")) {
      TT_ENSURE(read_places(text, draft));
    } else if (keyword.empty() && !value.starts_with('#') && value != "-1") {
      return draft.error(where, tr("expected a keyword such as EDGE_DATA_SECTION, not {text}", in_quotes(value)));
    } else if (!keyword.empty() && !is_among(keyword, "name comment")) {
      draft.ignore(keyword);
      while (number_is_next(text)) take_line(text);
    }
  }
  if (!has_edges) return draft.cut_off(tr("the text ends before its EDGE_DATA_SECTION"));
  return {};
}

}  // namespace tt::formats
