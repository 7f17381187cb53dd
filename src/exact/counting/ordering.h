// The order in which counting takes the vertices, which decides nearly all of its cost.
#pragma once

#include <cstdint>

#include "base/budget.h"
#include "exact/counting/cycle_model.h"

namespace tt::exact::counting {

/// The frontier is the vertices not yet taken that have a neighbour taken. The fewer, the fewer states.
class Ordering {
 public:
  explicit Ordering(const CycleModel& model);

  /// Whether it has finished; after that it must not be run again.
  bool run(Budget& budget);
  /// Every vertex but the hubs. One that lies between two hubs comes first.
  const std::vector<Vertex>& order() const { return order_; }

 private:
  /// A way to begin an order. It has taken all that lies before a window on the best order so far, and nothing after.
  struct Beginning {
    std::uint64_t taken = 0;
    /// The weight of its frontier, and the estimated work so far.
    int weight = 0;
    double cost = 0;
    /// Its last choice, in `choices_`.
    int choice = -1;
  };
  struct Choice {
    Vertex vertex = 0;
    int previous = -1;
  };

  void try_guide(Budget& budget);
  std::vector<Vertex> traversal(Vertex root, bool depth_first) const;
  void consider(std::vector<Vertex> order, Budget& budget);
  void start_beam();
  void extend_beam(Budget& budget);
  int window_at(int position) const;

  std::vector<Vertex> order_;
  int guides_tried_ = 0;
  /// The model without its hubs and its vertices of very high degree, which are `held_back_` to the end.
  Graph sparse_;
  std::vector<Vertex> original_;
  std::vector<Vertex> held_back_;
  std::vector<Vertex> best_;
  double best_cost_;
  std::vector<int> position_in_best_;
  std::vector<Beginning> beam_;
  std::vector<Choice> choices_;
  int beam_width_ = 0;
  int position_ = 0;
};

}  // namespace tt::exact::counting
