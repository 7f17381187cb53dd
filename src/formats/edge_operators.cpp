// Mathematica's lists of edges. They are put as lines of links, which plain/links.cpp reads.
#include "formats/plain/notations.h"
#include "formats/readers.h"

namespace tt::formats {
namespace {

constexpr std::pair<std::string_view, std::string_view> kOperators[] = {
    {"\\[UndirectedEdge]", " <-> "}, {"\\[DirectedEdge]", " -> "}, {"\uF3D4", " <-> "}, {"\uF3D5", " -> "}};

}  // namespace

bool has_edge_operators(std::string_view literal) {
  constexpr std::size_t kReach = 2000;
  const std::string_view start = literal.substr(0, kReach);
  if (start.contains(':')) return false;
  return start.contains("irectedEdge") || start.contains("\uF3D4") || start.contains("\uF3D5") ||
         ((start.contains("->") || start.contains(" - ") || start.contains("→") || start.contains("↔")) &&
          !start.contains('\'') && !start.contains("=>"));
}

Result<void> read_edge_operators(std::string_view literal, Draft& draft) {
  std::string links(std::count(draft.text().data(), literal.data(), '\n'), '\n');
  const bool are_two_way =
      draft.text().contains("DirectedEdges -> False") || draft.text().contains("DirectedEdges->False");
  // A vertex may itself be a list, as in {{1, 1} <-> {1, 2}}.
  const bool tuples = trim(literal.substr(1, 40)).starts_with('{');
  std::string_view call;
  int depth = 0;
  while (!literal.empty()) {
    const auto* sign =
        std::ranges::find_if(kOperators, [&](const auto& one) { return take_prefix(literal, one.first); });
    const bool undirected = take_prefix(literal, "UndirectedEdge[");
    if (sign != std::end(kOperators)) links += sign->second;
    if (undirected || take_prefix(literal, "DirectedEdge[")) call = undirected ? " <-> " : " -> ";
    if (are_two_way && !links.ends_with('<') && take_prefix(literal, "->")) links += " <-> ";
    if (literal.starts_with('"')) links += take(literal, std::max<std::size_t>(enclosed_length(literal), 1));
    if (literal.empty() || sign != std::end(kOperators)) continue;
    const char c = take(literal, 1)[0];
    if (!call.empty() && depth == 1 && (c == ',' || c == ']')) {
      links += c == ',' ? call : "";
      if (c == ']') call = {};
    } else if (c == '{' || c == '[') {
      links += depth++ == 0 ? ' ' : tuples ? '(' : c;
    } else if (c == '}' || c == ']') {
      links += --depth == 0 ? ' ' : tuples ? ')' : c;
    } else {
      // A notebook breaks a line anywhere.
      links += c == '\n' && !trim(std::string_view(links).substr(links.size() - std::min<std::size_t>(links.size(), 8)))
                                 .ends_with(',')
                   ? ' '
                   : c;
    }
  }
  if (depth > 0) return draft.cut_off(tr("the text ends before the closing “{bracket}”", '}'));
  draft.translate(std::move(links));
  draft.set_format(Format::Edges);
  // The vertices may be listed before the edges.
  for (const std::string_view item : items_in(draft.text(), ",\n")) {
    if (has_link(item, false)) {
      TT_ENSURE(read_link_line(item, draft));
    } else {
      draft.vertex(unquoted(item));
    }
  }
  return draft.check_limits();
}

}  // namespace tt::formats
