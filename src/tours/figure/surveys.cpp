#include "tours/figure/surveys.h"

namespace tt::figure {

using hamilton::Method;
using hamilton::WatchedSearch;

Comparison::Comparison(hamilton::Problem problem)
    : problem_(std::move(problem)),
      searches_{WatchedSearch(problem_, Method::Backtrack), WatchedSearch(problem_, Method::Warnsdorff)} {}

bool Comparison::running(int which) const {
  return !searches_[which].finished() && searches_[which].moment().moves_tried < kMostMoves;
}

bool Comparison::work(Budget& budget) {
  while (!budget.spent() && (running(0) || running(1))) {
    for (const int which : {0, 1}) {
      if (running(which)) budget.spend(searches_[which].step());
    }
  }
  return running(0) || running(1);
}

std::string Comparison::title(int which) {
  return tours::method_title(which == 0 ? Method::Backtrack : Method::Warnsdorff);
}

std::string Comparison::result(int which) const {
  const WatchedSearch& search = searches_[which];
  const std::int64_t moves = search.moment().moves_tried;
  return running(which)                              ? trn("searching: {n} move", "searching: {n} moves", moves)
         : !search.finished()                        ? trn("stopped after {n} move", "stopped after {n} moves", moves)
         : search.answer().verdict == Verdict::Found ? trn("found in {n} move", "found in {n} moves", moves)
                                                     : trn("none, after {n} move", "none, after {n} moves", moves);
}

std::shared_ptr<Starts> Starts::of(TourModel& model, bool closed) {
  auto starts = model.last_starts.lock();
  if (!starts || starts->closed_ != closed) starts = std::make_shared<Starts>();
  starts->closed_ = closed;
  model.last_starts = starts;
  return starts;
}

void Starts::work(TourModel& model, Outbox& outbox) {
  if (model.size() == 0 || model.can_start(0, closed_) || !verdicts_.empty() || !model.get_graph(outbox)) return;
  if (!errand_.posted()) errand_ = outbox.post<tours::FindStarts>(model.problem({closed_}), tr("Trying each start…"));
  if (errand_.answered()) verdicts_ = errand_.reply().value_or(std::vector<Verdict>());
}

Verdict Starts::at(const TourModel& model, Stop stop) const {
  return model.can_start(stop, closed_).value_or(verdicts_.empty() ? Verdict::Unknown : verdicts_[stop]);
}

}  // namespace tt::figure
