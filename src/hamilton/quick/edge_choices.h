#pragma once

#include "base/budget.h"
#include "hamilton/forcing/eager_forcing.h"
#include "hamilton/remainder/remainder.h"

namespace tt::hamilton {

/// Decisions to use or to ban edges, with all that each one forces, and undo. A path is treated as a cycle through
/// two added vertices, one joined to wherever it may start and one to wherever it may end.
class EdgeChoices {
 public:
  static constexpr int kNoEdge = kNoLink;

  explicit EdgeChoices(const Remainder& rest);

  /// Draws the consequences of the decisions so far. False if they contradict each other: then undo.
  bool settle(Budget& budget);
  /// Decides an edge, unless it is decided the other way already, and settles.
  bool decide(int edge, bool used, Budget& budget);
  int mark() const { return forcing_.length(); }
  void undo_to(int mark) { forcing_.undo_to(mark); }

  int edge_between(Vertex from, Vertex to) const { return kernel_.link_between(from, port_in(to)); }
  /// An undecided edge at a vertex with the fewest to spare; none if the tour is complete.
  int tightest_edge(Budget& budget) const;
  /// The complete tour.
  Path tour() const;

 private:
  /// A directed vertex is two ports with a forced link between them. The way out has the vertex's own number.
  Vertex port_in(Vertex vertex) const { return vertex + port_in_offset_; }
  Kernel kernel_for(const Remainder& rest) const;

  int vertex_count_;
  bool cycle_;
  int port_in_offset_;
  Kernel kernel_;
  EagerForcing forcing_;
};

}  // namespace tt::hamilton
