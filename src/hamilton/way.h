#pragma once

#include "base/result.h"
#include "hamilton/problem.h"

namespace tt::hamilton {

/// How a tour is to be found.
struct Way {
  Method method = Method::Auto;
  /// Which tour of the listing, from 1; 0 if any will do.
  int tour = 0;
  /// The longest path or cycle will do, if there is no tour.
  bool longest = false;
};

/// A search that is watched knows no constraints but `avoid`, and looks only for a whole tour.
Result<void> allow_way(const Constraints& constraints, const Way& way);
/// The error for a `tour` past the end of a listing of `count`.
Failure no_such_tour(int tour, int count);

}  // namespace tt::hamilton
