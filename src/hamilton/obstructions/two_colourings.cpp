// Pósa's proof for a board with a side of 4. If half of the vertices have no step among them, then a cycle, or a path
// with an end outside that half, visits the half at every second step. Where every step also changes colour, the half
// must then be all of one colour.
//
// Such a half holds one vertex of each pair of a perfect matching. So once one vertex is outside, its mate is inside,
// the mate's neighbours are outside, and so on. If that leaves pairs undecided, they can take the other colour.
#include "hamilton/obstructions/all.h"
#include "hamilton/obstructions/matching.h"

namespace tt::hamilton {
namespace {

std::optional<Reason> half_without(const Remainder& rest, const std::vector<Vertex>& mate, Vertex outsider) {
  std::vector<char> outside(rest.size());
  outside[outsider] = 1;
  std::vector<Vertex> queue{outsider};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Vertex other : rest.links().neighbours(mate[queue[i]])) {
      if (std::exchange(outside[other], 1) == 0) queue.push_back(other);
    }
  }
  if (2 * std::ssize(queue) == rest.size()) return std::nullopt;
  Reason reason{.kind = Reason::Kind::TwoColourings, .groups = rest.colours};
  for (Vertex vertex = 0; vertex < rest.size(); ++vertex) {
    const bool same_colour = rest.colours[vertex] == rest.colours[outsider];
    if (same_colour ? outside[vertex] == 0 : outside[mate[vertex]] != 0) reason.vertices.push_back(vertex);
  }
  return reason;
}

}  // namespace

std::optional<Reason> find_two_colourings(const Remainder& rest) {
  if (rest.colours.empty() || rest.colour_surplus != 0 || rest.free_ends() == 2) return std::nullopt;
  Matching matching(rest.links(), std::vector<int>(rest.size(), 1));
  for (Vertex vertex = 0; vertex < rest.size(); ++vertex) {
    if (rest.colours[vertex] == 0 && !matching.serve(vertex)) return std::nullopt;
  }
  std::vector<Vertex> mate(rest.size());
  for (Vertex vertex = 0; vertex < rest.size(); ++vertex) {
    if (rest.colours[vertex] == 0) continue;
    mate[vertex] = matching.holder_of(vertex);
    mate[mate[vertex]] = vertex;
  }
  for (const Vertex outsider : {rest.cycle ? 0 : rest.first, rest.cycle ? mate[0] : rest.last}) {
    if (outsider == kNoVertex) continue;
    if (auto reason = half_without(rest, mate, outsider)) return reason;
  }
  return std::nullopt;
}

}  // namespace tt::hamilton
