#include "figure/tour/route.h"

#include "base/random.h"

namespace tt::figure {

ListedRoute::ListedRoute(Stops stops) : stops_(std::move(stops)), slots_(2 * stops_.size() + 1, -1) {
  for (std::size_t i = 0; i < stops_.size(); ++i) slots_[slot_of(stops_[i])] = static_cast<std::int32_t>(i);
}

std::size_t ListedRoute::slot_of(Stop stop) const {
  std::size_t slot = Random(stop).below(static_cast<int>(slots_.size()));
  while (slots_[slot] >= 0 && stops_[slots_[slot]] != stop) slot = slot + 1 == slots_.size() ? 0 : slot + 1;
  return slot;
}

}  // namespace tt::figure
