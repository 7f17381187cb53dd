// Every path in turn, the vertex with the fewest ways on first. One is dropped when all that it can still reach would
// not make it the longest.
#include <algorithm>

#include "exact/longest/longest.h"

namespace tt::exact::longest {
namespace {

using hamilton::kNoVertex;
using hamilton::Path;
using hamilton::Vertex;

/// Looking at all that is in reach pays only on a small graph.
constexpr int kLargestFlooded = 400;

class PathSearch {
 public:
  explicit PathSearch(Standing& standing)
      : standing_(standing),
        graph_(standing.problem.graph),
        question_(standing.problem.question),
        is_closed_to_(graph_.size()),
        seen_in_(graph_.size()),
        clue_at_(graph_.size() + 1, kNoVertex) {
    for (const hamilton::Clue clue : question_.constraints.clues) clue_at_[clue.place] = clue.vertex;
    Path starts(graph_.size());
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) starts[vertex] = vertex;
    choices_.push_back(allowed_of(starts));
  }

  bool finished() const { return choices_.empty(); }

  /// Gives the work that it took.
  std::int64_t step() {
    if (choices_.back().empty()) {
      choices_.pop_back();
      if (!path_.empty()) back_up();
      return 1;
    }
    const Vertex next = choices_.back().back();
    choices_.back().pop_back();
    path_.push_back(next);
    is_closed_to_[next] = 1;
    work_ = 4 * graph_.degree(next) + 1;
    Path onward = next == question_.end || is_hopeless() ? Path() : allowed_of(graph_.neighbours(next));
    // An open path that can go on has no need to be looked at yet.
    const bool may_end = question_.closed             ? graph_.has_edge(next, path_[0])
                         : question_.end == kNoVertex ? onward.empty() || !question_.constraints.empty()
                                                      : next == question_.end;
    if (may_end && std::ssize(path_) > standing_.length()) {
      standing_.offer(path_);
      work_ += graph_.size();
    }
    choices_.push_back(std::move(onward));
    return work_;
  }

 private:
  void back_up() {
    // Every cycle through the first vertex has been seen, wherever it begins.
    const bool is_spent =
        path_.size() == 1 && question_.closed && question_.end == kNoVertex && !question_.constraints.order_stops();
    is_closed_to_[path_.back()] = is_spent ? 1 : 0;
    path_.pop_back();
  }

  /// The first to try comes last.
  Path allowed_of(std::span<const Vertex> candidates) const {
    const std::size_t place = path_.size();
    const Vertex given = place < question_.prefix.size() ? question_.prefix[place] : clue_at_[place];
    std::vector<std::pair<std::ptrdiff_t, Vertex>> ranked;
    for (const Vertex vertex : candidates) {
      if (is_closed_to_[vertex] != 0 || (given != kNoVertex && vertex != given)) continue;
      const auto ways =
          std::ranges::count_if(graph_.neighbours(vertex), [&](Vertex other) { return is_closed_to_[other] == 0; });
      // A dead end is better left to the last.
      ranked.emplace_back(ways == 0 ? -graph_.size() : -ways, vertex);
    }
    std::ranges::sort(ranked);
    Path allowed;
    for (const auto& [rank, vertex] : ranked) allowed.push_back(vertex);
    return allowed;
  }

  bool is_hopeless() {
    if (graph_.size() > kLargestFlooded) return false;
    ++flood_;
    reach_ = {path_.back()};
    for (std::size_t next = 0; next < reach_.size(); ++next) {
      work_ += graph_.degree(reach_[next]);
      for (const Vertex other : graph_.neighbours(reach_[next])) {
        if (is_closed_to_[other] == 0 && std::exchange(seen_in_[other], flood_) != flood_) reach_.push_back(other);
      }
    }
    const auto is_reached = [&](Vertex vertex) { return seen_in_[vertex] == flood_; };
    return std::ssize(path_) + std::ssize(reach_) - 1 <= standing_.length() ||
           (question_.end != kNoVertex && !is_reached(question_.end)) ||
           (question_.closed && std::ranges::none_of(graph_.sources(path_[0]), is_reached));
  }

  Standing& standing_;
  const hamilton::Graph& graph_;
  const hamilton::Question& question_;
  Path path_;
  /// For each place of the path and the one after it, the vertices still to be tried there.
  std::vector<Path> choices_;
  std::vector<char> is_closed_to_;
  std::vector<std::int64_t> seen_in_;
  Path clue_at_;
  Path reach_;
  std::int64_t flood_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace

Resumable<bool> search_all_paths(std::int64_t work, Standing& standing) {
  PathSearch search(standing);
  work += std::min(INT64_MAX - work, std::int64_t{20} * standing.problem.graph.edge_count());
  while (!search.finished() && !standing.is_settled() && work > 0) {
    const std::int64_t cost = search.step();
    work -= cost;
    co_await Cost{cost};
  }
  if (search.finished()) standing.limit(standing.length(), {hamilton::Reason::Kind::Exhausted});
  co_return true;
}

}  // namespace tt::exact::longest
