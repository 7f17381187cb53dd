#include "tours/figure/clue_tools.h"

#include <algorithm>

#include "hamilton/constraints.h"

namespace tt::figure {
namespace {

using graph::Edge;
using graph::Vertex;
using hamilton::Constraints;

struct ToolRow {
  int tool;
  std::string_view id;
  Phrase label;
  Phrase help;
};
constexpr ToolRow kTools[] = {
    {kNumberTool, "tool-number", Phrase("Numbers"), Phrase("Press a square or a vertex to give it a number.")},
    {kOrderTool, "tool-order", Phrase("Order"),
     Phrase("Press squares or vertices in the order in which they are to be visited.")},
    {kUseTool, "tool-use", Phrase("Links"), Phrase("Press the two ends of a step that has to be used.")},
    {kAvoidTool, "tool-avoid", Phrase("Walls"), Phrase("Press the two ends of a step that must not be used.")}};

class ClueTools final : public Tools {
 public:
  ClueTools(const TourMode& tour, std::unique_ptr<Tools> own)
      : tour_(tour), model_(tour.model()), own_(std::move(own)) {}

  void add_controls(const Moment& moment, Controls& controls) const override {
    const bool may_edit = !tour_.row().replays && !moment.editing() && model_.size() <= hamilton::kMostNumberedVertices;
    const ControlStyle style{.rare = tour_.ask().constraints.empty()};
    own_->add_controls(moment, controls);
    if (may_edit && controls.at(Place::Actions).button("clues-tool", tr("Set clues"), style)) {
      controls.commands = {Set{options_of(hamilton::Way{.longest = tour_.options().get<hamilton::Way>().longest})},
                           UseTool{kNumberTool}, Playing::Pause, Seek{0}};
    }
  }
  Commands take_follow_up() const override { return own_->take_follow_up(); }

  Commands press(const Moment& moment, const Spot& spot) const override {
    if (moment.tool < kNumberTool) return own_->press(moment, spot);
    if (spot.kind != kStopSpot || spot == moment.held || spot.number() >= model_.size()) return {};
    if (moment.tool == kNumberTool) return {Hold{spot}, Sheet::Number};
    const auto stop = static_cast<Vertex>(spot.number());
    Constraints changed = tour_.ask().constraints;
    if (moment.tool == kOrderTool) {
      if (std::erase(changed.through, stop) == 0) changed.through.push_back(stop);
      return set(changed);
    }
    if (!moment.held) return {Hold{spot}};
    const Edge edge{static_cast<Vertex>(moment.held.number()), stop};
    if (!model_.joined(edge.from, edge.to)) return decline(model_.why_no_step(edge.from, edge.to));
    const auto is_same = [&](Edge other) {
      return other == edge || (!model_.directed() && other == Edge{edge.to, edge.from});
    };
    const bool uses = moment.tool == kUseTool;
    std::erase_if(uses ? changed.avoid : changed.use, is_same);
    std::vector<Edge>& edges = uses ? changed.use : changed.avoid;
    if (std::erase_if(edges, is_same) == 0) edges.push_back(edge);
    return set(changed);
  }

  void add_tool_controls(const Moment& moment, Controls& controls) const override {
    if (moment.tool < kNumberTool) return own_->add_tool_controls(moment, controls);
    for (const ToolRow& row : kTools) {
      if (controls.button(row.id, row.label.text(), {.on = moment.tool == row.tool}))
        controls.commands = {UseTool{row.tool}};
    }
    if (controls.button("clear", tr("Clear"), {!tour_.ask().constraints.empty()})) controls.commands = set({});
    if (!moment.held || moment.tool != kNumberTool) return;
    const auto stop = static_cast<Vertex>(moment.held.number());
    Constraints changed = tour_.ask().constraints;
    const bool had_number = std::erase_if(changed.clues, [&](hamilton::Clue clue) { return clue.vertex == stop; }) > 0;
    if (controls.at(Place::Name).add(Widget::Line, "number", tr("Number of {name}", model_.name(stop)))) {
      const auto added = hamilton::add_clue(model_.name(stop), stop, trim(controls.value),
                                            static_cast<int>(model_.size()), changed.clues);
      controls.commands = added ? set(changed) : decline(added.error().message);
    }
    if (had_number && controls.button("no-number", tr("Delete"))) controls.commands = set(changed);
  }

  void explain(const Moment& moment, Words& words) const override {
    if (moment.tool < kNumberTool) return own_->explain(moment, words);
    if (tour_.outcome() == nullptr || tour_.outcome()->verdict == Verdict::Found)
      words.narration = {kTools[moment.tool - kNumberTool].help.text()};
  }

 private:
  Commands set(const Constraints& constraints) const {
    const auto names_of_edges = [&](const std::vector<Edge>& edges) {
      Texts names;
      for (const Edge edge : edges)
        names.push_back(cat(model_.setting_name(edge.from), '-', model_.setting_name(edge.to)));
      return names;
    };
    Texts clues;
    for (const hamilton::Clue clue : constraints.clues)
      clues.push_back(cat(model_.setting_name(clue.vertex), '=', clue.place + 1));
    Options parts = options_of(tour_.options().get<hamilton::NamedQuestion>());
    parts.overlay(model_.with_clues(tour_.options(), clues.empty() ? SharedText() : list_text(clues)));
    auto& question = parts.edit<hamilton::NamedQuestion>();
    question.through.clear();
    for (const Vertex stop : constraints.through) question.through.push_back(model_.setting_name(stop));
    question.use = names_of_edges(constraints.use);
    question.avoid = names_of_edges(constraints.avoid);
    return {Set{std::move(parts), WorkKind::Source}, Playing::Pause};
  }

  const TourMode& tour_;
  const TourModel& model_;
  std::unique_ptr<Tools> own_;
};

}  // namespace

std::unique_ptr<Tools> with_clue_tools(const TourMode& tour, std::unique_ptr<Tools> own) {
  return std::make_unique<ClueTools>(tour, std::move(own));
}

}  // namespace tt::figure
