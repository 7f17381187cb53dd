#pragma once

#include "hamilton/problem.h"

namespace tt::exact::clues {

/// A problem with ends, first moves and edges to use, as a plain question about a cycle. An edge that must be used gets
/// a vertex in its middle, and a path gets a chain of three that leads from its last vertex to its first. It knows
/// nothing of `clues` or `through`.
class Ring {
 public:
  /// The problem must outlive it.
  explicit Ring(const hamilton::Problem& asked);

  /// Its tours and those that were asked for correspond one to one. The added vertices come last.
  const hamilton::Problem& problem() const { return ring_; }
  int added() const { return ring_.graph.size() - asked_->graph.size(); }
  /// Whether every cycle that answers the question has this vertex, however many others it leaves out.
  bool needs(hamilton::Vertex vertex) const;
  /// The path that such a cycle stands for.
  hamilton::Path read(hamilton::Path cycle) const;

 private:
  const hamilton::Problem* asked_;
  hamilton::Problem ring_;
};

}  // namespace tt::exact::clues
