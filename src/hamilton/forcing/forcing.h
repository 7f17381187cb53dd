// The forced-edge rule. A cycle uses exactly two links at each vertex, so a vertex with only two left uses both, and
// one with two used drops the rest. The used links form chains, and a link between the two ends of one would close it
// too soon, unless it holds every vertex.
//
// This class has the rule and the state that it reads. A search derives from it, and chooses when to apply it; most
// want EagerForcing. The checkers have their own, on purpose. What a search does for every literal is in this header,
// so that it is inlined there.
#pragma once

#include <array>

#include "hamilton/forcing/kernel.h"
#include "hamilton/forcing/literal.h"

namespace tt::hamilton {

/// Why a literal holds, or what is contradicted.
struct Cause {
  /// The last two are for rules that a search adds.
  enum class Kind : std::uint8_t { Given, Supposed, Degree, Loop, Border, Nogood };
  Kind kind = Kind::Given;
  /// A vertex (Degree), the link that closes a loop, or the search's own number for a border or a nogood.
  int subject = 0;
};

class Forcing {
 public:
  const Kernel& kernel() const { return kernel_; }
  bool holds(Literal literal) const { return truth_[literal] == Truth::Holds; }
  bool is_open(int link) const { return truth_[literal_of(link, false)] == Truth::Open; }
  /// The literals that hold, in the order in which they came to.
  std::span<const Literal> trail() const { return {trail_.data(), trail_.data() + length_}; }
  int length() const { return length_; }

  // Of a link that is not open: its place on the trail, the number of suppositions in force then, and its cause.
  int position_of(int link) const { return settled_[link].position; }
  int level_of(int link) const { return settled_[link].level; }
  Cause cause_of(int link) const { return settled_[link].cause; }
  /// The number of suppositions in force.
  int level() const { return level_; }

  // These know only of the literals that have been counted.
  int used_at(Vertex vertex) const { return tallies_[vertex].used; }
  /// Its links that are not dropped.
  int left_at(Vertex vertex) const { return tallies_[vertex].left; }
  /// The first `used_at` of them are its used links, in the order in which they were counted.
  const std::array<int, 2>& used_links_at(Vertex vertex) const { return tallies_[vertex].links; }
  /// For a vertex with less than two used links, the other end of its chain.
  Vertex far_end_of(Vertex vertex) const { return tallies_[vertex].chain.far_end; }
  /// Whether the rule is applied at this vertex.
  bool in_region(Vertex vertex) const { return tallies_[vertex].in_region; }

 protected:
  /// A path of used links within the region, as seen from one of its ends. A vertex with none is such a path.
  struct Chain {
    Vertex far_end = 0;
    int size = 1;
  };
  /// A used link, and the chains of its two ends, which it made one.
  struct Joint {
    int link = 0;
    Chain from_a;
    Chain from_b;
  };
  enum class Counted : std::uint8_t { Plainly, JoinedChains, ClosedShortLoop };

  /// The kernel must outlive it. Its forced links start on the trail, not yet counted.
  explicit Forcing(const Kernel& kernel);

  // Before anything is counted.
  void keep_to(std::span<const Vertex> region);
  /// Gives the vertex a used link that the kernel does not have, as the end of a path has in effect.
  void add_unseen_link(Vertex vertex);

  /// Puts a literal of an open link on the trail.
  [[gnu::always_inline]] void record(Literal literal, Cause cause) {
    if (cause.kind == Cause::Kind::Supposed) ++level_;
    truth_[literal] = Truth::Holds;
    truth_[opposite(literal)] = Truth::Fails;
    settled_[link_of(literal)] = {length_, level_, cause};
    trail_[length_++] = literal;
  }

  /// How many literals of the trail have been counted.
  int counted() const { return counted_; }

