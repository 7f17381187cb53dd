#include "formats/name_table.h"

#include <utility>

namespace tt::formats {

std::uint32_t NameTable::hash_of(std::string_view name) {
  std::uint64_t hash = name.size();
  for (const char c : name) hash = (hash ^ (hash >> 29U) ^ static_cast<unsigned char>(c)) * 0x9e3779b97f4a7c15U;
  return static_cast<std::uint32_t>(hash >> 32U);
}

std::size_t NameTable::slot_of(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
    const Slot slot = slots_[index];
    if (slot.number == kAbsent || (slot.hash == hash && (*this)[slot.number] == name)) return index;
  }
}

int NameTable::add(std::string_view name) {
  const std::uint32_t hash = hash_of(name);
  Slot& slot = slots_[slot_of(name, hash)];
  if (slot.number != kAbsent) return slot.number;
  slot = {hash, size()};
  letters_ += name;
  starts_.push_back(static_cast<std::uint32_t>(letters_.size()));
  if (2 * starts_.size() > slots_.size()) {
    for (const Slot old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.number != kAbsent) slots_[slot_of((*this)[old.number], old.hash)] = old;
    }
  }
  return size() - 1;
}

}  // namespace tt::formats
