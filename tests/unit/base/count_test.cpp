#include "base/count.h"

#include "base/random.h"
#include "support/check.h"

using tt::Count;

TEST_CASE("counts carry across all their limbs") {
  CHECK((Count::power_of_two(64) - 1).text() == "18446744073709551615");
  Count power = 1;
  for (int i = 0; i < 100; ++i) power *= 3;
  CHECK(power.text() == "515377520732011331036461129765621272702107522001");
  CHECK(Count::parse(power.text()) == power);
  for (int i = 0; i < 100; ++i) CHECK(power.divide(3) == 0);
  CHECK(power == 1);
  CHECK(Count::power_of_two(192) - 1 + 1 == Count::power_of_two(192));
}

TEST_CASE("counts agree with machine arithmetic") {
  tt::Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const std::uint64_t a = random.next() >> 20U;
    const std::uint32_t b = 1 + random.below(1 << 19);
    CHECK((Count(a) * b + 5).text() == std::to_string(a * b + 5));
    CHECK((Count(a) / b).text() == std::to_string(a / b));
  }
}

TEST_CASE("scaling a count reaches both ends and rounds to the nearest") {
  const Count large = Count::power_of_two(160) + 7;
  CHECK(large.scaled(1) == large);
  CHECK(large.scaled(0) == 0);
  CHECK(Count(7).scaled(0.55) == 4);
  CHECK_FALSE(Count::parse("1e3"));
  CHECK_FALSE(Count::parse(std::string(80, '9')));
}
