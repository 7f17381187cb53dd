// The min-fill heuristic. Eliminating a vertex joins all its neighbours to each other, and the vertex that needs the
// fewest new edges goes first. A vertex with its neighbours at that moment is a bag of a tree decomposition.
#include "exact/treewidth/elimination.h"

#include <algorithm>
#include <queue>

#include "base/random.h"
#include "exact/support/key_index.h"

namespace tt::exact {
namespace {

constexpr int kLongestListScanned = 32;

class MinFill {
 public:
  MinFill(const Kernel& kernel, int width_limit, std::uint64_t seed)
      : width_limit_(width_limit), shuffled_(seed != 0), random_(seed), nodes_(kernel.size()), marked_(kernel.size()) {
    for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) nodes_[vertex].around.reserve(kernel.degree(vertex) + 4);
  }

  Cost take_cost() { return {std::exchange(work_, 0)}; }

  void connect(Vertex a, Vertex b) {
    for (const Vertex end : {a, b}) {
      Node& node = nodes_[end];
      node.around.push_back(a ^ b ^ end);
      ++node.degree;
      if (node.hub) hub_edges_.insert(key_of_pair(a, b));
      if (node.hub || node.degree <= kLongestListScanned) continue;
      node.hub = true;
      for (const Vertex other : node.around) hub_edges_.insert(key_of_pair(end, other));
    }
    work_ += 8;
  }

  void count_fill(Vertex vertex) {
    Node& node = nodes_[vertex];
    node.rank = 0;
    if (node.degree > width_limit_) return;
    const std::span<const Vertex> around = neighbours(vertex);
    // Each edge among the neighbours is counted from the end that comes later.
    node.fill = node.degree * (node.degree - 1) / 2;
    for (std::size_t i = 0; i < around.size(); ++i) {
      if (const Node& neighbour = nodes_[around[i]]; neighbour.hub) {
        for (std::size_t j = 0; j < i; ++j) node.fill -= adjacent(around[i], around[j]) ? 1 : 0;
      } else if (i > 0) {
        int edges = 0;
        for (const Vertex other : neighbour.around) edges += marked_[other];
        node.fill -= edges;
      }
      marked_[around[i]] = 1;
    }
    for (const Vertex other : around) marked_[other] = 0;
    work_ += node.degree * node.degree / 2;
    enqueue(vertex);
  }

  /// Whether there was a vertex within the limit.
  bool eliminate_next(std::vector<Vertex>& order) {
    while (!queue_.empty() && nodes_[queue_.top().second].rank != queue_.top().first) queue_.pop();
    if (queue_.empty()) return false;
    const Vertex vertex = queue_.top().second;
    nodes_[vertex].rank = 0;
    const std::span<const Vertex> around = neighbours(vertex);
    nodes_[vertex].gone = true;
    for (const Vertex other : around) {
      if (!nodes_[other].hub) std::erase(nodes_[other].around, vertex);
      --nodes_[other].degree;
      nodes_[other].rank = 0;
    }
    for (std::size_t i = 0; i < around.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (!adjacent(around[i], around[j])) fill_in(around[i], around[j]);
      }
    }
    for (const Vertex other : around) count_fill(other);
    order.push_back(vertex);
    return true;
  }

 private:
  struct Node {
    /// A hub's may still list vertices that are gone.
    std::vector<Vertex> around;
    int degree = 0;
    int fill = 0;
    /// That of its valid entry in the queue, or 0.
    std::uint64_t rank = 0;
    bool gone = false;
    /// Its list is too long to scan, so its edges are also in a table.
    bool hub = false;
  };

  bool adjacent(Vertex a, Vertex b) const {
    if (nodes_[a].hub || nodes_[b].hub) return hub_edges_.contains(key_of_pair(a, b));
    return std::ranges::find(nodes_[a].around, b) != nodes_[a].around.end();
  }

  std::span<const Vertex> neighbours(Vertex vertex) {
    if (nodes_[vertex].hub) std::erase_if(nodes_[vertex].around, [&](Vertex other) { return nodes_[other].gone; });
    return nodes_[vertex].around;
  }

  void enqueue(Vertex vertex) {
    Node& node = nodes_[vertex];
    const auto merit = static_cast<std::uint64_t>((1024 - node.fill) * 64 - node.degree);
    node.rank = merit << 32U | (shuffled_ ? random_.next() >> 32U : ++clock_);
    queue_.emplace(node.rank, vertex);
    work_ += 12;
  }

  void fill_in(Vertex a, Vertex b) {
    if (nodes_[a].degree > nodes_[b].degree) std::swap(a, b);
    for (const Vertex common : neighbours(a)) {
      if (nodes_[common].rank == 0 || !adjacent(common, b)) continue;
      --nodes_[common].fill;
      enqueue(common);
    }
    work_ += nodes_[a].degree;
    connect(a, b);
  }

  int width_limit_;
  bool shuffled_;
  Random random_;
  std::vector<Node> nodes_;
  std::vector<char> marked_;
  KeyIndex hub_edges_{0};
  std::priority_queue<std::pair<std::uint64_t, Vertex>> queue_;
  std::uint32_t clock_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace

Resumable<std::vector<Vertex>> eliminate(const Kernel& kernel, int width_limit, std::uint64_t seed) {
  MinFill graph(kernel, width_limit, seed);
  for (const Link& link : kernel.links()) {
    graph.connect(link.a, link.b);
    co_await graph.take_cost();
  }
  for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) {
    graph.count_fill(vertex);
    co_await graph.take_cost();
  }
  std::vector<Vertex> order;
  while (graph.eliminate_next(order)) co_await graph.take_cost();
  co_return order;
}

}  // namespace tt::exact
