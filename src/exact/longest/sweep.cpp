// A dynamic programme for narrow graphs, which decides the ring's edges one by one. To the edges still to come it
// matters only how the vertices on the frontier are joined. So of all the ways to each such state, the one that has
// left out the fewest vertices is kept.
#include <algorithm>
#include <array>

#include "exact/counting/ordering.h"
#include "exact/longest/longest.h"
#include "exact/support/key_index.h"

namespace tt::exact::longest {
namespace {

using hamilton::Edge;
using hamilton::Vertex;

/// Each vertex on the frontier has a slot of four bits. That holds the slot of the other end of its path; its own if it
/// has no edge yet; or kFull if it has both.
using State = std::uint64_t;
constexpr unsigned kFull = 15;
constexpr unsigned kSlots = 15;
constexpr State kUntouched = 0xfedc'ba98'7654'3210;
/// For a state in the two tables, and for one that is only remembered.
constexpr std::int64_t kBytesInTable = 64;
constexpr std::int64_t kBytesBehind = 4;
constexpr int kStatesAtOnce = 2000;

unsigned mate_in(State state, unsigned slot) { return state >> (4 * slot) & 15U; }
State with_mate(State state, unsigned slot, State mate) {
  return state ^ ((mate_in(state, slot) ^ mate) << (4 * slot));
}

class EdgeSweep {
 public:
  EdgeSweep(const clues::Ring& ring, int most_loss, Standing& standing)
      : ring_(ring),
        graph_(ring.problem().graph),
        standing_(standing),
        slots_(graph_.size(), kSlots),
        loss_to_beat_(std::min(most_loss + 1, standing.problem.graph.size())) {
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      edges_left_.push_back(graph_.degree(vertex));
      loss_unreached_ += loss_without(vertex);
    }
  }

  /// Whether the frontier and the memory had room.
  Resumable<bool> decide(Edge edge, std::int64_t memory_limit) {
    if (!enter(edge.from) || !enter(edge.to)) co_return false;
    loss_to_beat_ = std::min(loss_to_beat_, standing_.problem.graph.size() - standing_.length());
    steps_.push_back({edge});
    next_ = KeyIndex(states_.size());
    for (int first = 0; first < std::ssize(states_); first += kStatesAtOnce) {
      const int last = std::min(first + kStatesAtOnce, static_cast<int>(states_.size()));
      for (int index = first; index < last; ++index) expand(index, edge);
      if (bytes_behind_ + kBytesInTable * next_.size() > memory_limit) co_return false;
      co_await Cost{std::int64_t{8} * (last - first)};
    }
    states_ = next_.take_keys();
    losses_ = std::exchange(next_losses_, {});
    steps_.back().origins.shrink_to_fit();
    bytes_behind_ += kBytesInTable + kBytesBehind * std::ssize(states_);
    for (const Vertex end : {edge.from, edge.to}) {
      if (edges_left_[end] == 0) loss_in_slot_[slots_[end]] = 0;
    }
    co_return true;
  }

  /// Once every edge is decided.
  void conclude() {
    std::vector<Edge> used;
    for (auto [step, origin] = closing_; step >= 0; --step) {
      if (origin.uses_edge != 0) used.push_back(steps_[step].edge);
      if (step > 0) origin = steps_[step - 1].origins[origin.state];
    }
    for (const hamilton::Path& cycle : cycles_along(graph_, used)) standing_.offer(ring_.read(cycle));
    standing_.limit(standing_.problem.graph.size() - loss_to_beat_, {hamilton::Reason::Kind::Exhausted});
  }

 private:
  struct Origin {
    unsigned state : 31;
    unsigned uses_edge : 1;
  };
  struct Step {
    Edge edge;
    /// For each state after it.
    std::vector<Origin> origins;
  };

  /// To leave out a vertex that is needed is worse than to have no cycle.
  int loss_without(Vertex vertex) const { return ring_.needs(vertex) ? graph_.size() : 1; }

  bool enter(Vertex vertex) {
    --edges_left_[vertex];
    if (slots_[vertex] < kSlots) return true;
    slots_[vertex] = std::ranges::find(loss_in_slot_, 0) - loss_in_slot_.begin();
    if (slots_[vertex] == kSlots) return false;
    loss_in_slot_[slots_[vertex]] = loss_without(vertex);
    loss_unreached_ -= loss_without(vertex);
    return true;
  }

