#include "puzzles/graph/figure/graph_model.h"

#include <algorithm>

#include "hamilton/named_question.h"

namespace tt::figure {
namespace {

std::string vertices_of(const graph::Graph& graph) { return trn("{n} vertex", "{n} vertices", graph.size()); }
std::string edges_of(const graph::Graph& graph) { return trn("{n} edge", "{n} edges", graph.edge_count()); }

}  // namespace

GraphModel::GraphModel(graph::Document document) : document_(std::move(document)) {
  if (!document_.places.empty() || size() == 0) set_places(document_.places);
}

Stop GraphModel::find(std::string_view setting_name) const {
  const auto found = std::ranges::find(document_.names, setting_name);
  return found == document_.names.end() ? kNoStop : found - document_.names.begin();
}

Stops GraphModel::neighbours(Stop stop) const {
  const auto onward = graph()->neighbours(static_cast<graph::Vertex>(stop));
  return {onward.begin(), onward.end()};
}

Result<Ask> GraphModel::read_ask(const hamilton::NamedQuestion& named, std::string_view moves) const {
  hamilton::NamedQuestion spelt = named;
  for (const auto& [typed, name] : spellings_) {
    if (typed == named.start) spelt.start = name;
    if (typed == named.end) spelt.end = name;
  }
  TT_TRY(const hamilton::Question question, hamilton::question_of(spelt, moves, document_));
  return Ask{
      question.closed, Stops(question.prefix.begin(), question.prefix.end()), question.end, {}, question.constraints};
}

Options GraphModel::with_clues(const Options& options, SharedText list) const {
  auto question = options.get<hamilton::NamedQuestion>();
  question.clues = std::move(list);
  return options_of(question);
}

graph::Document GraphModel::document() const {
  graph::Document copy = document_;
  copy.places = places();
  return copy;
}

Commands GraphModel::export_route(const Route& route, std::int64_t count, const Options& /*options*/) const {
  Texts names;
  for (std::int64_t i = 0; i < count; ++i) names.push_back(name(route.at(i)));
  return export_text("path.txt", cat(list_text(names), '\n'));
}

std::string GraphModel::why_no_step(Stop from, Stop to) const {
  return joined(to, from) ? tr("The edge between {from} and {to} goes the other way.", name(from), name(to))
                          : tr("A path follows edges, and there is none from {from} to {to}.", name(from), name(to));
}

std::string GraphModel::summary() const {
  return directed() ? tr("A directed graph of {vertices} and {edges}.", vertices_of(*graph()), edges_of(*graph()))
                    : tr("A graph of {vertices} and {edges}.", vertices_of(*graph()), edges_of(*graph()));
}

std::string GraphModel::reading() const {
  const std::string& format = document_.format_title;
  if (format.empty()) return {};
  const std::string read =
      directed()
          ? tr("Read as {format}, directed, {vertices}, {edges}.", format, vertices_of(*graph()), edges_of(*graph()))
          : tr("Read as {format}, undirected, {vertices}, {edges}.", format, vertices_of(*graph()), edges_of(*graph()));
  const int graphs = document_.graphs_in_file;
  return graphs == 1 ? read : cat(read, ' ', trn("The file has {n} graph.", "The file has {n} graphs.", graphs));
}

}  // namespace tt::figure
