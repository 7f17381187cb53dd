#include "puzzles/graph/figure/tools.h"

#include <algorithm>

#include "graph/dot_writer.h"
#include "puzzles/graph/figure/graph_model.h"

namespace tt::figure {
namespace {

using graph::Document;
using graph::Edge;
using graph::Graph;
using hamilton::NamedQuestion;

constexpr std::int64_t kMostVerticesDrawn = 2000;

/// It gets the first name not in use: a letter, or a number if the others are numbers.
Document with_vertex(Document document, graph::Place place) {
  Texts& names = document.names;
  const bool numbered = !names.empty() && parse_integer(names.front());
  std::string name;
  for (int i = 0; name.empty() || std::ranges::find(names, name) != names.end(); ++i) {
    name = numbered ? cat(std::ssize(names) + i) : cat(static_cast<char>('a' + i % 26), i < 26 ? "" : cat(i / 26 + 1));
  }
  names.push_back(name);
  document.places.push_back(place);
  document.graph = Graph(document.graph.size() + 1, document.graph.edges(), document.graph.directed());
  return document;
}

Document without_vertex(Document document, graph::Vertex vertex) {
  std::vector<Edge> edges;
  for (const auto [from, to] : document.graph.edges()) {
    if (from != vertex && to != vertex) edges.push_back({from - (from > vertex ? 1 : 0), to - (to > vertex ? 1 : 0)});
  }
  document.names.erase(document.names.begin() + vertex);
  document.places.erase(document.places.begin() + vertex);
  document.graph = Graph(document.graph.size() - 1, edges, document.graph.directed());
  return document;
}

/// Adds the edge, or removes it if it is there.
Document with_edge_toggled(Document document, Edge edge) {
  if (!document.graph.directed() && edge.to < edge.from) std::swap(edge.from, edge.to);
  std::vector<Edge> edges = document.graph.edges();
  if (std::erase(edges, edge) == 0) edges.push_back(edge);
  document.graph = Graph(document.graph.size(), edges, document.graph.directed());
  return document;
}

class GraphTools final : public Tools {
 public:
  explicit GraphTools(const TourMode& tour) : tour_(tour), model_(tour.model()) {}

  void add_controls(const Moment& moment, Controls& controls) const override {
    Commands& commands = controls.commands;
    tour_.add_exports(moment, controls);
    if (!tour_.row().replays && !moment.editing()) {
      if (controls.button("source", tr("Open…"))) commands = {Sheet::Source};
      if (model_.size() <= kMostVerticesDrawn && controls.button("draw", tr("Draw"))) {
        commands = {tour_.set(&tours::Style::layout, tours::Layout::Automatic), UseTool{kDrawTool},
                    Seek{tour_.searches() ? moment.step : last_step()}};
      }
      const bool circle = tour_.style().layout == tours::Layout::Regular;
      if (controls.button("circle", tr("As a circle"), {.on = circle, .rare = true})) {
        commands = {tour_.set(&tours::Style::layout, circle ? tours::Layout::Automatic : tours::Layout::Regular)};
      }
    }
    if (controls.at(Place::Source).add(Widget::File, "file", tr("Choose or drop a file"))) {
      commands = open_file(with_plain_line_ends(std::move(controls.value)));
    }
    // Like a field, it adds to what has been typed in its sheet.
    const bool closed = tour_.options().get<NamedQuestion>().closed;
    if (controls.button("cycle", tr("Ask for a cycle, not a path"), {.on = closed})) {
      commands = {TypeIn{tour_.kind().schema.change_of<&NamedQuestion::closed>(closed ? "false" : "")}};
    }
  }

  Commands press(const Moment& moment, const Spot& spot) const override {
    if (std::ssize(model_.places()) != model_.size()) return {};
    const auto held = static_cast<graph::Vertex>(moment.held.number());
    if (spot.kind == kGroundSpot) {
      Document changed = model_.document();
      if (!moment.held) return redraw(with_vertex(std::move(changed), {spot.x, spot.y}));
      changed.places[held] = {spot.x, spot.y};
      return redraw(changed);
    }
    if (spot.kind != kStopSpot || spot == moment.held || spot.number() >= model_.size()) return {};
    if (!moment.held) return {Hold{spot}};
    return redraw(with_edge_toggled(model_.document(), {held, static_cast<graph::Vertex>(spot.number())}));
  }

