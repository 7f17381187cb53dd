// Conflict-driven clause learning over the links. A SAT solver with CEGAR learns of a subtour only after it has covered
// the whole graph, which may be a hard puzzle in itself; this search sees the subtour coming (propagator.h). The rest
// is as in any CDCL solver: each conflict is traced back to one literal of the last level and becomes a clause, the
// links in recent conflicts are decided first, and the search restarts at the intervals of Luby's sequence.
#include "exact/cdcl/cdcl.h"

#include <algorithm>
#include <optional>

#include "base/random.h"
#include "exact/cdcl/activity.h"
#include "exact/cdcl/propagator.h"

namespace tt::exact {
namespace {

constexpr int kConflictsPerForgetting = 2000;
constexpr int kDeepestImplication = 30;

/// How many passes over the kernel the brief search, and the shortest of the fresh ones, may take.
constexpr std::int64_t kPassesOfBriefSearch = 100;
constexpr std::int64_t kPassesPerFreshSearch = 400;

struct Temperament {
  int conflicts_per_restart = 0;
  /// What is left of a link's activity after each conflict.
  double decay = 0;
  bool bumps_causes = false;
};
constexpr Temperament kSteady{.conflicts_per_restart = 300, .decay = 0.92, .bumps_causes = true};
constexpr Temperament kRestless{.conflicts_per_restart = 20, .decay = 0.7, .bumps_causes = false};

/// 1, 1, 2, 1, 1, 2, 4, ...
class Luby {
 public:
  std::int64_t next() {
    const bool run_ends = (run_ & -run_) == term_;
    run_ += run_ends ? 1 : 0;
    return std::exchange(term_, run_ends ? 1 : 2 * term_);
  }

 private:
  std::int64_t run_ = 1;
  std::int64_t term_ = 1;
};

class Cdcl {
 public:
  Cdcl(const Kernel& kernel, Temperament temperament, Random& random)
      : temperament_(temperament),
        state_(kernel),
        activity_(kernel.link_count(), temperament.decay),
        phases_(kernel.link_count()),
        marks_(kernel.link_count()),
        level_seen_in_(kernel.link_count() + 1) {
    for (int index = 0; index < kernel.link_count(); ++index) {
      const Link& link = kernel.link(index);
      phases_[index] = literal_of(index, true);
      activity_.bump(index, 1e-3 / (kernel.degree(link.a) + kernel.degree(link.b) + random.fraction()));
      activity_.push(index);
    }
  }

  Propagator& state() { return state_; }
  Cost take_cost() { return {std::exchange(work_, 0) + state_.take_cost().units}; }

  /// Chooses the most active link, if it is open. False once none is left.
  bool decide_next() {
    if (activity_.empty()) return false;
    const int link = activity_.pop();
    work_ += 8;
    if (state_.is_open(link)) state_.decide(phases_[link]);
    return true;
  }

  /// Whether the conflict rested on any choice. If so, the search has backed up and learnt why.
  bool resolve_conflict() {
    ++conflicts_;
    int level = 0;
    for (const Literal literal : state_.conflict()) level = std::max(level, state_.level_of(link_of(literal)));
    if (level == 0) return false;
    backtrack(level);
    trace_conflict();
    const int glue = shorten_clause();
    if (temperament_.bumps_causes) bump_causes();
    for (const int link : marked_) marks_[link] = Mark::None;
    marked_.clear();
    activity_.decay();

    const auto level_of = [&](Literal literal) { return state_.level_of(link_of(literal)); };
    const auto latest = std::ranges::max_element(clause_.begin() + 1, clause_.end(), {}, level_of);
    if (clause_.size() > 1) std::swap(clause_[1], *latest);
    backtrack(clause_.size() > 1 ? level_of(clause_[1]) : 0);
    state_.learn(clause_, glue);
    return true;
  }

  /// Whether it was time to.
  bool restart() {
    if (conflicts_ < next_restart_) return false;
    backtrack(0);
    next_restart_ = conflicts_ + temperament_.conflicts_per_restart * luby_.next();
    if (conflicts_ >= next_forgetting_) {
      state_.forget();
      next_forgetting_ = conflicts_ + kConflictsPerForgetting + conflicts_ / 20;
    }
    return true;
  }

 private:
  enum class Mark : std::uint8_t { None, Implied, NotImplied };

  void backtrack(int level) {
    if (level >= state_.level()) return;
    for (const Literal literal : state_.trail().subspan(state_.end_of_level(level))) {
      phases_[link_of(literal)] = literal;
      activity_.push(link_of(literal));
    }
    state_.backtrack(level);
  }

  void mark(int link, Mark how) {
    marks_[link] = how;
    marked_.push_back(link);
  }

  /// Replaces the literals of the last level by their explanations until one is left.
  void trace_conflict() {
    clause_.assign(1, 0);
    auto place = state_.trail().end();
    int unexplained = 0;
    for (std::span<const Literal> literals = state_.conflict(); true; literals = state_.explain(link_of(*place))) {
      work_ += 4 * std::ssize(literals);
      for (const Literal literal : literals) {
        const int link = link_of(literal);
        if (marks_[link] != Mark::None || state_.level_of(link) == 0) continue;
        mark(link, Mark::Implied);
        activity_.bump(link);
        if (state_.level_of(link) == state_.level()) {
          ++unexplained;
        } else {
          clause_.push_back(literal);
        }
      }
      do --place;
      while (marks_[link_of(*place)] == Mark::None);
      if (--unexplained == 0) break;
    }
    clause_[0] = opposite(*place);
  }

