// Which vertices a state speaks of at each step, and what taking the next vertex does to them.
#pragma once

#include "exact/counting/cycle_model.h"

namespace tt::exact::counting {

/// The hubs have the first slots. This is the "hub" of a vertex that is joined to none.
constexpr int kNoHub = 2;
constexpr int kMostSlots = 62;

/// Taking a vertex decides all of its remaining edges.
struct Step {
  /// A frontier vertex, as it is after this step.
  struct Member {
    int slot = 0;
    /// Its undecided edges, other than one to a hub.
    int edges_left = 0;
    int hub = kNoHub;
  };

  /// The slot that the vertex gives up, or -1 if it had none. A neighbour that is new may take it over.
  int slot = -1;
  std::vector<Member> neighbours;
  /// The other members that may have to rely on a hub.
  std::vector<Member> short_of_edges;
  /// The slots in use after the step, as bits.
  std::uint64_t occupied = 0;
  /// Whether every vertex is now taken or in the frontier, so that a cycle could be whole.
  bool all_reached = false;
};

class Frontier {
 public:
  /// `model` must outlive it.
  explicit Frontier(const CycleModel& model);

  /// The slots that an order needs.
  static int width(const CycleModel& model, std::span<const Vertex> order);
  /// The width of the order must be at most `kMostSlots`.
  Step take(Vertex vertex);

 private:
  Step::Member member(Vertex vertex) const;

  const Graph& graph_;
  Vertex first_hub_;
  std::vector<int> slots_;
  std::vector<int> edges_left_;
  std::vector<Vertex> members_;
  std::uint64_t occupied_ = 0;
  int unreached_;
};

}  // namespace tt::exact::counting