  void add_tool_controls(const Moment& moment, Controls& controls) const override {
    const auto held = static_cast<graph::Vertex>(moment.held.number());
    const ControlStyle if_held{static_cast<bool>(moment.held)};
    Commands& commands = controls.commands;
    if (controls.button("delete", tr("Delete"), if_held)) commands = redraw(without_vertex(model_.document(), held));
    if (controls.button("rename", tr("Rename"), if_held)) commands = {Hold{moment.held}, Sheet::Name};
    if (controls.button("clear", tr("Clear"))) commands = redraw({}, kNoStop, std::nullopt);
    if (controls.button("arrows", tr("Arrows"), {.on = model_.directed()})) {
      Document changed = model_.document();
      changed.graph = Graph(changed.graph.size(), changed.graph.edges(), !model_.directed());
      commands = redraw(changed);
    }
    if (moment.held &&
        controls.at(Place::Name).add(Widget::Line, "name", tr("New name"), {.caption = model_.name(held)})) {
      commands = rename(held, trim(controls.value));
    }
  }

  void explain(const Moment& moment, Words& words) const override {
    const bool just_begun = model_.graph()->edge_count() == 0;
    if (just_begun) words.headline = {tr("There are no edges yet.")};
    words.aside.clear();
    if (moment.held) {
      words.narration = {tr("Now press another vertex to add or remove that edge, or empty space to move this one.")};
    } else if (just_begun || tour_.outcome() == nullptr || tour_.outcome()->verdict == Verdict::Found) {
      words.narration = {tr("Press empty space to add a vertex, and two vertices to join them.")};
    }
  }

 private:
  Commands open_file(std::string text) const {
    if (trim(text).empty()) return decline(tr("The file is empty."));
    return {TypeIn{tour_.kind().schema.change_of<&graph::Source::text>(std::move(text)), false}};
  }

  Commands rename(graph::Vertex vertex, std::string_view name) const {
    if (name.empty() || model_.find(name) != kNoStop) return decline(tr("Each vertex needs a name of its own."));
    Document changed = model_.document();
    changed.names[vertex] = name;
    return redraw(changed, vertex);
  }

  /// The start and the end stay if their vertices do. `renamed` is a vertex that has a new name.
  Commands redraw(const Document& changed, Stop renamed = kNoStop,
                  std::optional<WorkKind> edits = WorkKind::Source) const {
    // As the text will be read after a reload, so that a watched search tries the neighbours in the same order.
    const auto document = std::make_shared<const Document>(Document{
        Graph(changed.graph.size(), changed.graph.edges(), changed.graph.directed()), changed.names, changed.places});
    const Drawing drawing{{.text = graph::dot_text(*document)}, document};
    const auto name_now = [&](Stop stop) {
      if (stop == kNoStop) return std::string();
      const std::string name = stop == renamed ? changed.names[stop] : model_.name(stop);
      return std::ranges::find(changed.names, name) != changed.names.end() ? name : std::string();
    };
    auto question = tour_.options().get<NamedQuestion>();
    if (!question.start.empty()) question.start = name_now(tour_.ask().prefix[0]);
    question.end = name_now(tour_.ask().end);
    if (!hamilton::question_of(question, "", *document))
      question = {question.start, question.end, question.closed, question.seed};
    Commands commands{Set{options_of(drawing, drawing.source, question), edits}, Playing::Pause};
    if (!tour_.searches()) commands.emplace_back(Seek{last_step()});
    return commands;
  }

  const TourMode& tour_;
  const TourModel& model_;
};

}  // namespace

std::unique_ptr<Tools> graph_tools(const TourMode& tour) { return std::make_unique<GraphTools>(tour); }

}  // namespace tt::figure
