#pragma once

#include <cstdint>
#include <vector>

namespace tt::figure {

/// A square or a vertex. It is the vertex's number, wide enough for a board too large to have a graph.
using Stop = std::int64_t;
constexpr Stop kNoStop = -1;
using Stops = std::vector<Stop>;

/// Stops in the order visited, each at most once.
class Route {
 public:
  virtual ~Route() = default;
  virtual std::int64_t length() const = 0;
  virtual Stop at(std::int64_t index) const = 0;
  /// -1 if it is not visited.
  virtual std::int64_t index_of(Stop stop) const = 0;
};

class ListedRoute final : public Route {
 public:
  explicit ListedRoute(Stops stops = {});

  std::int64_t length() const override { return std::ssize(stops_); }
  Stop at(std::int64_t index) const override { return stops_[index]; }
  std::int64_t index_of(Stop stop) const override { return slots_[slot_of(stop)]; }

 private:
  std::size_t slot_of(Stop stop) const;

  Stops stops_;
  /// An open hash table of indices.
  std::vector<std::int32_t> slots_;
};

}  // namespace tt::figure