  /// Drops the literals that the others imply, and counts the levels.
  int shorten_clause() {
    int levels = 0;
    for (const Literal literal : clause_) {
      levels += std::exchange(level_seen_in_[state_.level_of(link_of(literal))], conflicts_) != conflicts_ ? 1 : 0;
    }
    const auto needless = [&](Literal literal) { return follows_from_clause(link_of(literal), 0); };
    clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(), needless), clause_.end());
    return levels;
  }

  /// The links just behind a clause are likely to be in the next conflicts.
  void bump_causes() {
    for (const Literal literal : clause_) {
      if (state_.decided(link_of(literal))) continue;
      for (const Literal cause : state_.explain(link_of(literal))) {
        ++work_;
        if (marks_[link_of(cause)] == Mark::Implied || state_.level_of(link_of(cause)) == 0) continue;
        mark(link_of(cause), Mark::Implied);
        activity_.bump(link_of(cause));
      }
    }
  }

  bool follows_from_clause(int link, int depth) {
    if (state_.decided(link) || depth > kDeepestImplication) return false;
    if (level_seen_in_[state_.level_of(link)] != conflicts_) return false;
    const std::size_t first = causes_.size();
    for (const Literal literal : state_.explain(link)) {
      if (link_of(literal) != link && state_.level_of(link_of(literal)) > 0) causes_.push_back(link_of(literal));
    }
    const std::size_t end = causes_.size();
    work_ += 2 * static_cast<std::int64_t>(end - first);
    bool follows = true;
    for (std::size_t i = first; i < end && follows; ++i) {
      const int cause = causes_[i];
      if (marks_[cause] == Mark::None) {
        mark(cause, follows_from_clause(cause, depth + 1) ? Mark::Implied : Mark::NotImplied);
      }
      follows = marks_[cause] == Mark::Implied;
    }
    causes_.resize(first);
    return follows;
  }

  Temperament temperament_;
  Propagator state_;
  Activity activity_;
  /// For each link, what was last claimed of it.
  std::vector<Literal> phases_;
  std::vector<Mark> marks_;
  std::vector<int> marked_;
  std::vector<int> causes_;
  std::vector<Literal> clause_;
  /// For each level, the last conflict whose clause had a literal from it.
  std::vector<std::int64_t> level_seen_in_;
  std::int64_t conflicts_ = 0;
  std::int64_t next_restart_ = 0;
  std::int64_t next_forgetting_ = kConflictsPerForgetting;
  Luby luby_;
  std::int64_t work_ = 0;
};

/// Gives no deduction at all if it runs out of `patience`.
Resumable<std::optional<Deduction>> search_once(const Kernel& kernel, Temperament temperament, Random random,
                                                std::int64_t memory, std::int64_t patience) {
  for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) {
    if (kernel.degree(vertex) < 2) co_return Deduction::nothing();
  }
  Cdcl search(kernel, temperament, random);
  Propagator& state = search.state();
  while (true) {
    const Cost cost = search.take_cost();
    co_await cost;
    patience -= cost.units;
    if (patience < 0) co_return std::nullopt;
    if (!state.propagate()) {
      if (!search.resolve_conflict() || state.clause_bytes() > memory) co_return Deduction::nothing();
    } else if (!search.restart() && !search.decide_next()) {
      break;
    }
  }
  std::vector<int> cycle;
  for (int index = 0; index < kernel.link_count(); ++index) {
    if (state.holds(literal_of(index, true))) cycle.push_back(index);
  }
  co_return Deduction::solved(kernel, cycle);
}

}  // namespace

Resumable<Deduction> solve_by_cdcl(const Kernel& kernel, std::int64_t memory) {
  std::optional<Deduction> deduction = co_await search_once(kernel, kSteady, Random(0), memory, INT64_MAX);
  co_return std::move(deduction).value_or(Deduction::nothing());
}

Resumable<Deduction> try_cdcl_briefly(const Kernel& kernel, std::int64_t memory) {
  const std::int64_t patience = kPassesOfBriefSearch * kernel.pass_work();
  std::optional<Deduction> deduction = co_await search_once(kernel, kSteady, Random(1), memory, patience);
  co_return std::move(deduction).value_or(Deduction::nothing());
}

Resumable<Deduction> solve_by_fresh_cdcl(const Kernel& kernel, std::int64_t memory) {
  Luby luby;
  for (std::uint64_t seed = 1;; ++seed) {
    const std::int64_t patience = kPassesPerFreshSearch * kernel.pass_work() * luby.next();
    std::optional<Deduction> deduction = co_await search_once(kernel, kRestless, Random(seed), memory, patience);
    if (deduction) co_return std::move(*deduction);
  }
}

}  // namespace tt::exact
