#include "tours/figure/route.h"

#include <algorithm>
#include <bit>

namespace tt::figure {

ListedRoute::ListedRoute(Stops stops) : stops_(std::move(stops)) {
  dense_ = std::ranges::all_of(stops_, [this](Stop stop) { return stop >= 0 && stop < length(); });
  slots_.assign(dense_ ? stops_.size() + 1 : std::bit_ceil(2 * stops_.size() + 1), -1);
  for (std::size_t i = 0; i < stops_.size(); ++i) slots_[slot_of(stops_[i])] = static_cast<std::int32_t>(i);
}

std::size_t ListedRoute::slot_of(Stop stop) const {
  if (dense_) return stop >= 0 && stop < length() ? stop : length();
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = (static_cast<std::uint64_t>(stop) * 0x9e3779b97f4a7c15U >> 32U) & mask;
  while (slots_[slot] >= 0 && stops_[slots_[slot]] != stop) slot = (slot + 1) & mask;
  return slot;
}

}  // namespace tt::figure
