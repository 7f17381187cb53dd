// The questions about a board or a graph that are asked only when the reader wants them.
#pragma once

#include <array>

#include "hamilton/watched/watched_search.h"
#include "tours/figure/model.h"

namespace tt::figure {

/// Plain backtracking beside Warnsdorff's rule, on one problem.
class Comparison {
 public:
  static constexpr std::int64_t kMostMoves = 20'000'000;

  explicit Comparison(hamilton::Problem problem);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  /// Says whether there is more to do.
  bool work(Budget& budget);
  bool running(int which) const;
  /// 0 is plain backtracking, and 1 Warnsdorff's rule.
  const hamilton::WatchedSearch& search(int which) const { return searches_[which]; }
  static std::string title(int which);
  /// "found in 63 moves".
  std::string result(int which) const;

 private:
  hamilton::Problem problem_;
  std::array<hamilton::WatchedSearch, 2> searches_;
};

/// Where a tour can start.
class Starts {
 public:
  /// Those that the last mode had, if they are for the same question.
  static std::shared_ptr<Starts> of(TourModel& model, bool closed);

  void work(TourModel& model, Outbox& outbox);
  /// Cancels the work, so that it starts afresh when it is next wanted. An answer is kept.
  void rest() { errand_ = {}; }
  bool pending() const { return errand_.pending(); }
  Verdict at(const TourModel& model, Stop stop) const;

 private:
  bool closed_ = false;
  Errand<tours::FindStarts> errand_;
  std::vector<Verdict> verdicts_;
};

}  // namespace tt::figure
