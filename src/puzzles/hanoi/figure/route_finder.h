#pragma once

#include "figure/errand.h"
#include "puzzles/hanoi/interface/requests.h"

namespace tt::figure {

/// The best solution known. Where there is no formula, a small search is made on the spot and a large one is posted.
class RouteFinder {
 public:
  /// With no outbox, the small search is all there is.
  RouteFinder(hanoi::Solution solution, Outbox* outbox);

  const hanoi::Solution& solution() const { return solution_; }
  bool searching() const { return errand_.posted(); }
  /// Takes the reply, if it has come.
  void poll();

 private:
  hanoi::Solution solution_;
  Errand<hanoi::FindRoute> errand_;
};

}  // namespace tt::figure
