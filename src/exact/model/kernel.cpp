#include "exact/model/kernel.h"

namespace tt::exact {

std::vector<int> Deduction::used_links() const {
  std::vector<int> used;
  for (int link = 0; link < std::ssize(fates); ++link) {
    if (fates[link] == Fate::Used) used.push_back(link);
  }
  return used;
}

Deduction Deduction::solved(const Kernel& kernel, std::span<const int> used) {
  Deduction deduction{.kind = Kind::Solved, .fates = std::vector<Fate>(kernel.link_count(), Fate::Unused)};
  for (const int link : used) deduction.fates[link] = Fate::Used;
  return deduction;
}

}  // namespace tt::exact
