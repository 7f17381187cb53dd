// Applies the forced-edge rule (hamilton/forcing/forcing.h), and shrinks each chain of used links to one forced link
// between its ends.
#include "exact/reductions/forcing.h"

#include "hamilton/forcing/eager_forcing.h"

namespace tt::exact {
namespace {

using hamilton::literal_of;

Kernel contract_chains(const hamilton::Forcing& forcing, std::vector<int>& used) {
  const Kernel& kernel = forcing.kernel();
  std::vector<Vertex> renamed(kernel.size(), kNoVertex);
  int size = 0;
  for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) {
    if (forcing.used_at(vertex) < 2) renamed[vertex] = size++;
  }
  std::vector<Link> links;
  links.reserve(kernel.link_count());
  for (int index = 0; index < kernel.link_count(); ++index) {
    const Link& link = kernel.link(index);
    if (forcing.is_open(index)) links.push_back({renamed[link.a], renamed[link.b], false, link.origin});
    if (forcing.holds(literal_of(index, true)) && link.origin != kNoLink) used.push_back(link.origin);
  }
  for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) {
    if (forcing.used_at(vertex) == 1 && vertex < forcing.far_end_of(vertex)) {
      links.push_back({renamed[vertex], renamed[forcing.far_end_of(vertex)], true, kNoLink});
    }
  }
  return {size, std::move(links)};
}

}  // namespace

Resumable<std::optional<Kernel>> force(const Kernel& kernel, std::span<const Fate> fates, std::vector<int>& used) {
  hamilton::EagerForcing forcing(kernel);
  for (int index = 0; index < std::ssize(fates); ++index) {
    if (fates[index] == Fate::Open) continue;
    const hamilton::Literal literal = literal_of(index, fates[index] == Fate::Used);
    if (forcing.holds(hamilton::opposite(literal))) co_return std::nullopt;
    if (forcing.is_open(index)) forcing.assign(literal, {hamilton::Cause::Kind::Given});
  }
  co_await Cost{kernel.pass_work() / 2};
  while (forcing.step()) co_await Cost{forcing.take_work()};
  if (forcing.conflict()) co_return std::nullopt;
  Kernel rest = contract_chains(forcing, used);
  co_await Cost{kernel.pass_work()};
  co_return rest;
}

}  // namespace tt::exact
