#pragma once

#include "exact/clues/constrained.h"
#include "exact/search.h"
#include "exact/support/resumable.h"
#include "hamilton/watched/watched_search.h"
#include "solver/job.h"
#include "solver/subject.h"

namespace tt::solver {

/// Answers a problem in the way that was asked for. Whatever the way, an obstruction is the better answer.
class TourSearch {
 public:
  TourSearch(hamilton::Problem problem, Way way, const Clock& clock);
  TourSearch(const TourSearch&) = delete;

  /// Nothing if the budget is spent first. Asking for a tour past the last is an error.
  std::optional<Result<hamilton::Answer>> run(Budget& budget);
  /// What there is to say if the time has run out.
  hamilton::Answer so_far() const;
  Progress progress() const;
  const hamilton::Problem& problem() const { return exact_ ? exact_->problem() : problem_; }
  /// The search, if it is one that can be watched.
  const std::optional<hamilton::WatchedSearch>& watched() const { return watched_; }

 private:
  std::optional<Result<hamilton::Answer>> list(Budget& budget);

  hamilton::Problem problem_;
  Way way_;
  std::optional<exact::Search> exact_;
  /// For constraints and for the longest path, whose answers get better as the work goes on.
  exact::Options options_;
  std::optional<exact::Resumable<bool>> improving_;
  hamilton::Answer best_;
  std::optional<exact::Resumable<hamilton::Reason>> obstructions_;
  std::optional<hamilton::WatchedSearch> watched_;
  std::optional<exact::TourLister> lister_;
  int listed_ = 0;
};

}  // namespace tt::solver
