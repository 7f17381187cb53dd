#pragma once

#include "hamilton/quick/quick_solver.h"
#include "hamilton/way.h"
#include "tours/figure/model.h"

namespace tt::figure {

/// Gets a question answered: by theorem if there is one, then by a short search here, and then by the solver.
class Solving {
 public:
  /// If the way names a tour, that is the one wanted of its method's listing.
  Solving(const TourModel& model, Ask ask, hamilton::Way way = {});
  explicit Solving(Outcome known) : outcome_(std::move(known)) {}

  /// Says whether there is more to do here.
  bool work(TourModel& model, Outbox& outbox, Budget& budget);
  /// Goes on after an outcome that `can_resume`.
  void resume() { outcome_.reset(); }
  const std::optional<Outcome>& outcome() const { return outcome_; }
  /// Why there is no such tour.
  const std::optional<Error>& error() const { return error_; }

 private:
  bool waiting() const { return search_.pending() || nth_tour_.pending() || longest_.pending(); }
  void conclude(Outcome outcome, Phrase method);
  void ask_solver(const TourModel& model, Outbox& outbox);

  Ask ask_;
  hamilton::Way way_;
  /// There is a tour, and the solver is walking the listing.
  bool listing_ = false;
  std::int64_t units_here_ = 0;
  std::unique_ptr<hamilton::QuickSolver> quick_;
  Errand<tours::Solve> search_;
  Errand<tours::NthTour> nth_tour_;
  Errand<tours::Longest> longest_;
  std::optional<Outcome> outcome_;
  std::optional<Error> error_;
};

}  // namespace tt::figure
