// Edges as a textbook writes them: in pairs, and in the sets V and E.
#include "formats/plain/notations.h"

namespace tt::formats {
namespace {

constexpr std::size_t kLongestText = 1'000'000;

struct Label {
  std::size_t begin = kNowhere;
  std::size_t end = kNowhere;
};

/// Where one of the words stands before an equals sign or a colon, perhaps with something in brackets: `V(G) =`.
Label find_label(std::string_view text, std::string_view labels) {
  for (std::size_t sign = text.find_first_of("=:"); sign != kNowhere; sign = text.find_first_of("=:", sign + 1)) {
    std::string_view before = trim(text.substr(0, sign));
    if (before.ends_with(')')) before = trim(before.substr(0, before.rfind('(')));
    const std::string_view word = before.substr(before.find_last_of(" \t\n,;") + 1);
    // In lists of neighbours, "v:" is a vertex.
    if (is_among(word, labels) && (word.size() > 1 || text[sign] == '='))
      return {static_cast<std::size_t>(word.data() - text.data()), sign + 1};
  }
  return {};
}

/// The members of a set, which may stand in brackets.
std::vector<std::string_view> members_of(std::string_view set) {
  set = trim(set);
  while (set.ends_with(',') || set.ends_with('.') || set.ends_with(';') || set.ends_with(" and"))
    set = trim(set.substr(0, set.size() - (set.back() == 'd' ? 4 : 1)));
  std::vector<std::string_view> members;
  for (const bool is_inside : {false, true}) {
    members.clear();
    int depth = 0;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= set.size(); ++at) {
      const char c = at < set.size() ? set[at] : '\n';
      const bool closes = std::string_view(")]}").contains(c);
      depth += std::string_view("([{").contains(c) ? 1 : closes ? -1 : 0;
      if (at < set.size() && (depth > 0 || !(closes || c == ',' || c == ';' || c == '\n'))) continue;
      const std::string_view member = trim(set.substr(begin, at - begin + (closes ? 1 : 0)));
      if (!member.empty()) members.push_back(member);
      begin = at + 1;
    }
    if (is_inside || members.size() != 1 || !std::string_view("{[").contains(set[0]) ||
        !std::string_view("}]").contains(set.back()))
      break;
    set = set.substr(1, set.size() - 2);
  }
  return members;
}

/// `ab` or `v1v2`, if it parts into two vertices in just one way; or two letters, where no vertices are known.
bool add_joined_edge(std::string_view edge, bool are_declared, Draft& draft) {
  std::vector<std::size_t> cuts;
  for (std::size_t cut = 1; cut < edge.size(); ++cut) {
    const bool are_letters = edge.size() == 2 && is_letter(edge[0]) && is_letter(edge[1]);
    if (are_declared ? draft.has(edge.substr(0, cut)) && draft.has(edge.substr(cut)) : are_letters) cuts.push_back(cut);
  }
  if (cuts.size() == 1) draft.add_edge(edge.substr(0, cuts[0]), edge.substr(cuts[0]));
  return cuts.size() == 1;
}

Result<void> add_member(std::string_view edge, bool are_declared, Draft& draft) {
  const bool is_bracketed = std::string_view("([{").contains(edge[0]) && std::string_view(")]}").contains(edge.back());
  const std::string_view inside = is_bracketed ? edge.substr(1, edge.size() - 2) : edge;
  const auto ends = items_in(inside, inside.contains(',') ? "," : " \t");
  if (!inside.contains(',') && has_link(inside, true)) return read_link_line(inside, draft);
  if (ends.size() == 3 && is_quantity(ends[2])) draft.ignore("weight");
  if (ends.size() == 2 || (ends.size() == 3 && is_quantity(ends[2]))) {
    draft.add_edge(unquoted(ends[0]), unquoted(ends[1]));
    return {};
  }
  const auto add = [&](std::string_view joined) { return add_joined_edge(joined, are_declared, draft); };
  if (edge == "∅" || std::ranges::all_of(ends, add)) return {};
  return not_an_edge(edge, draft);
}

}  // namespace

Result<void> read_sets(Draft& draft) {
  const std::string_view text = draft.text();
  if (text.size() > kLongestText) return draft.not_mine();
  const Label vertices = find_label(text, "v vertices nodes");
  const Label edges = find_label(text, "e edges arcs");
  if (edges.begin == kNowhere || (vertices.begin == kNowhere && text[edges.end - 1] != '=')) return draft.not_mine();
  // Only "G = (V, E), where" may come first.
  std::string_view before = text.substr(0, std::min(vertices.begin, edges.begin));
  std::string_view opening = take_content_line(before);
  if (!take_content_line(before).empty() || (!opening.empty() && !opening.contains("(V") && has_link(opening, true)))
    return draft.not_mine();
  const auto set_after = [&](Label own, Label other) {
    return text.substr(own.end, other.begin > own.begin ? other.begin - own.end : kNowhere);
  };
  if (vertices.begin != kNowhere) {
    std::vector<std::string_view> names = members_of(set_after(vertices, edges));
    if (names.size() == 1) names = items_in(names[0], " \t");
    // "Vertices: 5" is a count, which says nothing of their names.
    if (names.size() == 1 && is_quantity(names[0])) return draft.not_mine();
    for (const std::string_view name : names) draft.vertex(unquoted(name));
  }
  const int declared = draft.size();
  std::string_view set = set_after(edges, vertices);
  std::vector<std::string_view> members = members_of(set);
  // One edge a line, as `a,b`.
  const auto is_vertex = [&](std::string_view member) { return draft.has(member); };
  if (std::ranges::all_of(members, is_vertex) && trim(set).contains('\n')) members = items_in(set, "\n");
  for (const std::string_view edge : members) {
    TT_ENSURE(add_member(edge, declared > 0, draft));
    if (declared > 0 && draft.size() > declared)
      return draft.error(edge.data(), tr("{name} is not among the vertices", in_quotes(draft.names()[declared])));
  }
  if (!members.empty() && members[0].starts_with('(') && set.contains('{') && !draft.has_direction()) {
    draft.doubt(tr("The pairs were read as undirected edges. Set directed if they are one-way."));
    draft.offer_direction(true);
  }
  return {};
}

Result<void> read_pairs(Draft& draft) {
  const auto lines = first_lines(draft.text());
  std::string_view text = draft.text();
  for (std::string_view line; !(line = take_content_line(text)).empty();) {
    const auto items = items_in(line, line.contains(';')                           ? ";"
                                      : line.contains(", ") || !line.contains(' ') ? ","
                                                                                   : " ");
    for (const std::string_view item : items) {
      const auto ends = items_in(item, " ,");
      // Two names on a line are one edge, whatever they hold.
      const bool are_several = items.size() > 2 || (lines.size() == 1 && items.size() == 2);
      const bool is_joined = ends.size() == 1 &&
                             (items.size() == 1 ? lines.size() > 2 : items.size() > 2 && lines.size() < 3) &&
                             lower(item) != item;
      if (ends.size() == 2 && are_several &&
          (std::ranges::none_of(ends, is_wordy) || (items.size() > 2 && lines.size() == 1))) {
        draft.add_edge(unquoted(ends[0]), unquoted(ends[1]));
      } else if (!is_joined || !add_joined_edge(item, false, draft)) {
        return draft.not_mine();
      }
    }
    TT_ENSURE(draft.check_limits());
  }
  return lines.empty() ? draft.not_mine() : Result<void>();
}

}  // namespace tt::formats
