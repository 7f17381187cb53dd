#include "hamilton/forcing/kernel.h"

#include <numeric>
#include <utility>

namespace tt::hamilton {

Kernel::Kernel(int vertex_count, std::vector<Link> links)
    : links_(std::move(links)), starts_(vertex_count + 1), exits_(2 * links_.size()) {
  for (const Link& each : links_) {
    ++starts_[each.a];
    ++starts_[each.b];
  }
  for (Vertex vertex = 0; vertex < vertex_count; ++vertex) starts_[vertex + 1] += starts_[vertex];
  for (int index = link_count() - 1; index >= 0; --index) {
    const Link& each = links_[index];
    exits_[--starts_[each.a]] = {each.b, index};
    exits_[--starts_[each.b]] = {each.a, index};
  }
}

std::vector<Vertex> Kernel::all_vertices() const {
  std::vector<Vertex> all(size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

int Kernel::link_between(Vertex a, Vertex b) const {
  if (degree(a) > degree(b)) std::swap(a, b);
  for (const Exit exit : exits(a)) {
    if (exit.to == b) return exit.link;
  }
  return kNoLink;
}

int Kernel::forced_link_at(Vertex vertex) const {
  for (const Exit exit : exits(vertex)) {
    if (links_[exit.link].forced) return exit.link;
  }
  return kNoLink;
}

}  // namespace tt::hamilton
