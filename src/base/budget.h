#pragma once

#include <cstdint>

namespace tt {

/// An amount of work that a search may do before it returns. Work is counted, never timed, so the same input gives
/// the same answer on every machine. One unit is about one visit of an edge: some 10 ns.
class Budget {
 public:
  explicit Budget(std::int64_t units) : left_(units) {}

  void spend(std::int64_t units = 1) { left_ -= units; }
  bool spent() const { return left_ <= 0; }
  std::int64_t left() const { return left_; }

 private:
  std::int64_t left_;
};

}  // namespace tt
