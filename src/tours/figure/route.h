#pragma once

#include <cstdint>
#include <vector>

#include "hamilton/watched/watched_search.h"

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
  /// The index of each stop: in an open hash table, or by the stop's own number if the stops are `dense_`.
  std::vector<std::int32_t> slots_;
  bool dense_ = false;
};

/// The path of a search, for as long as that stays at its step.
class SearchedRoute final : public Route {
 public:
  explicit SearchedRoute(const hamilton::WatchedSearch& search) : search_(search) {}

  std::int64_t length() const override { return std::ssize(search_.path()); }
  Stop at(std::int64_t index) const override { return search_.path()[index]; }
  std::int64_t index_of(Stop stop) const override { return search_.index_of(static_cast<graph::Vertex>(stop)); }

 private:
  const hamilton::WatchedSearch& search_;
};

}  // namespace tt::figure
