// Augmenting paths by breadth-first search. What a failed search saw can never be served better, so later searches
// skip it, and it is the set that breaks Hall's condition.
#include "hamilton/obstructions/matching.h"

namespace tt::hamilton {
namespace {

constexpr int kCrowded = INT32_MAX;
/// A matching cannot pause, so its work is kept well below what a caller who cancels would notice.
constexpr std::int64_t kMatchingEffort = 700'000;

}  // namespace

Matching::Matching(const Graph& graph, std::vector<int> capacity)
    : graph_(graph),
      capacity_(std::move(capacity)),
      holders_(2 * capacity_.size(), kNoVertex),
      offers_(graph.size()),
      seen_in_(graph.size()),
      wanted_(graph.size()),
      effort_(kMatchingEffort) {}

bool Matching::serve(Vertex vertex) {
  if (seen_in_[vertex] == kCrowded || gave_up()) return false;
  seen_in_[vertex] = ++search_;
  wanted_[vertex] = {kNoVertex, kNoVertex};
  if (const Vertex free = least_wanted_free_neighbour(vertex); free != kNoVertex) {
    hand_over(vertex, free);
    return true;
  }
  queue_.clear();
  queue_.push_back(vertex);
  for (std::size_t i = 0; i < queue_.size() && !gave_up(); ++i) {
    const Vertex taker = queue_[i];
    for (const Vertex neighbour : graph_.neighbours(taker)) {
      effort_.spend();
      const std::span holders(&holders_[2 * neighbour], 2);
      if (holders[0] == taker || holders[1] == taker) continue;
      for (Vertex& holder : holders.first(capacity_[neighbour])) {
        if (holder == kNoVertex) {
          hand_over(taker, neighbour);
          return true;
        }
        if (seen_in_[holder] >= search_) continue;
        seen_in_[holder] = search_;
        wanted_[holder] = {taker, neighbour};
        queue_.push_back(holder);
      }
    }
  }
  for (const Vertex seen : queue_) seen_in_[seen] = kCrowded;
  return false;
}

/// Taking the neighbour with the fewest other chances leaves a board almost nothing to search for.
Vertex Matching::least_wanted_free_neighbour(Vertex vertex) {
  Vertex best = kNoVertex;
  int fewest = INT32_MAX;
  for (const Vertex neighbour : graph_.neighbours(vertex)) {
    const int capacity = capacity_[neighbour];
    const int chances = capacity * graph_.degree(neighbour) - ++offers_[neighbour];
    if (capacity == 0 || holders_[2 * neighbour + capacity - 1] != kNoVertex) continue;
    if (holder_of(neighbour) == vertex || chances >= fewest) continue;
    fewest = chances;
    best = neighbour;
  }
  return best;
}

void Matching::hand_over(Vertex taker, Vertex neighbour) {
  for (Vertex giver = kNoVertex; taker != kNoVertex;) {
    holders_[2 * neighbour + (holders_[2 * neighbour] == giver ? 0 : 1)] = taker;
    giver = taker;
    taker = wanted_[giver].from;
    neighbour = wanted_[giver].to;
  }
}

std::vector<Vertex> Matching::crowd() const {
  std::vector<Vertex> vertices;
  for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
    if (seen_in_[vertex] == kCrowded) vertices.push_back(vertex);
  }
  return vertices;
}

}  // namespace tt::hamilton
