// A question restated as "is there a cycle through every node that uses the given links?", for the prover's use.
// A path is closed through one more place, the outside. A directed vertex is two nodes, its exit and its entrance.
#pragma once

#include "hamilton/forcing/kernel.h"
#include "hamilton/forcing/literal.h"
#include "proof/proof.h"

namespace tt::proof {

using hamilton::Link;
using hamilton::link_of;
using hamilton::Literal;
using hamilton::literal_of;
using hamilton::opposite;
using hamilton::says_used;

/// Every way to call each of a few links used, dropped or neither, the shortest first.
std::vector<std::vector<Literal>> patterns_of(const std::vector<int>& links);

/// A given link is a forced one. In a directed network a link's `a` is an exit, and its `b` an entrance.
class Network : public hamilton::Kernel {
 public:
  explicit Network(const hamilton::Problem& problem);

  int vertex_count() const { return vertex_count_; }
  Node across(int index, Node node) const { return link(index).other(node); }
  Fact fact_of(Literal literal) const;

  bool directed() const { return entrances_ > 0; }
  bool is_entrance(Node node) const { return directed() && node >= entrances_; }
  /// A place is a vertex or the outside. Its exit has its own number.
  Node entrance_of(int place) const { return entrances_ + place; }
  /// kNoVertex for the outside.
  hamilton::Vertex vertex_of(Node node) const;
  /// How many of its links are given.
  int given_at(Node node) const;

 private:
  int vertex_count_;
  Node entrances_;
};

}  // namespace tt::proof
