#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tt {

/// A whole number below 2^256: room for every step of every timeline (3^100 needs 159 bits).
class Count {
 public:
  constexpr Count() = default;
  constexpr Count(std::uint64_t value) : limbs_{value, 0, 0, 0} {}

  static Count power_of_two(int exponent);
  /// Reads decimal digits; nothing if there is anything else, or more than 70 of them.
  static std::optional<Count> parse(std::string_view digits);

  Count& operator+=(const Count& other);
  /// `other` must not be the larger.
  Count& operator-=(const Count& other);
  Count& operator*=(std::uint32_t factor);
  /// Divides in place, and returns the remainder.
  std::uint32_t divide(std::uint32_t divisor);

  friend Count operator+(Count a, const Count& b) { return a += b; }
  friend Count operator-(Count a, const Count& b) { return a -= b; }
  friend Count operator*(Count a, std::uint32_t b) { return a *= b; }
  friend Count operator/(Count a, std::uint32_t b) {
    a.divide(b);
    return a;
  }
  bool operator==(const Count& other) const;
  std::strong_ordering operator<=>(const Count& other) const;

  /// The value, or `most` if that is less.
  std::int64_t at_most(std::int64_t most = INT64_MAX) const;
  double to_double() const;
  /// The nearest count to this one times a fraction from 0 to 1.
  Count scaled(double fraction) const;
  std::string text() const;

 private:
  std::array<std::uint64_t, 4> limbs_{};
};

}  // namespace tt
