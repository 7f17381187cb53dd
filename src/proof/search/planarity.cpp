// The method of Demoucron, Malgrange and Pertuiset. What is not yet drawn falls into fragments, and each must go into a
// face that holds all its points of contact. Drawing a path of the fragment with the fewest such faces is never wrong.
#include "proof/search/planarity.h"

#include <algorithm>

namespace tt::proof {
namespace {

struct Fragment {
  Nodes contacts;
  /// Through the fragment, from one contact to another.
  Nodes path;
};

class Drawing {
 public:
  explicit Drawing(const Network& network)
      : network_(network), node_drawn_(network.size()), link_drawn_(network.link_count()) {
    faces_.push_back({network.link(0).a, network.link(0).b});
    mark(faces_[0]);
  }

  std::vector<Nodes> complete(Budget& budget) {
    for (std::vector<Fragment> left = fragments(); !left.empty(); left = fragments()) {
      budget.spend(network_.link_count() * std::ssize(left));
      const Fragment* tightest = nullptr;
      std::vector<int> homes;
      for (const Fragment& fragment : left) {
        std::vector<int> fitting = faces_with(fragment.contacts);
        if (fitting.empty() || fragment.path.empty()) return {};
        if (tightest != nullptr && fitting.size() >= homes.size()) continue;
        tightest = &fragment;
        homes = std::move(fitting);
      }
      draw(tightest->path, homes[0]);
    }
    return std::ranges::count(node_drawn_, 0) == 0 ? faces_ : std::vector<Nodes>();
  }

 private:
  void mark(const Nodes& path) {
    for (const Node node : path) node_drawn_[node] = 1;
    for (std::size_t i = 1; i < path.size(); ++i) link_drawn_[network_.link_between(path[i - 1], path[i])] = 1;
  }

  std::vector<Fragment> fragments() const {
    std::vector<Fragment> found;
    std::vector<char> seen = link_drawn_;
    Nodes previous(network_.size(), -1);
    for (int link = 0; link < network_.link_count(); ++link) {
      const auto [a, b, forced, origin] = network_.link(link);
      if (seen[link] != 0 || node_drawn_[a] + node_drawn_[b] == 0) continue;
      const Node start = node_drawn_[a] != 0 ? a : b;
      Fragment& fragment = found.emplace_back(Nodes{start});
      std::vector<std::pair<Node, int>> queue{{start, link}};
      for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto [from, along] = queue[i];
        if (std::exchange(seen[along], 1) != 0) continue;
        const Node to = network_.across(along, from);
        if (node_drawn_[to] != 0) {
          fragment.contacts.push_back(to);
          if (to == start || !fragment.path.empty()) continue;
          fragment.path = {to, from};
          while (fragment.path.back() != start) fragment.path.push_back(previous[fragment.path.back()]);
        } else if (previous[to] < 0) {
          previous[to] = from;
          for (const int next : network_.links_at(to)) queue.emplace_back(to, next);
        }
      }
    }
    return found;
  }

  std::vector<int> faces_with(const Nodes& contacts) const {
    std::vector<int> fitting;
    for (int face = 0; face < std::ssize(faces_); ++face) {
      const auto touches = [&](Node node) { return std::ranges::count(faces_[face], node) > 0; };
      if (std::ranges::all_of(contacts, touches)) fitting.push_back(face);
    }
    return fitting;
  }

  /// Splits a face in two.
  void draw(const Nodes& path, int face) {
    mark(path);
    Nodes ring = faces_[face];
    std::ranges::rotate(ring, std::ranges::find(ring, path.front()));
    const auto far_end = std::ranges::find(ring, path.back());
    faces_[face].assign(ring.begin(), far_end);
    faces_[face].insert(faces_[face].end(), path.rbegin(), path.rend() - 1);
    Nodes& other = faces_.emplace_back(far_end, ring.end());
    other.insert(other.end(), path.begin(), path.end() - 1);
  }

  const Network& network_;
  std::vector<char> node_drawn_;
  std::vector<char> link_drawn_;
  std::vector<Nodes> faces_;
};

}  // namespace

std::vector<Nodes> plane_faces(const Network& network, Budget& budget) {
  if (network.size() < 3 || network.link_count() < network.size() || network.link_count() > 3 * network.size() - 6)
    return {};
  return Drawing(network).complete(budget);
}

}  // namespace tt::proof
