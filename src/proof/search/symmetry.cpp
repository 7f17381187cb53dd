// Backtracking, which places next the node with the most placed neighbours, so that a wrong choice soon shows.
#include "proof/search/symmetry.h"

#include <algorithm>

namespace tt::proof {
namespace {

constexpr int kLargestNetwork = 600;
constexpr std::int64_t kEffort = 1'500'000;

class CopySearch {
 public:
  CopySearch(const Network& network, const Nodes& region)
      : network_(network), inside_(network.size()), taken_(network.size()), image_(network.size(), -1) {
    for (const Node node : region) inside_[node] = 1;
    choose_order(region);
  }

  std::vector<Mapping> run(Budget& budget) {
    place(0);
    budget.spend(kEffort - effort_.left());
    return std::move(found_);
  }

 private:
  bool matters(int link) const { return inside_[network_.link(link).a] != 0 || inside_[network_.link(link).b] != 0; }
  /// The outside and the vertices already visited stay where they are, so that a copy can be seen to be one.
  bool is_fixed(Node node) const {
    return network_.vertex_of(node) == hamilton::kNoVertex || network_.given_at(node) > (network_.directed() ? 1 : 0);
  }

  void choose_order(const Nodes& region) {
    // Among equals, the node that was reached first.
    Nodes waiting;
    std::vector<int> placed_beside(network_.size(), -1);
    const auto reach = [&](Node node) {
      if (placed_beside[node] < 0) waiting.push_back(node);
      placed_beside[node] = std::max(placed_beside[node], 0);
    };
    for (const Node seed : region) {
      for (reach(seed); !waiting.empty();) {
        const auto next = std::ranges::max_element(waiting, {}, [&](Node node) { return placed_beside[node]; });
        const Node node = *next;
        waiting.erase(next);
        order_.push_back(node);
        if (network_.vertex_of(node) == hamilton::kNoVertex && inside_[node] == 0) continue;
        for (const int link : network_.links_at(node)) {
          if (!matters(link)) continue;
          reach(network_.across(link, node));
          ++placed_beside[network_.across(link, node)];
        }
      }
    }
  }

  bool fits(Node node, Node copy) {
    effort_.spend();
    if (taken_[copy] != 0 || network_.is_entrance(node) != network_.is_entrance(copy)) return false;
    if (node != copy && (is_fixed(node) || is_fixed(copy))) return false;
    if (inside_[node] != 0 && network_.degree(node) != network_.degree(copy)) return false;
    return std::ranges::all_of(network_.links_at(node), [&](int link) {
      const Node other = image_[network_.across(link, node)];
      if (other < 0 || !matters(link)) return true;
      effort_.spend(2);
      const int twin = network_.link_between(copy, other);
      return twin >= 0 && network_.link(twin).forced == network_.link(link).forced;
    });
  }

  void place(std::size_t count) {
    if (count == order_.size()) return keep();
    const Node node = order_[count];
    const auto attempt = [&](Node copy) {
      if (effort_.spent() || !fits(node, copy)) return;
      image_[node] = copy;
      taken_[copy] = 1;
      place(count + 1);
      taken_[copy] = 0;
      image_[node] = -1;
    };
    for (const int link : network_.links_at(node)) {
      const Node beside = image_[network_.across(link, node)];
      if (beside < 0 || !matters(link)) continue;
      for (const int twin : network_.links_at(beside)) attempt(network_.across(twin, beside));
      return;
    }
    for (Node copy = 0; copy < network_.size(); ++copy) attempt(copy);
  }

  void keep() {
    effort_.spend(2 * network_.link_count());
    if (std::ranges::all_of(order_, [&](Node node) { return image_[node] == node; })) return;
    Mapping& mapping = found_.emplace_back(image_, std::vector<int>(network_.link_count(), -1));
    for (int link = 0; link < network_.link_count(); ++link) {
      if (!matters(link)) continue;
      mapping.links[link] = network_.link_between(image_[network_.link(link).a], image_[network_.link(link).b]);
    }
  }

  const Network& network_;
  std::vector<char> inside_;
  std::vector<char> taken_;
  Nodes image_;
  Nodes order_;
  std::vector<Mapping> found_;
  Budget effort_{kEffort};
};

}  // namespace

std::vector<std::pair<Node, Node>> Mapping::moves() const {
  std::vector<std::pair<Node, Node>> pairs;
  for (Node node = 0; node < std::ssize(nodes); ++node) {
    if (nodes[node] >= 0 && nodes[node] != node) pairs.emplace_back(node, nodes[node]);
  }
  return pairs;
}

std::vector<Mapping> find_copies(const Network& network, const Nodes& region, Budget& budget) {
  if (network.size() > kLargestNetwork) return {};
  return CopySearch(network, region).run(budget);
}

}  // namespace tt::proof
