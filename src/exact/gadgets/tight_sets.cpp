// Tight sets. Take some inner vertices with no link between them, and call their neighbours the rim. The inner
// vertices use up two links of the rim each, so if the rim has only one vertex more, two links are left to lead in and
// out: a cycle passes through the set once. A forced link within the set counts as one more inner vertex. Reductions
// from other problems are built of such parts. They are grown greedily from every vertex.
#include "exact/gadgets/tight_sets.h"

#include <algorithm>
#include <bit>

#include "base/random.h"
#include "exact/support/key_index.h"

namespace tt::exact {
namespace {

constexpr int kSmallest = 4;
/// A set that could be entered more often than this is unlikely to close again.
constexpr int kMostPasses = 8;
constexpr int kHighestDegree = 20;
constexpr std::int64_t kEffortForPassages = 300'000;

class Growth {
 public:
  explicit Growth(const Kernel& kernel)
      : kernel_(kernel), partner_(kernel.size(), kNoVertex), taken_(kernel.size()), listed_(kernel.size()) {
    for (const Link& link : kernel.links()) {
      if (!link.forced) continue;
      partner_[link.a] = link.b;
      partner_[link.b] = link.a;
    }
  }

  const std::vector<Vertex>& members() const { return members_; }
  /// The most times that a cycle can enter the set.
  int passes() const { return passes_; }
  /// The same for the same members, in whatever order they came.
  std::uint64_t fingerprint() const { return fingerprint_; }
  Cost take_cost() { return {std::exchange(work_, 0)}; }

  void clear() {
    for (const Vertex member : members_) taken_[member] = 0;
    for (const Vertex neighbour : neighbours_) listed_[neighbour] = 0;
    members_.clear();
    neighbours_.clear();
    passes_ = 0;
    fingerprint_ = 0;
  }

  void add_inner(Vertex vertex) {
    add(vertex);
    passes_ -= free_ends(vertex);
    for (const Exit exit : kernel_.exits(vertex)) {
      if (exit.to != partner_[vertex] && !taken(exit.to)) add(exit.to);
    }
  }

  /// The neighbour of the set that would add the fewest passes as an inner vertex, or none.
  Vertex best_next() {
    Vertex best = kNoVertex;
    int least = kMostPasses + 1 - passes_;
    for (const Vertex neighbour : neighbours_) {
      if (taken(neighbour)) continue;
      const int added = passes_added_as_inner(neighbour);
      if (added >= least) continue;
      least = added;
      best = neighbour;
    }
    work_ += std::ssize(neighbours_);
    return best;
  }

 private:
  bool taken(Vertex vertex) const { return taken_[vertex] != 0; }
  int free_ends(Vertex vertex) const { return partner_[vertex] == kNoVertex ? 2 : 1; }
  int passes_added(Vertex vertex) const { return partner_[vertex] != kNoVertex && taken(partner_[vertex]) ? 0 : 1; }

  int passes_added_as_inner(Vertex vertex) {
    int added = passes_added(vertex) - free_ends(vertex);
    for (const Exit exit : kernel_.exits(vertex)) {
      if (exit.to != partner_[vertex] && !taken(exit.to)) added += passes_added(exit.to);
    }
    work_ += kernel_.degree(vertex) / 2;
    return added;
  }

  void add(Vertex vertex) {
    passes_ += passes_added(vertex);
    taken_[vertex] = 1;
    members_.push_back(vertex);
    fingerprint_ += Random(vertex).next();
    if (kernel_.degree(vertex) > kHighestDegree) return;
    for (const Exit exit : kernel_.exits(vertex)) {
      if (!taken(exit.to) && kernel_.degree(exit.to) <= kHighestDegree && std::exchange(listed_[exit.to], 1) == 0)
        neighbours_.push_back(exit.to);
    }
  }

  const Kernel& kernel_;
  /// The other end of each vertex's forced link.
  std::vector<Vertex> partner_;
  std::vector<char> taken_;
  std::vector<Vertex> members_;
  /// The members' neighbours, each once. Some have since been taken.
  std::vector<Vertex> neighbours_;
  std::vector<char> listed_;
  int passes_ = 0;
  std::uint64_t fingerprint_ = 0;
  std::int64_t work_ = 0;
};

/// Tries every path through a small gadget.
class PassageSearch {
 public:
  PassageSearch(const Kernel& kernel, Gadget& gadget) : gadget_(gadget), interior_(kernel, gadget.vertices) {}

  /// Whether it finished within its effort.
  bool run() {
    for (start_ = 0; start_ < interior_.kernel.size(); ++start_) {
      ends_found_ = 0;
      if (interior_.ways_out[start_] > 0) extend(start_, kNoLink, 0);
    }
    return work_ < kEffortForPassages;
  }
  Cost cost() const { return {work_ + 10 * interior_.kernel.pass_work()}; }

 private:
  void extend(Vertex tip, int arrival, std::uint64_t visited) {
    const Kernel& kernel = interior_.kernel;
    work_ += kernel.degree(tip);
    visited |= std::uint64_t{1} << tip;
    const int forced = kernel.forced_link_at(tip);
    const bool free = forced == kNoLink || forced == arrival;
    if (free && std::popcount(visited) == kernel.size()) return record(tip);
    for (const Exit exit : kernel.exits(tip)) {
      if ((visited >> exit.to & 1U) != 0 || (!free && exit.link != forced) || work_ >= kEffortForPassages) continue;
      links_.push_back(kernel.link(exit.link).origin);
      extend(exit.to, exit.link, visited);
      links_.pop_back();
    }
  }

  void record(Vertex end) {
    if (end < start_ || (ends_found_ >> end & 1U) != 0 || !interior_.may_end_at(start_, end)) return;
    ends_found_ |= std::uint64_t{1} << end;
    gadget_.passages.push_back({gadget_.vertices[start_], gadget_.vertices[end], links_});
  }

  Gadget& gadget_;
  Interior interior_;
  Vertex start_ = 0;
  std::uint64_t ends_found_ = 0;
  std::vector<int> links_;
  std::int64_t work_ = 0;
};

}  // namespace

Resumable<std::vector<Gadget>> find_tight_gadgets(const Kernel& kernel) {
  std::vector<Gadget> gadgets;
  Growth growth(kernel);
  KeyIndex seen(kernel.size());
  const int largest = std::min(kLargestTightGadget, kernel.size() - 1);
  for (Vertex seed = 0; seed < kernel.size(); ++seed) {
    growth.clear();
    for (Vertex next = seed; next != kNoVertex; next = growth.best_next()) {
      growth.add_inner(next);
      if (std::ssize(growth.members()) > largest) break;
      if (growth.passes() > 1 || std::ssize(growth.members()) < kSmallest) continue;
      if (!seen.insert(growth.fingerprint())) break;
      Gadget gadget;
      gadget.vertices = growth.members();
      std::ranges::sort(gadget.vertices);
      PassageSearch search(kernel, gadget);
      if (search.run()) gadgets.push_back(std::move(gadget));
      co_await search.cost();
    }
    co_await growth.take_cost();
  }
  co_return gadgets;
}

}  // namespace tt::exact
