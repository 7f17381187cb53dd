#include "exact/clues/constrained.h"

#include <algorithm>

#include "exact/clues/by_sat.h"
#include "exact/clues/conflict.h"
#include "exact/obstructions/obstructions.h"
#include "exact/search.h"
#include "hamilton/checkers/tour_checker.h"
#include "hamilton/constraints.h"

namespace tt::exact {
namespace {

using hamilton::Answer;
using hamilton::Path;
using hamilton::Problem;
using hamilton::Reason;
using hamilton::Verdict;

constexpr std::int64_t kSlice = 100'000;
/// After this the depth-first search gives way to SAT.
constexpr std::int64_t kWorkBeforeSat = 6'000'000;
/// Without clues, a second tour is sought for this long.
constexpr std::int64_t kWorkForSecondTour = 10'000'000;

std::vector<hamilton::Edge> edges_of(const Problem& problem, const Path& tour) {
  std::vector<hamilton::Edge> edges;
  for (std::size_t step = problem.question.closed ? 0 : 1; step < tour.size(); ++step) {
    hamilton::Edge edge{tour[(step + tour.size() - 1) % tour.size()], tour[step]};
    if (!problem.graph.directed() && edge.to < edge.from) std::swap(edge.from, edge.to);
    edges.push_back(edge);
  }
  std::ranges::sort(edges);
  return edges;
}

/// Says whether no more tours are wanted.
bool add_tour(const Problem& problem, Path tour, bool all, Answer& best) {
  // Only a fault in this program could fail here, and no verdict would then be true.
  if (!hamilton::is_tour(problem, tour)) std::abort();
  if (best.verdict != Verdict::Found) {
    best = {Verdict::Found, std::move(tour)};
    return !all;
  }
  // Where nothing gives a direction, a tour read backwards is the same tour.
  const bool is_numbered = problem.question.constraints.order_stops();
  if (is_numbered ? tour == best.path : edges_of(problem, tour) == edges_of(problem, best.path)) return false;
  best.other = std::move(tour);
  return true;
}

void add_no_more(Answer& best) {
  best.is_only = best.verdict == Verdict::Found;
  if (!best.is_only) best.verdict = Verdict::Impossible;
}

/// Says whether that settled it.
Resumable<bool> list_for(std::int64_t work, const Problem& problem, bool all, Answer& best) {
  TourLister lister(problem, hamilton::Method::Auto);
  while (work > 0 && !lister.finished()) {
    Budget slice(kSlice);
    if (auto tour = lister.next(slice); tour && add_tour(problem, std::move(*tour), all, best)) co_return true;
    work -= kSlice - slice.left();
    co_await Cost{kSlice - slice.left()};
  }
  if (lister.finished()) add_no_more(best);
  co_return lister.finished();
}

Resumable<bool> solve_by_sat(const Problem& problem, const Options& options, bool all, Answer& best) {
  clues::Places places = clues::Numberings::first_places(problem);
  Budget unlimited(INT64_MAX);
  places.narrow(unlimited);
  clues::PlaceFormula formula(problem, places, options);
  if (best.verdict == Verdict::Found) formula.exclude(best.path);
  Formula::Status status = co_await formula.solve();
  while (status == Formula::Status::Satisfied && !add_tour(problem, formula.tour(), all, best)) {
    formula.exclude(best.path);
    status = co_await formula.solve();
  }
  if (status == Formula::Status::Unsatisfiable) add_no_more(best);
  if (status == Formula::Status::OutOfMemory && best.verdict != Verdict::Found)
    best.reason.kind = Reason::Kind::OutOfMemory;
  co_return true;
}

Resumable<bool> solve_by_ring(const Problem& problem, const Options& options, bool all, Answer& best) {
  const clues::Ring ring(problem);
  const bool is_plain = !problem.question.constraints.narrow_tours();
  // GCC 12 destroys a conditional's temporary twice if it is within `co_await`.
  Problem asked = is_plain ? hamilton::relaxed(problem) : ring.problem();
  Answer answer = co_await solve_plain(std::move(asked), options);
  if (answer.verdict != Verdict::Found) {
    best = is_plain ? std::move(answer) : Answer{.verdict = answer.verdict, .reason = {answer.reason.kind}};
  } else if (!add_tour(problem, is_plain ? std::move(answer.path) : ring.read(std::move(answer.path)), all, best)) {
    co_await list_for(kWorkForSecondTour, problem, all, best);
  }
  co_return true;
}

}  // namespace

TourLister::TourLister(Problem problem, hamilton::Method method) : problem_(std::move(problem)) {
  const hamilton::Constraints& constraints = problem_.question.constraints;
  if (constraints.order_stops()) {
    numberings_.emplace(problem_);
  } else if (constraints.use.empty()) {
    plain_.emplace(hamilton::relaxed(problem_), method);
  } else {
    plain_.emplace(ring_.emplace(problem_).problem(), method);
  }
}

std::optional<Path> TourLister::next(Budget& budget) {
  if (numberings_) return numberings_->next(budget);
  auto tour = plain_->next(budget);
  return tour && ring_ ? ring_->read(std::move(*tour)) : tour;
}

Resumable<Answer> solve_plain(Problem problem, Options options) {
  Search search(std::move(problem), std::move(options));
  while (true) {
    Budget slice(kSlice);
    std::optional<Answer> answer = search.run(slice);
    // A slice may end early because the time is up, and must then cost enough to end the caller's too.
    co_await Cost{answer ? kSlice - slice.left() : std::max(kSlice, kSlice - slice.left())};
    if (answer) co_return std::move(*answer);
  }
}

Resumable<bool> solve_constrained(const Problem& problem, const Options& options, bool all, Answer& best) {
  const hamilton::Constraints& constraints = problem.question.constraints;
  const Problem plain = hamilton::relaxed(problem);
  best = {.reason = {Reason::Kind::OutOfTime}};
  bool is_settled = false;
  if (constraints.order_stops()) is_settled = co_await list_for(kWorkBeforeSat, problem, all, best);
  if (constraints.narrow_tours() && best.verdict != Verdict::Found) {
    Reason reason = co_await find_obstruction(plain);
    if (reason.kind == Reason::Kind::None) reason = clues::find_clashing_pair(problem).value_or(Reason());
    if (reason.kind != Reason::Kind::None) {
      best = {.verdict = Verdict::Impossible, .reason = std::move(reason)};
      co_return true;
    }
  }
  if (!constraints.order_stops()) {
    co_await solve_by_ring(problem, options, all, best);
  } else if (!is_settled) {
    co_await solve_by_sat(problem, options, all, best);
  }
  if (best.verdict != Verdict::Impossible || !constraints.narrow_tours()) co_return true;
  best.reason = {.kind = Reason::Kind::Clues, .edges = constraints.use};
  if (all && problem.graph.size() <= hamilton::kMostNumberedVertices)
    co_await clues::shrink_conflict(problem, best.reason);
  co_return true;
}

}  // namespace tt::exact
