// Lines that give a vertex and then its neighbours.
#include "formats/plain/notations.h"

namespace tt::formats {
namespace {

/// Where the colon of `a: b c` is, or nowhere.
std::size_t list_colon(std::string_view line) {
  const std::size_t enclosed = enclosed_length(line);
  const std::size_t colon = line.find(':', enclosed);
  if (colon == kNowhere || colon == 0 || line.substr(colon).starts_with("://")) return kNowhere;
  const std::string_view head = trim(line.substr(enclosed, colon - enclosed));
  if (head.find_first_of("\t;,{") != kNowhere) return kNowhere;
  const bool spaced = colon + 1 == line.size() || is_space(line[colon + 1]);
  return spaced || (line.find(':', colon + 1) == kNowhere && !head.contains(' ')) ? colon : kNowhere;
}

[[gnu::noinline]] Result<void> read_list(Vertex from, std::string_view list, bool by_commas, Draft& draft) {
  if (list.ends_with(',') || list.ends_with(';')) list.remove_suffix(1);
  if (list.starts_with('[') || list.starts_with('{')) {
    if (!list.ends_with(']') && !list.ends_with('}')) return draft.error(list.data(), tr("this list is not closed"));
    list = list.substr(1, list.size() - 2);
  }
  const bool by_spaces =
      !by_commas || (!list.contains(',') && !draft.has(list) && draft.has(list.substr(0, list.find(' '))));
  for (std::string_view name : items_in(list, by_spaces ? " \t,;" : ",;\t")) {
    // The weight in "(b, 3)", unless that is a vertex, and in "b(3)".
    const std::size_t open = name.ends_with(')') ? name.find('(') : kNowhere;
    if (open == 0 && name.contains(',') && !draft.names()[from].starts_with('(')) {
      name = trim(name.substr(1, name.find(',') - 1));
      draft.ignore("weight");
    } else if (open != kNowhere && parse_decimal(name.substr(open + 1, name.size() - open - 2))) {
      name = trim(name.substr(0, open));
      draft.ignore("weight");
    }
    const bool is_nothing =
        name.empty() || (!is_digit(name[0]) && is_among(name, "- ∅ none null (none)") && !draft.has(name));
    if (!is_nothing) draft.add_edge(from, draft.vertex(unquoted(name)));
  }
  return draft.check_limits();
}

std::optional<std::string> chains_as_lists(std::string_view text) {
  constexpr std::size_t kLongestText = 1'000'000;
  if (text.size() > kLongestText) return std::nullopt;
  std::string copy(text);
  NameTable heads;
  int count = 0;
  bool has_chain = false;
  std::string_view rest = text;
  for (std::string_view line; !(line = take_content_line(rest)).empty();) {
    const std::size_t first = std::min(line.find("->"), line.find(':'));
    if (first == kNowhere || line.contains(',') || heads.add(trim(line.substr(0, first))) < count++)
      return std::nullopt;
    for (std::size_t at = line.find("->"); at != kNowhere; at = line.find("->", at + 1)) {
      copy.replace(line.data() - text.data() + at, 2, "  ");
      has_chain = has_chain || at != first;
    }
    const std::string_view last = line.substr(line.find_last_of(" >") + 1);
    if (is_among(last, "null none nil nullptr /"))
      copy.replace(last.data() - text.data(), last.size(), last.size(), ' ');
    copy[line.data() - text.data() + first] = ':';
  }
  return has_chain && count > 1 ? std::optional(std::move(copy)) : std::nullopt;
}

}  // namespace

Result<void> read_neighbours(Draft& draft) {
  const auto lines = first_lines(draft.text());
  if (std::ranges::all_of(lines, [](std::string_view line) { return list_colon(line) == kNowhere; }))
    return draft.not_mine();
  const bool by_commas = std::ranges::any_of(lines, [](std::string_view line) {
    return line.substr(enclosed_length(line)).contains(',') || trim(line.substr(0, list_colon(line))).contains(' ');
  });
  draft.set_format(Format::Adjacency);
  std::vector<std::pair<Vertex, std::string_view>> lists;
  std::string_view text = draft.text();
  std::string_view first_head;
  int graphs = 1;
  for (std::string_view line, last; !(line = take_content_line(text)).empty(); last = line) {
    const std::size_t colon = list_colon(line);
    if (colon == kNowhere && items_in(line, " \t,;").size() > 1) {
      return draft.error(line.data(),
                         tr("expected a vertex and its neighbours, as in “a: b c”, not {text}", in_quotes(line)));
    }
    std::string_view list = line.contains('"') ? line : line.substr(0, line.find(" # "));
    const std::string_view head = unquoted(trim(take(list, colon)));
    // Another graph starts with the same vertex, after a blank line.
    if (last.empty()) first_head = head;
    if (!last.empty() && head == first_head && std::count(last.data(), line.data(), '\n') > 1) ++graphs;
    take(list, 1);
    if (graphs == draft.options().index) lists.emplace_back(draft.vertex(head), trim(list));
  }
  TT_ENSURE(draft.set_graphs_in_file(graphs));
  const int heads = draft.size();
  for (const auto& [from, list] : lists) TT_ENSURE(read_list(from, list, by_commas, draft));
  // Any "key: value" has this form. In a graph, the neighbours are terse, or stand between commas, or come again.
  int strangers = 0;
  for (Vertex vertex = 0; vertex < draft.size() && vertex < heads + 100; ++vertex) {
    strangers += is_wordy(draft.names()[vertex]) || draft.names()[vertex].contains(' ') ? 1 : 0;
  }
  const int fresh = draft.size() - heads;
  const bool come_again = draft.edge_count() > fresh && (by_commas || fresh <= 2 * heads);
  const bool has_commas = std::ranges::all_of(lists, [](const auto& list) { return list.second.contains(','); });
  if (strangers == 0 || come_again || (has_commas && heads == 1) || draft.options().format != Format::Auto) return {};
  return not_an_edge(lines[0], draft);
}

/// A program that keeps neighbours in linked lists prints them as chains. It shows in their ends, or in that every edge
/// is then listed both ways.
Result<void> read_chains(Draft& draft) {
  const Format format = draft.options().format;
  auto text = format == Format::Auto || format == Format::Adjacency ? chains_as_lists(draft.text()) : std::nullopt;
  if (!text) return draft.not_mine();
  const std::string lowered = lower(draft.text()) + '\n';
  const bool is_marked =
      lowered.contains("null\n") || lowered.contains("none\n") || lowered.contains(": ->") || lowered.contains("nil\n");
  draft.translate(std::move(*text));
  TT_ENSURE(read_neighbours(draft));
  if (format == Format::Adjacency || is_marked) return {};
  TT_TRY(const graph::Document lists, Draft(draft).finish());
  if (2 * lists.graph.edge_count() == draft.edge_count() && !lists.graph.directed()) return {};
  if (std::ssize(first_lines(draft.text())) < lists.graph.size()) return draft.not_mine();
  draft.offer(Format::Edges);
  draft.offer(Format::Adjacency);
  return draft.ask(
      tr("Each line could be a chain of edges, or a vertex and its neighbours. Set format to edges or adjacency."));
}

}  // namespace tt::formats
