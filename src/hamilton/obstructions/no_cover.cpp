// A tour gives each vertex a fixed number of steps. If some vertices need more steps than their neighbours can take,
// there is no tour, nor even a cover by separate cycles. A largest matching finds such a set if there is one.
#include "hamilton/obstructions/all.h"
#include "hamilton/obstructions/matching.h"
#include "hamilton/obstructions/ports.h"

namespace tt::hamilton {

std::optional<Reason> find_no_cover(const Remainder& rest) {
  const Ports ports(rest);
  Matching matching(ports.graph, ports.need);
  int missing = 0;
  for (Vertex vertex = 0; vertex < rest.size() && missing <= ports.spare[0]; ++vertex) {
    for (int step = 0; step < ports.need[vertex]; ++step) missing += matching.serve(vertex) ? 0 : 1;
  }
  if (missing <= ports.spare[0] || matching.gave_up()) return std::nullopt;
  return Reason{.kind = Reason::Kind::NoCover, .vertices = matching.crowd()};
}

}  // namespace tt::hamilton
