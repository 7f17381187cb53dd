#pragma once

#include "figure/graph/graph_model.h"

namespace tt::figure {

/// The settings that say which graph it is.
constexpr std::string_view kSourceSettings = "graph src preset format directed index";

/// Gets the graph from its one source: a preset at once, and text or a URL by way of the page and the solver.
class GraphSource {
 public:
  GraphSource(const Settings& settings, Outbox& outbox);
  /// A graph that is in hand, such as one just drawn.
  GraphSource(const Settings& settings, graph::Document document);

  static Settings part_of(const Settings& settings);
  const Settings& settings() const { return settings_; }
  /// Looks at replies. The model is null until it has been read.
  Result<std::shared_ptr<GraphModel>> model(Outbox& outbox);

 private:
  Result<void> start(Outbox& outbox);
  void post_reading(std::string text, Outbox& outbox);

  Settings settings_;
  Errand errand_;
  Result<std::shared_ptr<GraphModel>> model_;
};

}  // namespace tt::figure
