#include "judge/program/modelling.h"

#include <algorithm>

#include "base/sentence.h"
#include "judge/program/ending.h"

namespace tt::trace {
namespace {

Fault fault_of_names(const Texts& names) {
  if (names.empty()) return {.kind = Fault::Kind::NoOutput, .text = tr("The program's list of vertices is empty.")};
  std::vector<std::string_view> sorted(names.begin(), names.end());
  std::ranges::sort(sorted);
  const auto twin = std::ranges::adjacent_find(sorted);
  if (twin == sorted.end()) return {};
  return {.kind = Fault::Kind::Wrong,
          .text = tr("Two different vertices are both written {name}. Is one a number and the other a string?",
                     in_quotes(*twin))};
}

}  // namespace

Model model_of(Recording recording) {
  Model model{.fault = fault_of_ending(recording)};
  if (model.fault.kind == Fault::Kind::Needs)
    model.fault = {.kind = Fault::Kind::Needs, .undecided = true, .text = model.fault.text};
  model.output = std::move(recording.trace.output);
  if (!model.fault) model.fault = fault_of_names(recording.vertices);
  if (model.fault) return model;

  const auto count = static_cast<int>(recording.vertices.size());
  std::vector<graph::Edge> arcs;
  for (std::size_t at = 0; at + 1 < recording.arcs.size(); at += 2) {
    const graph::Edge arc{recording.arcs[at], recording.arcs[at + 1]};
    if (std::min(arc.from, arc.to) >= 0 && std::max(arc.from, arc.to) < count) arcs.push_back(arc);
  }
  graph::Document& document = model.document;
  document.names = std::move(recording.vertices);
  document.format = "program";
  document.format_title = tr("a program");
  document.graph = graph::Graph(count, arcs, true);
  const auto one_way = std::ranges::find_if(
      arcs, [&](graph::Edge arc) { return arc.from != arc.to && !document.graph.has_edge(arc.to, arc.from); });
  if (one_way == arcs.end()) {
    document.graph = graph::Graph::from_symmetric_arcs(count, document.graph.edges());
  } else {
    document.notes.remarks.push_back(
        tr("The graph is directed, because {one} is joined to {other} but not the other way round.",
           in_quotes(document.names[one_way->from]), in_quotes(document.names[one_way->to])));
  }
  return model;
}

}  // namespace tt::trace
