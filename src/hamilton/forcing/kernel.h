// What every question can be restated as: a Hamiltonian cycle through given links of an undirected graph.
#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "hamilton/problem.h"

namespace tt::hamilton {

constexpr int kNoLink = -1;

struct Link {
  Vertex a = 0;
  Vertex b = 0;
  /// The cycle must use it.
  bool forced = false;
  /// In a reduced kernel: its index in the first, or kNoLink if it stands for a path that is found elsewhere.
  int origin = kNoLink;

  Vertex other(Vertex end) const { return a ^ b ^ end; }
};

struct Exit {
  Vertex to = 0;
  int link = 0;
};

/// A simple graph. Each vertex has its exits in the order of the links.
class Kernel {
 public:
  Kernel() = default;
  Kernel(int vertex_count, std::vector<Link> links);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::vector<Vertex> all_vertices() const;
  int link_count() const { return static_cast<int>(links_.size()); }
  const Link& link(int index) const { return links_[index]; }
  std::span<const Link> links() const { return links_; }
  int degree(Vertex vertex) const { return starts_[vertex + 1] - starts_[vertex]; }
  std::span<const Exit> exits(Vertex vertex) const {
    return {exits_.data() + starts_[vertex], exits_.data() + starts_[vertex + 1]};
  }
  auto links_at(Vertex vertex) const { return exits(vertex) | std::views::transform(&Exit::link); }
  /// The link between two vertices, or kNoLink. Takes time proportional to the smaller degree.
  int link_between(Vertex a, Vertex b) const;
  /// A forced link of the vertex, or kNoLink.
  int forced_link_at(Vertex vertex) const;
  /// The work of one pass over all of it.
  std::int64_t pass_work() const { return size() + std::int64_t{2} * link_count(); }

 private:
  std::vector<Link> links_;
  std::vector<int> starts_{0};
  std::vector<Exit> exits_;
};

}  // namespace tt::hamilton
