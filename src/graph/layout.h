// An automatic layout that shows a graph's structure. The same graph gives the same places on every machine.
#pragma once

#include <optional>
#include <vector>

#include "base/budget.h"
#include "graph/document.h"
#include "graph/stress.h"

namespace tt::graph {

/// Lays out each connected piece on its own, and packs the pieces side by side. Direction is ignored. An edge of a
/// sparse graph is about one unit long, and vertices keep about `kVertexGap` apart.
///
/// The work is at most about 2 million units for 64 vertices, 30 million for 1,000 and 200 million for 100,000.
class Layout {
 public:
  /// With `like`, a place for each vertex, each piece is turned or mirrored to resemble it.
  explicit Layout(const Graph& graph, std::vector<Place> like = {});

  /// Works until the budget is spent. True when the places are ready.
  bool advance(Budget& budget);
  const std::vector<Place>& places() const { return places_; }

 private:
  void find_pieces();
  void start_piece();
  void finish_piece();

  Graph graph_;
  std::vector<Place> like_;
  std::vector<Place> places_;
  /// The vertices of each piece, and each vertex's index among them.
  std::vector<std::vector<Vertex>> pieces_;
  std::vector<Vertex> index_in_piece_;
  std::size_t pieces_done_ = 0;
  std::optional<StressLayout> stress_;
};

}  // namespace tt::graph
