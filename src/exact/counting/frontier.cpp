#include "exact/counting/frontier.h"

#include <algorithm>
#include <bit>

namespace tt::exact::counting {
namespace {

constexpr int kUnreached = -1;
constexpr int kTaken = -2;

}  // namespace

Frontier::Frontier(const CycleModel& model)
    : graph_(model.graph),
      first_hub_(graph_.size() - model.hubs),
      slots_(graph_.size(), kUnreached),
      unreached_(first_hub_) {
  for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) edges_left_.push_back(graph_.degree(vertex));
  for (int hub = 0; hub < model.hubs; ++hub) {
    slots_[first_hub_ + hub] = hub;
    occupied_ |= std::uint64_t{1} << hub;
    for (const Vertex vertex : graph_.neighbours(first_hub_ + hub)) --edges_left_[vertex];
  }
}

int Frontier::width(const CycleModel& model, std::span<const Vertex> order) {
  std::vector<bool> reached(model.graph.size() - model.hubs);
  reached.resize(model.graph.size(), true);
  int size = model.hubs;
  int widest = size;
  for (const Vertex vertex : order) {
    if (reached[vertex]) --size;
    reached[vertex] = true;
    for (const Vertex other : model.graph.neighbours(vertex)) {
      if (!reached[other]) ++size;
      reached[other] = true;
    }
    widest = std::max(widest, size);
  }
  return widest;
}

Step::Member Frontier::member(Vertex vertex) const {
  Step::Member member{slots_[vertex], edges_left_[vertex]};
  for (Vertex hub = first_hub_; hub < graph_.size() && vertex < first_hub_; ++hub) {
    if (graph_.has_edge(vertex, hub)) member.hub = slots_[hub];
  }
  return member;
}

Step Frontier::take(Vertex vertex) {
  Step step{.slot = slots_[vertex]};
  if (step.slot == kUnreached) {
    --unreached_;
  } else {
    occupied_ ^= std::uint64_t{1} << step.slot;
    std::erase(members_, vertex);
  }
  slots_[vertex] = kTaken;
  for (const Vertex other : members_) {
    if (edges_left_[other] >= 2 || graph_.has_edge(vertex, other)) continue;
    if (const Step::Member short_one = member(other); short_one.hub != kNoHub) step.short_of_edges.push_back(short_one);
  }
  for (const Vertex other : graph_.neighbours(vertex)) {
    if (slots_[other] == kTaken) continue;
    if (slots_[other] == kUnreached) {
      slots_[other] = std::countr_one(occupied_);
      occupied_ |= std::uint64_t{1} << slots_[other];
      members_.push_back(other);
      --unreached_;
    }
    --edges_left_[other];
    step.neighbours.push_back(member(other));
  }
  step.occupied = occupied_;
  step.all_reached = unreached_ == 0;
  return step;
}

}  // namespace tt::exact::counting
