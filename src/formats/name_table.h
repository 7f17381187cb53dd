#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tt::formats {

/// Numbers names from 0 in the order they are first met.
class NameTable {
 public:
  static constexpr int kAbsent = -1;

  int add(std::string_view name);
  int find(std::string_view name) const { return slots_[slot_of(name, hash_of(name))].number; }
  bool has(std::string_view name) const { return find(name) != kAbsent; }
  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::string_view operator[](int number) const {
    return {letters_.data() + starts_[number], starts_[number + 1] - starts_[number]};
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    int number = kAbsent;
  };
  static std::uint32_t hash_of(std::string_view name);
  /// The slot that holds the name, or the empty one where it belongs.
  std::size_t slot_of(std::string_view name, std::uint32_t hash) const;

  std::string letters_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace tt::formats
