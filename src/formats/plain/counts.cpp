// Programming contests put the numbers of vertices and edges above the edges: on one line or two, or only one of them.
#include "formats/plain/table.h"

namespace tt::formats {

Result<bool> take_counts(Table& table, Draft& draft) {
  const auto number = [&](int row, std::size_t column) {
    return row < table.size() && column < table[row].size() ? parse_integer(table[row][column]).value_or(-1) : -1;
  };
  if (draft.options().header == false || table.size() < 2 || table[0].size() > 2 || number(0, 0) < 0) return false;
  const bool one_line = table[0].size() == 2;
  const bool two_lines = !one_line && table[1].size() == 1 && number(1, 0) == table.size() - 2;
  const int top = two_lines ? 2 : 1;
  const int edges = table.size() - top;
  const std::int64_t vertices = number(0, 0);
  if (edges == 0 || (one_line && number(0, 1) != edges)) return false;
  std::int64_t least = INT64_MAX;
  std::int64_t most = 0;
  NameTable names;
  for (int row = top; row < table.size(); ++row) {
    if (table[row].size() < 2) return false;
    least = std::min({least, number(row, 0), number(row, 1)});
    most = std::max({most, number(row, 0), number(row, 1)});
    for (const std::string_view name : table[row].first(number(top, 0) < 0 ? 2 : 0)) names.add(name);
  }
  const int first = least == 0 ? 0 : 1;
  const bool in_range = least >= 0 && most < vertices + first;
  const bool exact = in_range && most + 1 == vertices + first;
  // A loop adds nothing, so `4 4` means the same either way.
  if (one_line && in_range && most == vertices && edges < vertices && table[1].size() == 2 && !draft.options().header) {
    draft.offer_header(true);
    draft.offer_header(false);
    return draft.ask(
        tr("Line {line} could be an edge, or the numbers of vertices and edges. Set header to false or true.",
           draft.line_of(table.where(0))));
  }
  const bool counts_names = vertices > 1 && names.size() == vertices && !names.has(table[0][0]);
  const bool counts_edges = !one_line && !two_lines && !exact && vertices == edges;
  const bool counts_vertices =
      exact ||
      (in_range && (one_line ? edges > vertices || table[1].size() > 2 || (least == 0 && edges > 2) : !counts_edges));
  if (!counts_names && !counts_edges && !counts_vertices) return false;
  for (int i = 0; counts_vertices && i < std::min<std::int64_t>(vertices, kMostVertices + 1); ++i)
    draft.vertex(cat(first + i));
  const std::string line = draft.line_of(table.where(0));
  if (two_lines) {
    draft.remark(tr("Line {line} and the next were read as the numbers of vertices and edges.", line));
  } else if (!draft.options().header) {
    draft.doubt(
        one_line
            ? tr("Line {line} was read as the numbers of vertices and edges. If it is an edge, set format to edges.",
                 line)
        : counts_edges
            ? tr("Line {line} was read as the number of edges. If it is a vertex, set format to edges.", line)
            : tr("Line {line} was read as the number of vertices. If it is a vertex, set format to edges.", line));
    draft.offer(Format::Edges);
  }
  for (int row = 0; row < top; ++row) table.drop_first_row();
  return true;
}

}  // namespace tt::formats
