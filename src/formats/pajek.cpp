// Pajek's .net: "*Vertices N" with optional labels and places, then sections of edges, arcs, lists or a matrix.
#include <utility>

#include "formats/readers.h"

namespace tt::formats {
namespace {

/// The next line that is not blank or a comment.
std::string_view take_pajek_line(std::string_view& text) {
  for (skip_spaces(text); text.starts_with('%') || text.starts_with('#'); skip_spaces(text)) take_line(text);
  return take_line(text);
}

Result<void> read_vertex(std::string_view line, Draft& draft) {
  TT_TRY(const Vertex vertex, draft.numbered(take_word(line)));
  skip_spaces(line);
  const bool quoted = take_prefix(line, "\"");
  draft.label(vertex, quoted ? take(line, line.find('"')) : take_word(line));
  take(line, quoted ? 1 : 0);
  const auto x = parse_decimal(take_word(line));
  // Its y grows downwards.
  if (const auto y = parse_decimal(take_word(line))) draft.place(vertex, x, -*y);
  return {};
}

[[gnu::noinline]] Result<void> read_edges(std::string_view line, bool is_list, Way way, Draft& draft) {
  TT_TRY(const Vertex from, draft.numbered(take_word(line)));
  for (bool first = true; is_list ? !trim(line).empty() : first; first = false) {
    TT_TRY(const Vertex to, draft.numbered(take_word(line)));
    draft.add_edge(from, to, way);
  }
  if (const std::string_view weight = take_word(line); !weight.empty() && parse_decimal(weight) != 1.0)
    draft.ignore("weight");
  return draft.check_limits();
}

Result<void> read_row(std::string_view line, Vertex row, Draft& draft) {
  const std::vector<std::string_view> entries = words(line);
  if (row >= draft.size() || std::ssize(entries) != draft.size()) {
    return draft.error(line.data(), tr("the matrix needs a row and a column for each vertex"));
  }
  for (Vertex column = 0; column < draft.size(); ++column) {
    const auto value = parse_decimal(entries[column]);
    if (!value) return draft.error(line.data(), tr("expected a number, not {text}", in_quotes(entries[column])));
    if (*value != 0) draft.add_edge(row, column, Way::OneWay);
  }
  return {};
}

}  // namespace

bool looks_like_pajek(std::string_view text) {
  std::string_view line = take_pajek_line(text);
  return is_among(take_word(line), "*vertices *network");
}

Result<void> read_pajek(Draft& draft) {
  draft.set_format(Format::Pajek);
  draft.state_direction(false);
  std::string section;
  bool sized = false;
  Vertex rows = 0;
  std::string_view text = draft.text();
  for (std::string_view line; !(line = take_pajek_line(text)).empty();) {
    if (line.starts_with('*')) {
      const char* where = line.data();
      section = lower(take_word(line));
      rows = 0;
      if (section == "*vertices") {
        const std::int64_t count = parse_integer(take_word(line)).value_or(-1);
        if (count < 0 || std::exchange(sized, true))
          return draft.error(where, tr("*Vertices must be given once, with their number"));
        TT_ENSURE(draft.number_vertices(count, 1));
      } else if (!is_among(section, "*network *edges *arcs *edgeslist *arcslist *matrix")) {
        draft.ignore(section);
        break;
      }
    } else if (!sized) {
      return draft.error(line.data(), tr("*Vertices must be given once, with their number"));
    } else if (section == "*vertices") {
      TT_ENSURE(read_vertex(line, draft));
    } else if (section == "*matrix") {
      TT_ENSURE(read_row(line, rows++, draft));
    } else {
      TT_ENSURE(read_edges(line, section.ends_with("list"), section.starts_with("*arcs") ? Way::OneWay : Way::BothWays,
                           draft));
    }
  }
  if (section == "*matrix" && rows < draft.size())
    return draft.cut_off(tr("the matrix needs a row and a column for each vertex"));
  return {};
}

}  // namespace tt::formats
