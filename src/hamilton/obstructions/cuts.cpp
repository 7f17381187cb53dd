// Taking k vertices out of a cycle leaves at most k stretches, and out of a path k + 1, less one for each of its ends
// that is taken. Every piece of what is left of the graph needs a stretch of its own.
#include <algorithm>

#include "base/budget.h"
#include "hamilton/obstructions/all.h"
#include "hamilton/obstructions/splits.h"
#include "hamilton/remainder/flood.h"

namespace tt::hamilton {
namespace {

// Finding the worst cut is NP-hard, so sets are sought only where a reader could take them in.
constexpr int kLargestGraph = 200;
constexpr std::size_t kLargestCut = 12;
constexpr std::int64_t kEffort = 300'000;

class CutSearch {
 public:
  CutSearch(const Remainder& rest, const Stretch& stretch) : graph_(rest.links()), stretch_(stretch) {}

  /// Tries `cut` as it is, and with any one vertex more.
  void consider(const std::vector<Vertex>& cut) {
    const Splits splits = find_splits(graph_, cut);
    int stretches = stretch_.cycle ? 0 : 1;
    for (const Vertex vertex : cut) stretches += stretches_added_by(vertex);
    if (!cut.empty() && splits.pieces > std::max(stretches, 1)) return keep(cut, kNoVertex);
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      const int gain = splits.gain[vertex];
      if (gain > 0 && splits.pieces + gain > stretches + stretches_added_by(vertex)) return keep(cut, vertex);
    }
  }

  /// From each seed, cuts off one vertex after another, always the one that takes the fewest more removals.
  void grow_from(const std::vector<Vertex>& base, std::int64_t pass_cost) {
    Budget effort(kEffort);
    for (Vertex seed = 0; seed < graph_.size() && !effort.spent(); ++seed) {
      if (std::ranges::find(base, seed) != base.end()) continue;
      std::vector<Vertex> cut = base;
      cut.push_back(seed);
      consider(cut);
      cut.pop_back();
      std::vector<char> removed(graph_.size());
      for (const Vertex vertex : cut) removed[vertex] = 1;
      for (Vertex lone = seed; lone != kNoVertex; lone = cheapest_to_cut_off(removed)) {
        effort.spend(3 * pass_cost);
        for (const Vertex other : graph_.neighbours(lone)) {
          if (std::exchange(removed[other], 1) == 0) cut.push_back(other);
        }
        if (cut.size() > (best_.empty() ? kLargestCut : best_.size() - 1)) break;
        consider(cut);
      }
    }
  }

  /// Tries the vertices that have at least so many neighbours, for each such number.
  void consider_busiest(const std::vector<Vertex>& base) {
    for (int least = 2; least <= static_cast<int>(kLargestCut); ++least) {
      std::vector<Vertex> cut = base;
      for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
        if (graph_.degree(vertex) >= least && std::ranges::count(base, vertex) == 0) cut.push_back(vertex);
      }
      if (cut.size() <= kLargestCut) consider(cut);
    }
  }

  std::optional<Reason> reason() {
    if (best_.empty()) return std::nullopt;
    Pieces pieces = pieces_without(graph_, best_);
    return Reason{.kind = Reason::Kind::Cut, .vertices = pieces.members(-1), .groups = std::move(pieces.of)};
  }

 private:
  int stretches_added_by(Vertex vertex) const { return stretch_.is_end(vertex) ? 0 : 1; }

  void keep(std::vector<Vertex> cut, Vertex extra) {
    if (extra != kNoVertex) cut.push_back(extra);
    if (best_.empty() || cut.size() < best_.size()) best_ = std::move(cut);
  }

  Vertex cheapest_to_cut_off(const std::vector<char>& removed) const {
    Vertex cheapest = kNoVertex;
    int least = INT32_MAX;
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      int left = 0;
      for (const Vertex other : graph_.neighbours(vertex)) left += 1 - removed[other];
      const int cost = left * kLargestGraph + graph_.degree(vertex);
      if (removed[vertex] != 0 || left == 0 || cost >= least) continue;
      least = cost;
      cheapest = vertex;
    }
    return cheapest;
  }

  const Graph& graph_;
  Stretch stretch_;
  std::vector<Vertex> best_;
};

std::optional<Reason> find_cut_set(const Remainder& rest, const Stretch& stretch) {
  // Removing a given end adds no stretch, so it is free.
  std::vector<Vertex> ends;
  for (const Vertex end : {stretch.first, stretch.last}) {
    if (end != kNoVertex) ends.push_back(end);
  }
  CutSearch search(rest, stretch);
  if (!ends.empty()) search.consider(ends);
  if (rest.size() > kLargestGraph) return search.reason();
  search.grow_from(ends, rest.pass_cost());
  search.consider_busiest(ends);
  return search.reason();
}

}  // namespace

std::optional<Reason> find_cut_vertex(const Remainder& rest) {
  CutSearch search(rest, rest);
  search.consider({});
  return search.reason();
}

std::optional<Reason> find_cut_against_any_path(const Remainder& rest) { return find_cut_set(rest, Stretch{}); }

std::optional<Reason> find_cut(const Remainder& rest) {
  return rest.free_ends() == 2 ? std::nullopt : find_cut_set(rest, rest);
}

}  // namespace tt::hamilton
