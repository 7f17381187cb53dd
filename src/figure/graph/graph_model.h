#pragma once

#include "figure/tour/model.h"
#include "graph/document.h"

namespace tt::figure {

class GraphModel final : public TourModel {
 public:
  explicit GraphModel(graph::Document document);

  const graph::Document& document() const { return document_; }
  /// "DOT, directed, 9 vertices, 12 edges".
  std::string reading() const;

  std::int64_t size() const override { return document_.graph.size(); }
  std::string name(Stop stop) const override { return document_.names[stop]; }
  Stop find(std::string_view setting_name) const override;
  Stops neighbours(Stop stop) const override;
  std::string why_no_step(Stop from, Stop to) const override;
  hamilton::Wording wording() const override;
  std::string traveller() const override { return "the path"; }
  std::string summary() const override;
  const graph::Graph* graph() const override { return &document_.graph; }

 private:
  graph::Document document_;
};

}  // namespace tt::figure
