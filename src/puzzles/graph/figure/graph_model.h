#pragma once

#include "puzzles/graph/interface/requests.h"
#include "puzzles/graph/interface/settings.h"
#include "tours/figure/model.h"

namespace tt::figure {

/// Empty space, while a graph is drawn. Its x and y say where.
constexpr int kGroundSpot = Spot::kFirstOwnKind + 1;
constexpr int kDrawTool = 1;

/// A part with no settings: the graph that was last drawn, which need not go to the solver to be read.
struct Drawing {
  graph::Source source;
  std::shared_ptr<const graph::Document> document;
};

class GraphModel final : public TourModel {
 public:
  explicit GraphModel(graph::Document document);

  const graph::Document& as_read() const { return document_; }
  /// From now on an end that is `typed` so is that vertex.
  void add_spelling(std::string typed, std::string name) { spellings_.emplace_back(std::move(typed), std::move(name)); }

  bool is_board() const override { return false; }
  std::int64_t size() const override { return document_.graph.size(); }
  std::string name(Stop stop) const override { return document_.names[stop]; }
  Stop find(std::string_view setting_name) const override;
  Stops neighbours(Stop stop) const override;
  const graph::Graph* graph() const override { return &document_.graph; }
  Options with_clues(const Options& options, SharedText list) const override;
  Result<Ask> read_ask(const hamilton::NamedQuestion& named, std::string_view moves) const override;
  bool needs_layout(const Mode& mode) const override {
    return mode.options().get<tours::Style>().layout == tours::Layout::Automatic;
  }
  graph::Document document() const override;
  Commands export_route(const Route& route, std::int64_t count, const Options& options) const override;

  std::string why_no_step(Stop from, Stop to) const override;
  std::string starts_at(const std::string& name) const override { return tr("The path starts at {here}", name); }
  std::string summary() const override;
  std::string reading() const override;
  const Notes& notes() const override { return document_.notes; }

 private:
  graph::Document document_;
  std::vector<std::pair<std::string, std::string>> spellings_;
};

}  // namespace tt::figure