  /// Brings the next literal of the trail into the tallies and the chains.
  [[gnu::always_inline]] Counted count_next() {
    const Literal literal = trail_[counted_++];
    const int index = link_of(literal);
    Tally& a = tallies_[kernel_.link(index).a];
    Tally& b = tallies_[kernel_.link(index).b];
    if (!says_used(literal)) {
      --a.left;
      --b.left;
      return Counted::Plainly;
    }
    a.add_used(index);
    b.add_used(index);
    if (a.used > 2 || b.used > 2 || !a.in_region || !b.in_region) return Counted::Plainly;
    if (a.chain.far_end == kernel_.link(index).b) {
      return a.chain.size < kernel_.size() ? Counted::ClosedShortLoop : Counted::Plainly;
    }
    const Joint joint{index, a.chain, b.chain};
    joints_[joint_count_++] = joint;
    const int size = joint.from_a.size + joint.from_b.size;
    tallies_[joint.from_a.far_end].chain = {joint.from_b.far_end, size};
    tallies_[joint.from_b.far_end].chain = {joint.from_a.far_end, size};
    return Counted::JoinedChains;
  }

  /// Whether the vertex cannot have exactly two links.
  bool is_broken(Vertex vertex) const { return used_at(vertex) > 2 || left_at(vertex) < 2; }

  /// Settles the open links of a vertex that has no choice, and says whether it had none.
  [[gnu::always_inline]] bool force_at(Vertex vertex) {
    const Tally& tally = tallies_[vertex];
    const bool is_full = tally.used >= 2;
    if (tally.used == tally.left || (!is_full && tally.left > 2)) return false;
    for (const Exit exit : kernel_.exits(vertex)) {
      if (is_open(exit.link)) record(literal_of(exit.link, !is_full), {Cause::Kind::Degree, vertex});
    }
    return true;
  }

  std::span<const Joint> joints() const { return {joints_.data(), joints_.data() + joint_count_}; }

  /// Drops the link that would close the joint's chain too soon. False if that chain has grown since, or is whole.
  [[gnu::always_inline]] bool forbid_loop(const Joint& joint) {
    const Vertex first = joint.from_a.far_end;
    const Vertex last = joint.from_b.far_end;
    const Tally& tally = tallies_[first];
    if (tally.used == 2 || tally.chain.far_end != last || tally.chain.size == kernel_.size()) return false;
    const int link = kernel_.link_between(first, last);
    if (link != kNoLink && is_open(link)) record(literal_of(link, false), {Cause::Kind::Loop, link});
    return true;
  }

  /// Takes back all but the first `kept` literals.
  void shorten_trail(int kept) {
    for (; counted_ > kept; --counted_) uncount(trail_[counted_ - 1]);
    for (const Literal literal : trail().subspan(kept)) truth_[literal] = truth_[opposite(literal)] = Truth::Open;
    length_ = kept;
    level_ = kept == 0 ? 0 : level_of(link_of(trail_[kept - 1]));
  }

 private:
  enum class Truth : std::uint8_t { Open, Holds, Fails };
  struct Settled {
    int position = 0;
    int level = 0;
    Cause cause;
  };
  struct Tally {
    int used = 0;
    int left = 0;
    Chain chain;
    std::array<int, 2> links{};
    bool in_region = true;

    void add_used(int link) {
      if (used < 2) links[used] = link;
      ++used;
    }
  };

  [[gnu::always_inline]] void uncount(Literal literal) {
    const Link& link = kernel_.link(link_of(literal));
    if (!says_used(literal)) {
      ++tallies_[link.a].left;
      ++tallies_[link.b].left;
      return;
    }
    --tallies_[link.a].used;
    --tallies_[link.b].used;
    if (joint_count_ == 0 || joints().back().link != link_of(literal)) return;
    const Joint joint = joints_[--joint_count_];
    tallies_[joint.from_a.far_end].chain = {link.a, joint.from_a.size};
    tallies_[joint.from_b.far_end].chain = {link.b, joint.from_b.size};
  }

  const Kernel& kernel_;
  std::vector<Truth> truth_;
  std::vector<Settled> settled_;
  std::vector<Tally> tallies_;
  // These two are made at their greatest size, which saves a check for every literal.
  std::vector<Literal> trail_;
  std::vector<Joint> joints_;
  int length_ = 0;
  int joint_count_ = 0;
  int counted_ = 0;
  int level_ = 0;
};

}  // namespace tt::hamilton
