#include "solver/tour_search.h"

#include "exact/longest/longest.h"
#include "exact/obstructions/obstructions.h"

namespace tt::solver {

using hamilton::Answer;
using hamilton::Reason;
using hamilton::Verdict;

TourSearch::TourSearch(hamilton::Problem problem, Way way, const Clock& clock)
    : problem_(std::move(problem)), way_(way), options_{.memory_limit = memory_limit(), .out_of_time = clock} {
  const hamilton::Constraints& constraints = problem_.question.constraints;
  const bool is_free = way.method == hamilton::Method::Auto && way.tour == 0;
  if (way.longest) {
    improving_ = exact::find_longest(problem_, options_, best_);
  } else if (is_free && !constraints.empty()) {
    improving_ = exact::solve_constrained(problem_, options_, true, best_);
  } else if (is_free) {
    exact_.emplace(std::move(problem_), options_);
  } else {
    obstructions_ = exact::find_obstruction(problem_);
  }
}

Answer TourSearch::so_far() const {
  return best_.verdict == Verdict::Unknown ? Answer{.reason = {.kind = Reason::Kind::OutOfTime}} : best_;
}

std::optional<Result<Answer>> TourSearch::run(Budget& budget) {
  if (const auto fits = hamilton::allow_way(problem_.question.constraints, way_); !fits) return Failure(fits.error());
  if (improving_) return improving_->advance(budget) ? std::optional<Result<Answer>>(best_) : std::nullopt;
  if (obstructions_) {
    if (!obstructions_->advance(budget)) return std::nullopt;
    Reason reason = obstructions_->take();
    if (reason.kind != Reason::Kind::None) return Answer{.verdict = Verdict::Impossible, .reason = std::move(reason)};
    obstructions_.reset();
    if (way_.tour > 0) {
      lister_.emplace(problem_, way_.method);
    } else {
      watched_.emplace(problem_, way_.method);
    }
  }
  if (lister_) return list(budget);
  auto answer = exact_ ? exact_->run(budget) : watched_->run(budget);
  if (!answer) return std::nullopt;
  return std::move(*answer);
}

std::optional<Result<Answer>> TourSearch::list(Budget& budget) {
  while (auto path = lister_->next(budget)) {
    if (++listed_ == way_.tour) return Answer{.verdict = Verdict::Found, .path = std::move(*path)};
  }
  if (!lister_->finished()) return std::nullopt;
  if (listed_ == 0) return Answer{.verdict = Verdict::Impossible, .reason = {.kind = Reason::Kind::Exhausted}};
  return hamilton::no_such_tour(way_.tour, listed_);
}

Progress TourSearch::progress() const {
  if (exact_) return {exact_->stage()};
  if (lister_) return {Phrase("listing tours"), static_cast<double>(listed_) / way_.tour};
  return {obstructions_ ? Phrase("looking for an obstruction") : Phrase("searching")};
}

}  // namespace tt::solver
