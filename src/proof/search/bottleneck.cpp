#include "proof/search/bottleneck.h"

#include <algorithm>

namespace tt::proof {

std::optional<Bottleneck> BottleneckSearch::find(const CaseState& state) {
  const Network& network = state.network();
  const bool whole = std::ssize(region_) == network.size();
  number_.assign(network.size(), -1);
  order_.clear();
  std::optional<Bottleneck> best;
  const auto consider = [&](Nodes part, Node entrance) {
    const int rest = network.size() - static_cast<int>(part.size()) - (entrance < 0 ? 0 : 1);
    if (rest == 0) return;
    if (whole && rest < std::ssize(part)) {
      std::ranges::sort(part);
      Nodes others;
      std::ranges::set_difference(region_, part, std::back_inserter(others));
      std::erase(others, entrance);
      part = std::move(others);
    }
    if (!best || part.size() < best->part.size()) best = {std::move(part), entrance};
  };
  const auto enter = [&](Node node) {
    number_[node] = static_cast<int>(order_.size());
    order_.push_back(node);
    stack_.push_back({node, 0, number_[node]});
  };
  for (const Node root : region_) {
    if (number_[root] < 0) enter(root);
    while (!stack_.empty()) {
      Visit& visit = stack_.back();
      if (visit.next_link < network.degree(visit.node)) {
        const auto [other, link] = network.exits(visit.node)[visit.next_link++];
        if (state.holds(literal_of(link, false))) continue;
        if (number_[other] < 0 && state.in_region(other)) {
          enter(other);
        } else {
          visit.earliest = std::min(visit.earliest, number_[other]);
        }
        continue;
      }
      const Visit done = visit;
      stack_.pop_back();
      const Node parent = stack_.empty() ? -1 : stack_.back().node;
      if (done.earliest >= (parent < 0 ? 0 : number_[parent])) {
        consider({order_.begin() + number_[done.node], order_.end()}, parent);
      }
      if (parent >= 0) stack_.back().earliest = std::min(stack_.back().earliest, done.earliest);
    }
  }
  return best;
}

}  // namespace tt::proof
