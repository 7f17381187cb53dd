// The few words that help to read a move. Structure decides; these only break ties, and show a reversed order.
#pragma once

#include <cstdint>
#include <string_view>

namespace tt::hanoi::reading {

enum class Hint : std::uint8_t {
  None,
  From,
  To,
  Disc,
  /// After a number, it counts discs.
  Discs,
  /// "Step", "move".
  Counter,
};
Hint hint_of(std::string_view word);

/// Where its name puts a peg.
struct Place {
  static constexpr int kLast = 99;
  /// From 0, or `kLast`; -1 if the name says nothing.
  int index = -1;
  /// The name tells what the peg is for, as "target" does, and not where it stands.
  bool is_role = false;
};
Place place_of(std::string_view name);

}  // namespace tt::hanoi::reading
