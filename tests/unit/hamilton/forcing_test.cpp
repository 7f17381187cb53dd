#include "hamilton/forcing/eager_forcing.h"
#include "problems.h"
#include "support/check.h"

namespace tt::hamilton {
namespace {

/// The links of every Hamiltonian cycle, as bits.
std::vector<std::uint64_t> cycles_of(const Graph& graph, const Kernel& kernel) {
  std::vector<std::uint64_t> cycles;
  for (const Path& tour : test::all_tours({graph, {.closed = true, .prefix = {0}}})) {
    std::uint64_t links = 0;
    for (std::size_t i = 0; i < tour.size(); ++i) {
      links |= std::uint64_t{1} << kernel.link_between(tour[i], tour[(i + 1) % tour.size()]);
    }
    cycles.push_back(links);
  }
  return cycles;
}

bool agrees(std::uint64_t cycle, Literal literal) {
  return ((cycle >> link_of(literal)) % 2 == 1) == says_used(literal);
}

/// Counts afresh, and asks that no rule has anything left to say.
void check_at_rest(const Forcing& forcing) {
  const Kernel& kernel = forcing.kernel();
  for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) {
    const auto count = [&](bool used) {
      return std::ranges::count_if(kernel.links_at(vertex),
                                   [&](int link) { return forcing.holds(literal_of(link, used)); });
    };
    const auto used = count(true);
    const auto left = kernel.degree(vertex) - count(false);
    CHECK(forcing.used_at(vertex) == used);
    CHECK(forcing.left_at(vertex) == left);
    CHECK((used == 2 ? left == 2 : used < 2 && left > 2));
    if (used != 1) continue;
    Vertex end = vertex;
    int chain_size = 1;
    for (int came_by = kNoLink; end == vertex || forcing.used_at(end) == 2; ++chain_size) {
      const Exit onward = *std::ranges::find_if(kernel.exits(end), [&](Exit exit) {
        return exit.link != came_by && forcing.holds(literal_of(exit.link, true));
      });
      came_by = onward.link;
      end = onward.to;
    }
    CHECK(forcing.far_end_of(vertex) == end);
    const int closing = kernel.link_between(vertex, end);
    CHECK((closing == kNoLink || !forcing.is_open(closing) || chain_size == kernel.size()));
  }
}

TEST_CASE("forcing loses no cycle, leaves no rule unapplied, and is undone exactly") {
  Random random(11);
  int conflicts = 0;
  int consequences = 0;
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const int size = 4 + random.below(5);
    std::vector<Edge> edges;
    std::vector<Link> links;
    for (Vertex a = 0; a < size; ++a) {
      for (Vertex b = a + 1; b < size; ++b) {
        if (random.below(3) == 0) continue;
        edges.push_back({a, b});
        links.push_back({a, b});
      }
    }
    const Kernel kernel(size, links);
    std::vector<std::uint64_t> cycles = cycles_of(Graph(size, edges, false), kernel);
    EagerForcing forcing(kernel);
    if (!forcing.propagate()) {
      CHECK(cycles.empty());
      continue;
    }
    for (int link = 0; link < kernel.link_count(); ++link) {
      if (!forcing.is_open(link)) continue;
      const Literal supposed = literal_of(link, random.below(2) == 0);
      const int before = forcing.length();
      forcing.assign(supposed, {Cause::Kind::Supposed});
      if (forcing.propagate()) {
        consequences += forcing.length() - before - 1;
        std::erase_if(cycles, [&](std::uint64_t cycle) { return !agrees(cycle, supposed); });
      } else {
        ++conflicts;
        CHECK(std::ranges::none_of(cycles, [&](std::uint64_t cycle) { return agrees(cycle, supposed); }));
        forcing.undo_to(before);
      }
      check_at_rest(forcing);
      for (const Literal literal : forcing.trail()) {
        CHECK(std::ranges::all_of(cycles, [&](std::uint64_t cycle) { return agrees(cycle, literal); }));
      }
    }
  }
  CHECK(conflicts > 20);
  CHECK(consequences > 1000);
}

}  // namespace
}  // namespace tt::hamilton
