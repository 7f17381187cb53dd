// Where every step changes colour, a cycle holds equally many of each colour. So does a path whose ends differ in
// colour, and any other path holds one more of the colour of its ends.
#include <cstdlib>

#include "hamilton/obstructions/all.h"

namespace tt::hamilton {

std::optional<Reason> find_colour_imbalance(const Remainder& rest) {
  if (rest.colours.empty()) return std::nullopt;
  Reason reason{.kind = Reason::Kind::Colours, .groups = rest.colours};
  if (std::abs(rest.colour_surplus) > (rest.cycle ? 0 : 1)) return reason;
  if (rest.first != kNoVertex && !rest.colour_allows_end(rest.first, rest.last)) reason.vertices.push_back(rest.first);
  if (rest.last != kNoVertex && !rest.colour_allows_end(rest.last, rest.first)) reason.vertices.push_back(rest.last);
  if (reason.vertices.empty()) return std::nullopt;
  return reason;
}

}  // namespace tt::hamilton
