#include "base/count.h"

#include <algorithm>
#include <cmath>

namespace tt {
namespace {

constexpr std::uint64_t kLowHalf = 0xffffffffU;
constexpr std::size_t kMostDigits = 70;

}  // namespace

Count Count::power_of_two(int exponent) {
  Count power;
  power.limbs_[exponent / 64] = std::uint64_t{1} << (exponent % 64);
  return power;
}

std::optional<Count> Count::parse(std::string_view digits) {
  if (digits.empty() || digits.size() > kMostDigits) return std::nullopt;
  Count value;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = value * 10 + (digit - '0');
  }
  return value;
}

Count& Count::operator+=(const Count& other) {
  std::uint64_t carry = 0;
  for (int i = 0; i < 4; ++i) {
    const std::uint64_t sum = limbs_[i] + other.limbs_[i];
    const bool overflowed = sum < limbs_[i];
    limbs_[i] = sum + carry;
    carry = overflowed || limbs_[i] < sum ? 1 : 0;
  }
  return *this;
}

Count& Count::operator-=(const Count& other) {
  std::uint64_t borrow = 0;
  for (int i = 0; i < 4; ++i) {
    const std::uint64_t difference = limbs_[i] - other.limbs_[i];
    const bool underflowed = limbs_[i] < other.limbs_[i] || difference < borrow;
    limbs_[i] = difference - borrow;
    borrow = underflowed ? 1 : 0;
  }
  return *this;
}

Count& Count::operator*=(std::uint32_t factor) {
  std::uint64_t carry = 0;
  for (std::uint64_t& limb : limbs_) {
    const std::uint64_t low = (limb & kLowHalf) * factor + carry;
    const std::uint64_t high = (limb >> 32U) * factor + (low >> 32U);
    limb = (high << 32U) | (low & kLowHalf);
    carry = high >> 32U;
  }
  return *this;
}

std::uint32_t Count::divide(std::uint32_t divisor) {
  std::uint64_t remainder = 0;
  for (int i = 3; i >= 0; --i) {
    const std::uint64_t high = (remainder << 32U) | (limbs_[i] >> 32U);
    const std::uint64_t low = ((high % divisor) << 32U) | (limbs_[i] & kLowHalf);
    limbs_[i] = ((high / divisor) << 32U) | (low / divisor);
    remainder = low % divisor;
  }
  return static_cast<std::uint32_t>(remainder);
}

bool Count::operator==(const Count& other) const { return (*this <=> other) == 0; }

std::strong_ordering Count::operator<=>(const Count& other) const {
  for (int i = 3; i > 0; --i) {
    if (limbs_[i] != other.limbs_[i]) return limbs_[i] <=> other.limbs_[i];
  }
  return limbs_[0] <=> other.limbs_[0];
}

std::int64_t Count::at_most(std::int64_t most) const {
  return *this < Count(most) ? static_cast<std::int64_t>(limbs_[0]) : most;
}

double Count::to_double() const {
  double value = 0;
  for (int i = 3; i >= 0; --i) value = value * 0x1p64 + static_cast<double>(limbs_[i]);
  return value;
}

Count Count::scaled(double fraction) const {
  constexpr std::uint32_t kParts = 1U << 24U;
  const auto parts = static_cast<std::uint32_t>(std::lround(std::clamp(fraction, 0.0, 1.0) * kParts));
  return (*this * parts + kParts / 2) / kParts;
}

std::string Count::text() const {
  std::string digits;
  Count rest = *this;
  do {
    std::uint32_t group = rest.divide(1'000'000'000);
    for (int i = 0; i < 9; ++i, group /= 10) digits += static_cast<char>('0' + group % 10);
  } while (rest != 0);
  while (digits.size() > 1 && digits.back() == '0') digits.pop_back();
  std::ranges::reverse(digits);
  return digits;
}

}  // namespace tt
