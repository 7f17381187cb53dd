#include "hamilton/forcing/forcing.h"

namespace tt::hamilton {

Forcing::Forcing(const Kernel& kernel)
    : kernel_(kernel),
      truth_(2 * kernel.links().size()),
      settled_(kernel.link_count()),
      tallies_(kernel.size()),
      trail_(kernel.link_count()),
      joints_(kernel.size()) {
  for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) {
    tallies_[vertex] = {.left = kernel.degree(vertex), .chain = {.far_end = vertex}};
  }
  for (int link = 0; link < kernel.link_count(); ++link) {
    if (kernel.link(link).forced) record(literal_of(link, true), {Cause::Kind::Given});
  }
}

void Forcing::keep_to(std::span<const Vertex> region) {
  for (Tally& tally : tallies_) tally.in_region = false;
  for (const Vertex vertex : region) tallies_[vertex].in_region = true;
}

void Forcing::add_unseen_link(Vertex vertex) {
  ++tallies_[vertex].used;
  ++tallies_[vertex].left;
}

}  // namespace tt::hamilton
