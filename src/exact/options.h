#pragma once

#include <cstdint>
#include <functional>

namespace tt::exact {

struct Options {
  /// In bytes. It is held against an estimate of what the search has allocated, so it is the same on every machine.
  std::int64_t memory_limit = std::int64_t{1} << 30;
  /// Asked often, also from inside the SAT solver. While it says yes, `run` returns as soon as it can.
  std::function<bool()> out_of_time;
};

}  // namespace tt::exact
