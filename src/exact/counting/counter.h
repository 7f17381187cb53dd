// Counts the tours of any graph exactly, without listing them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "base/budget.h"
#include "base/result.h"
#include "hamilton/problem.h"

namespace tt::exact {

constexpr std::int64_t kCountingMemory = std::int64_t{1} << 30;

/// Closed tours count as cycles: neither the starting point nor, unless the graph is directed, the direction matters,
/// except that two first vertices, or a start with an end, fix both. Otherwise every visiting order counts as one.
class Counter {
 public:
  explicit Counter(hamilton::Problem problem, std::int64_t memory_bytes = kCountingMemory);
  ~Counter();

  /// Works until the budget is spent, and says whether the count is finished. Past the memory limit it fails with a
  /// limit error.
  Result<bool> run(Budget& budget);
  /// From 0 to 1.
  double progress() const;
  /// The finished count, in decimal.
  std::string digits() const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace tt::exact
