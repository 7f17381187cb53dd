#pragma once

#include "base/budget.h"
#include "hamilton/problem.h"

namespace tt::hamilton {

/// Gives vertices neighbours to step to, where each vertex may be stepped to at most its capacity of 0, 1 or 2 times.
class Matching {
 public:
  Matching(const Graph& graph, std::vector<int> capacity);

  /// Finds `vertex` one more neighbour, moving other vertices to other neighbours if need be.
  bool serve(Vertex vertex);
  /// It has done its fixed amount of work, and from now on its failures prove nothing.
  bool gave_up() const { return effort_.spent(); }
  /// One of the vertices that were given `neighbour`.
  Vertex holder_of(Vertex neighbour) const { return holders_[2 * neighbour]; }
  /// The vertices that compete with those that could not be served. Together they have too few neighbours.
  std::vector<Vertex> crowd() const;

 private:
  Vertex least_wanted_free_neighbour(Vertex vertex);
  void hand_over(Vertex taker, Vertex neighbour);

  const Graph& graph_;
  std::vector<int> capacity_;
  std::vector<Vertex> holders_;
  /// How many times each vertex has been offered to one that was being served.
  std::vector<int> offers_;
  /// The search that last saw each vertex, and who wanted which of its neighbours then.
  std::vector<int> seen_in_;
  std::vector<Edge> wanted_;
  std::vector<Vertex> queue_;
  int search_ = 0;
  Budget effort_;
};

}  // namespace tt::hamilton
