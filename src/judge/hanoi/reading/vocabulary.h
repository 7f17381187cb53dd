// The few words that mark the parts of a move, in the languages that learners most often print.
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
  /// "Between", "and": two pegs that it joins are in no order, so they are no move.
  Both,
  /// "Move", "then": it says that this is a move.
  Next,
  /// "The", "peg": it says nothing.
  Filler,
};
Hint hint_of(std::string_view word);

/// Where its name puts a peg.
struct Place {
  static constexpr int kLast = 99;
  /// From 0, or `kLast`; -1 if the name says nothing.
  int index = -1;
  /// The name tells what the peg is for, as "target" does, and not where it stands.
  bool is_role = false;

  bool operator==(const Place& other) const = default;
};
Place place_of(std::string_view name);

}  // namespace tt::hanoi::reading
