// Give each link a random label so that the labels at every node cancel under exclusive or. Then the labels across any
// cut cancel too, and those of other sets almost never do (Pritchard and Thurimella). So a cut of up to four links is
// two pairs with equal labels.
#include "proof/search/gadgets.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "base/random.h"

namespace tt::proof {
namespace {

constexpr int kMostGadgetLinks = 500;
constexpr std::size_t kMostCuts = 5000;
constexpr std::size_t kMostGadgets = 120;

std::vector<std::uint64_t> cancelling_labels(const Network& network) {
  std::vector<int> tree_link(network.size(), -1);
  Nodes order{0};
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const int link : network.links_at(order[i])) {
      const Node other = network.across(link, order[i]);
      if (other == 0 || tree_link[other] >= 0) continue;
      tree_link[other] = link;
      order.push_back(other);
    }
  }
  Random random(1);
  std::vector<std::uint64_t> labels(network.link_count());
  for (std::uint64_t& label : labels) label = random.next();
  for (; order.size() > 1; order.pop_back()) {
    std::uint64_t sum = 0;
    for (const int link : network.links_at(order.back())) sum ^= labels[link];
    labels[tree_link[order.back()]] ^= sum;
  }
  return labels;
}

std::set<std::vector<int>> small_cuts(const Network& network) {
  const std::vector<std::uint64_t> labels = cancelling_labels(network);
  struct Pair {
    std::uint64_t label;
    /// -1 for no link.
    std::array<int, 2> links;
  };
  std::vector<Pair> pairs;
  for (int first = 0; first < network.link_count(); ++first) {
    for (int second = -1; second < first; ++second) {
      if (network.link(first).forced || (second >= 0 && network.link(second).forced)) continue;
      pairs.push_back({labels[first] ^ (second < 0 ? 0 : labels[second]), {first, second}});
    }
  }
  std::ranges::stable_sort(pairs, {}, &Pair::label);
  std::set<std::vector<int>> cuts;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    for (std::size_t j = i + 1; j < pairs.size() && pairs[j].label == pairs[i].label && cuts.size() < kMostCuts; ++j) {
      std::set<int> links{pairs[i].links[0], pairs[i].links[1], pairs[j].links[0], pairs[j].links[1]};
      links.erase(-1);
      cuts.emplace(links.begin(), links.end());
    }
  }
  return cuts;
}

Nodes side_of(const Network& network, const std::vector<int>& cut, Node start) {
  std::vector<char> seen(network.size());
  seen[start] = 1;
  Nodes side{start};
  for (std::size_t i = 0; i < side.size(); ++i) {
    for (const int link : network.links_at(side[i])) {
      const Node other = network.across(link, side[i]);
      if (std::ranges::count(cut, link) == 0 && std::exchange(seen[other], 1) == 0) side.push_back(other);
    }
  }
  std::ranges::sort(side);
  return side;
}

/// Nothing if moving one node across would give a smaller cut, or if the cut does not leave exactly two sides.
std::optional<Gadget> gadget_behind(const Network& network, const std::vector<int>& cut) {
  std::vector<int> cut_at(network.size());
  for (const int link : cut) {
    for (const Node end : {network.link(link).a, network.link(link).b}) {
      if (2 * ++cut_at[end] > network.degree(end)) return std::nullopt;
    }
  }
  Nodes side = side_of(network, cut, network.link(cut[0]).a);
  Nodes other = side_of(network, cut, network.link(cut[0]).b);
  if (side == other || std::ssize(side) + std::ssize(other) != network.size()) return std::nullopt;
  if (other.size() < side.size()) std::swap(side, other);
  const auto crosses = [&](int link) {
    return std::ranges::binary_search(side, network.link(link).a) !=
           std::ranges::binary_search(side, network.link(link).b);
  };
  const auto is_outside = [&](Node node) { return network.vertex_of(node) == hamilton::kNoVertex; };
  if (side.size() < 3 || !std::ranges::all_of(cut, crosses) || std::ranges::any_of(side, is_outside))
    return std::nullopt;
  return Gadget{std::move(side), cut};
}

}  // namespace

std::vector<Gadget> find_gadgets(const Network& network, Budget& budget) {
  if (network.link_count() > kMostGadgetLinks) return {};
  budget.spend(4 * network.link_count() * network.link_count());
  std::vector<Gadget> gadgets;
  for (const std::vector<int>& cut : small_cuts(network)) {
    if (auto gadget = gadget_behind(network, cut)) gadgets.push_back(std::move(*gadget));
  }
  std::ranges::stable_sort(gadgets, {}, [](const Gadget& gadget) { return gadget.nodes.size(); });
  gadgets.resize(std::min(gadgets.size(), kMostGadgets));
  return gadgets;
}

}  // namespace tt::proof