  void expand(unsigned index, Edge edge) {
    const State state = states_[index];
    pass_on(state, {index, 0}, edge);
    const unsigned one = slots_[edge.from];
    const unsigned other = slots_[edge.to];
    const unsigned first = mate_in(state, one);
    const unsigned last = mate_in(state, other);
    if (first == kFull || last == kFull) return;
    const State joined = with_mate(with_mate(state, one, kFull), other, kFull);
    if (first == other) return close(joined, {index, 1});
    pass_on(with_mate(with_mate(joined, first, last), last, first), {index, 1}, edge);
  }

  /// A vertex whose edges are all decided gives up its slot, and must have two of them or none.
  void pass_on(State state, Origin origin, Edge edge) {
    int loss = losses_[origin.state];
    for (const Vertex end : {edge.from, edge.to}) {
      if (edges_left_[end] > 0) continue;
      const unsigned slot = slots_[end];
      if (mate_in(state, slot) == slot) {
        loss += loss_in_slot_[slot];
      } else if (mate_in(state, slot) != kFull) {
        return;
      }
      state = with_mate(state, slot, slot);
    }
    if (loss >= loss_to_beat_) return;
    std::vector<Origin>& origins = steps_.back().origins;
    if (next_.insert(state)) {
      next_losses_.push_back(loss);
      origins.push_back(origin);
    } else if (const int place = next_.place_of(state); loss < next_losses_[place]) {
      next_losses_[place] = loss;
      origins[place] = origin;
    }
  }

  /// A cycle ends the sweep for this state, so no other path may be open.
  void close(State state, Origin origin) {
    std::int64_t loss = losses_[origin.state] + loss_unreached_;
    for (unsigned slot = 0; slot < kSlots && loss < loss_to_beat_; ++slot) {
      if (mate_in(state, slot) != kFull) loss += mate_in(state, slot) == slot ? loss_in_slot_[slot] : graph_.size();
    }
    if (loss >= loss_to_beat_) return;
    loss_to_beat_ = static_cast<int>(loss);
    closing_ = {static_cast<int>(steps_.size()) - 1, origin};
  }

  const clues::Ring& ring_;
  const hamilton::Graph& graph_;
  Standing& standing_;
  std::vector<unsigned> slots_;
  std::vector<int> edges_left_;
  /// A loss is a number of vertices left out. A free slot has none.
  std::array<int, kSlots> loss_in_slot_{};
  std::int64_t loss_unreached_ = 0;
  std::vector<State> states_{kUntouched};
  std::vector<int> losses_{0};
  KeyIndex next_{0};
  std::vector<int> next_losses_;
  std::vector<Step> steps_;
  std::int64_t bytes_behind_ = 0;
  /// Only a cycle with less is of interest.
  int loss_to_beat_;
  /// The step that closed the best one, and how.
  std::pair<int, Origin> closing_{-1, {}};
};

}  // namespace

Resumable<bool> sweep_edges(const clues::Ring& ring, const Options& options, Standing& standing) {
  const hamilton::Graph& graph = ring.problem().graph;
  if (graph.directed() || standing.problem.question.constraints.order_stops()) co_return false;
  // The chain that closes a path is joined to everything, so it takes no part in the order, and is decided first.
  const Vertex chain = graph.size() - (standing.problem.question.closed ? 0 : 3);
  std::vector<Edge> edges = graph.edges();
  std::erase_if(edges, [&](Edge edge) { return std::max(edge.from, edge.to) >= chain; });
  const hamilton::Graph without_chain(chain, edges, false);
  std::vector<Vertex> order = co_await counting::narrow_order(without_chain, 0);
  if (chain < graph.size()) order.insert(order.begin(), chain + 1);

  std::vector<char> is_taken(graph.size());
  edges.clear();
  for (const Vertex vertex : order) {
    is_taken[vertex] = 1;
    for (const Vertex other : graph.neighbours(vertex)) {
      if (is_taken[other] == 0) edges.push_back({vertex, other});
    }
  }
  // There are far fewer states while only a few vertices may be left out, so that allowance grows by doubling.
  while (!standing.is_settled()) {
    EdgeSweep sweep(ring, 2 * (standing.problem.graph.size() - standing.best.bound), standing);
    for (const Edge edge : edges) {
      const bool had_room = co_await sweep.decide(edge, options.memory_limit / 2);
      if (!had_room) co_return false;
    }
    sweep.conclude();
  }
  co_return true;
}

}  // namespace tt::exact::longest
