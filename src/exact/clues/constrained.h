// Solving, listing and counting where there are constraints. Clues and an order are about places in the tour, and have
// methods of their own. Edges to use only change the graph (ring.h).
#pragma once

#include "exact/clues/numberings.h"
#include "exact/clues/ring.h"
#include "exact/options.h"
#include "exact/support/resumable.h"
#include "hamilton/watched/lister.h"

namespace tt::exact {

/// Every tour of any problem once.
class TourLister {
 public:
  TourLister(hamilton::Problem problem, hamilton::Method method);
  TourLister(const TourLister&) = delete;

  /// Nothing if the budget is spent first, or if it is `finished`.
  std::optional<hamilton::Path> next(Budget& budget);
  bool finished() const { return numberings_ ? numberings_->finished() : plain_->finished(); }

 private:
  hamilton::Problem problem_;
  std::optional<clues::Numberings> numberings_;
  std::optional<clues::Ring> ring_;
  std::optional<hamilton::Lister> plain_;
};

/// Finds a tour, and with `all` also a second one, or the constraints that conflict. `best` is at all times what is
/// known so far. All three must outlive the routine.
Resumable<bool> solve_constrained(const hamilton::Problem& problem, const Options& options, bool all,
                                  hamilton::Answer& best);

/// Runs the complete solver on a problem without constraints.
Resumable<hamilton::Answer> solve_plain(hamilton::Problem problem, Options options);

}  // namespace tt::exact
