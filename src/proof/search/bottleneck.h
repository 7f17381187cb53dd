#pragma once

#include "proof/search/case_state.h"

namespace tt::proof {

/// Nodes that the links left join to the rest through one node at most, so that no cycle can go in and come out.
struct Bottleneck {
  Nodes part;
  /// -1 if the part is cut off altogether.
  Node entrance = -1;
};

/// Looks for one in a region, by Hopcroft and Tarjan's search for cut vertices. It keeps its memory between calls.
class BottleneckSearch {
 public:
  explicit BottleneckSearch(const Nodes& region) : region_(region) {}

  /// The smallest that it sees.
  std::optional<Bottleneck> find(const CaseState& state);

 private:
  struct Visit {
    Node node;
    int next_link;
    /// The earliest node that a link from its subtree reaches. What lies beyond the region comes before all.
    int earliest;
  };

  const Nodes& region_;
  std::vector<int> number_;
  Nodes order_;
  std::vector<Visit> stack_;
};

}  // namespace tt::proof
