#include "hamilton/named_question.h"

#include <algorithm>
#include <utility>

#include "base/settings.h"
#include "graph/name_table.h"
#include "hamilton/constraints.h"

namespace tt::hamilton {
namespace {

using graph::NameTable;
static_assert(NameTable::kAbsent == kNoVertex);

Result<Vertex> read_vertex(std::string_view setting, std::string_view written, const NameTable& names) {
  const std::string_view name = trim(written);
  if (name.empty()) return kNoVertex;
  for (const Vertex vertex : {names.find(written), names.find(name)}) {
    if (vertex != kNoVertex) return vertex;
  }
  if (names.size() == 0) return input_error(tr("{setting} must be the name of a vertex, and there are none.", setting));
  return input_error(tr("{setting} must be the name of a vertex, such as {example}, not {name}.", setting,
                        in_quotes(names[0]), in_quotes(name)));
}

std::optional<Path> parse_moves(std::string_view text, const NameTable& names) {
  const auto items = text.starts_with('[') || !text.contains('\n') ? parse_list(text) : std::nullopt;
  if (!items) return std::nullopt;
  Path walk;
  for (const std::string& item : *items) walk.push_back(names.find(item));
  return std::ranges::count(walk, kNoVertex) == 0 ? std::optional(std::move(walk)) : std::nullopt;
}

Result<Constraints> read_constraints(const NamedQuestion& named, const graph::Document& document,
                                     const NameTable& names) {
  const Naming naming{document.graph.size(),
                      [&](std::string_view setting, std::string_view name) {
                        return read_vertex(setting, trim(name).empty() ? "?" : name, names);
                      },
                      [&](Vertex from, Vertex to) { return document.graph.has_edge(from, to); }};
  std::vector<Clue> clues;
  TT_TRY(const auto listed, read_clue_list(named.clues.view()));
  for (const auto& [name, number] : listed) {
    TT_TRY(const Vertex vertex, naming.find("clues", name));
    TT_ENSURE(add_clue(in_quotes(name), vertex, number, naming.size, clues));
  }
  TT_TRY(Constraints constraints, constraints_of(named, std::move(clues), naming));
  constraints.use.insert(constraints.use.end(), document.fixed_edges.begin(), document.fixed_edges.end());
  return constraints;
}

}  // namespace

bool are_plain_moves(std::string_view moves, const graph::Document& document) {
  const std::string_view text = trim(moves);
  if (text.empty()) return true;
  return allow_megabytes("moves", text, kMostMovesMegabytes) && parse_moves(text, NameTable(document.names));
}

Result<Question> question_of(const NamedQuestion& named, std::string_view moves, const graph::Document& document) {
  const std::string_view text = trim(moves);
  const bool names_vertices = !named.start.empty() || !named.end.empty() || !text.empty() || named.has_constraints();
  const NameTable names = names_vertices ? NameTable(document.names) : NameTable();
  Question question{.closed = named.closed};
  TT_TRY(const Vertex start, read_vertex("start", named.start, names));
  TT_TRY(question.end, read_vertex("end", named.end, names));
  TT_TRY(question.constraints, read_constraints(named, document, names));
  TT_ENSURE(allow_megabytes("moves", text, kMostMovesMegabytes));
  const auto listed = parse_moves(text, names);
  if (!listed) return input_error(tr("moves must be a list of the graph's vertices, not {text}.", in_quotes(text)));
  Path& walk = question.prefix;
  std::vector<char> visited(names.size());
  for (const Vertex& next : *listed) {
    if (&next == &listed->back() && closes(document.graph, walk) && next == walk[0]) {
      question.closed = true;
      break;
    }
    const std::string why = why_not_a_step(document, start, walk, next, std::exchange(visited[next], 1) != 0);
    if (!why.empty()) return illegal_moves(static_cast<int>(walk.size()) + 1, why);
    walk.push_back(next);
  }
  const auto name = [&](Vertex vertex) { return in_quotes(document.names[vertex]); };
  if (const auto breach = first_breach(question, walk, document.graph.size(), document.graph.directed(), name)) {
    return illegal_moves(breach->step + 1, breach->text);
  }
  if (walk.empty() && start != kNoVertex) walk.push_back(start);
  // A round trip ends where it starts.
  if (question.closed && !walk.empty() && question.end == walk[0]) question.end = kNoVertex;
  return question;
}

std::string why_not_a_step(const graph::Document& document, Vertex start, const Path& walk, Vertex next, bool visited) {
  const auto name = [&](Vertex vertex) { return in_quotes(document.names[vertex]); };
  if (walk.empty()) {
    if (start == kNoVertex || next == start) return {};
    return tr("The path must start at {start}, not at {vertex}.", name(start), name(next));
  }
  if (!document.graph.has_edge(walk.back(), next)) {
    return tr("No edge leads from {from} to {to}.", name(walk.back()), name(next));
  }
  return visited ? tr("{vertex} has been visited already.", name(next)) : "";
}

bool closes(const Graph& graph, const Path& walk) {
  return std::ssize(walk) == graph.size() && graph.size() >= (graph.directed() ? 2 : 3) &&
         graph.has_edge(walk.back(), walk[0]);
}

Failure illegal_moves(int step, std::string_view why) {
  return input_error(tr("moves must be a legal walk, but vertex {step} is wrong. {why}", step, why));
}

}  // namespace tt::hamilton
