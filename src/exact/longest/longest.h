// The longest path or cycle. A path is sought from below and a bound from above, until they meet.
#pragma once

#include "exact/clues/ring.h"
#include "exact/options.h"
#include "exact/support/resumable.h"

namespace tt::exact {

/// `best` is at all times the longest so far, with its bound. All three must outlive the routine.
Resumable<bool> find_longest(const hamilton::Problem& problem, const Options& options, hamilton::Answer& best);

namespace longest {

/// What is known so far.
struct Standing {
  /// Takes a path if it answers the question and is longer.
  void offer(const hamilton::Path& path);
  /// Takes a bound if it is lower.
  void limit(int bound, hamilton::Reason reason);
  int length() const { return static_cast<int>(best.path.size()); }
  bool is_settled() const { return length() >= best.bound; }

  const hamilton::Problem& problem;
  hamilton::Answer& best;
};

/// The cycles that these edges make, if they give each of their vertices a way in and a way out.
std::vector<hamilton::Path> cycles_along(const hamilton::Graph& graph, std::span<const hamilton::Edge> edges);

/// By pieces, by colours, and by the ways in and out that vertices can give each other.
void limit_by_counting(const clues::Ring& ring, Standing& standing);
/// Branch and bound, for at most so much work.
Resumable<bool> search_all_paths(std::int64_t work, Standing& standing);
/// SAT, for a cycle of the ring that reaches the bound. It finds one, or lowers the bound; or says that memory ran out.
Resumable<bool> try_to_reach_bound(const clues::Ring& ring, const Options& options, Standing& standing);
/// Settles a narrow undirected graph that has no numbers or stops in order, and says whether it did.
Resumable<bool> sweep_edges(const clues::Ring& ring, const Options& options, Standing& standing);

}  // namespace longest
}  // namespace tt::exact
