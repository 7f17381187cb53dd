// Forced edges that strand a vertex, or close some vertices off. The rule holds once both ends are known, since a free
// end could be the vertex that needs less. A reason may rest only on degrees, so loops are looked for at the end.
#include "hamilton/forcing/forcing.h"
#include "hamilton/obstructions/all.h"
#include "hamilton/obstructions/ports.h"
#include "hamilton/remainder/flood.h"

namespace tt::hamilton {
namespace {

/// A port with too few edges must be a free end. False if an end is still free after that.
bool place_free_ends(Ports& ports) {
  for (Vertex port = 0; port < ports.graph.size(); ++port) {
    int& spare = ports.spare[ports.side_of(port)];
    if (ports.graph.degree(port) >= ports.need[port] || spare == 0) continue;
    --ports.need[port];
    --spare;
  }
  return ports.spare[0] + ports.spare[1] == 0;
}

Kernel kernel_of(const Ports& ports) {
  std::vector<Link> links;
  links.reserve(ports.graph.edge_count());
  for (const Edge& edge : ports.graph.edges()) links.push_back({edge.from, edge.to});
  return {ports.graph.size(), std::move(links)};
}

class ForcedEdgeSearch : public Forcing {
 public:
  ForcedEdgeSearch(const Kernel& links, const Ports& ports)
      : Forcing(links), vertex_count_(ports.vertex_count), queue_(links.all_vertices()) {
    for (Vertex port = 0; port < links.size(); ++port) {
      for (int need = ports.need[port]; need < 2; ++need) add_unseen_link(port);
    }
  }

  std::optional<Reason> run() {
    for (std::size_t i = 0; i < queue_.size(); ++i) {
      const Vertex port = queue_[i];
      if (is_broken(port)) return closed_off().value_or(reason_at({port % vertex_count_}));
      force_at(port);
      count_and_drop();
    }
    return closed_off();
  }

 private:
  /// A port that has all its steps drops its other edges at once, so that none is ever given one too many.
  void count_and_drop() {
    while (counted() < length()) {
      const Literal literal = trail()[counted()];
      const Link& link = kernel().link(link_of(literal));
      count_next();
      const Vertex other = link.other(cause_of(link_of(literal)).subject);
      if (!says_used(literal)) {
        queue_.push_back(other);
        continue;
      }
      forced_.push_back({link.a, link.b % vertex_count_});
      if (used_at(other) == 2) force_at(other);
    }
  }

  /// Forced edges that give some vertices all their steps, and leave the others out.
  std::optional<Reason> closed_off() const {
    const Pieces chains = pieces_without(Graph(vertex_count_, forced_, false), {});
    std::vector<int> missing(chains.count());
    for (Vertex port = 0; port < kernel().size(); ++port) missing[chains.of[port % vertex_count_]] += 2 - used_at(port);
    for (int chain = 0; chain < chains.count(); ++chain) {
      const int size = chains.sizes[chain];
      if (missing[chain] == 0 && size > 1 && size < vertex_count_) return reason_at(chains.members(chain));
    }
    return std::nullopt;
  }

  Reason reason_at(std::vector<Vertex> vertices) const {
    return {.kind = Reason::Kind::ForcedEdges, .vertices = std::move(vertices), .edges = forced_};
  }

  int vertex_count_;
  std::vector<Vertex> queue_;
  std::vector<Edge> forced_;
};

}  // namespace

std::optional<Reason> find_forced_edges(const Remainder& rest) {
  Ports ports(rest);
  if (!place_free_ends(ports)) return std::nullopt;
  const Kernel links = kernel_of(ports);
  return ForcedEdgeSearch(links, ports).run();
}

}  // namespace tt::hamilton
