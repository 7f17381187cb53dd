#include "solver/counting.h"

#include "exact/clues/constrained.h"
#include "exact/counting/counter.h"
#include "puzzles/knight/rules/published.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

/// Tours that are numbered have no quicker count than one by one.
exact::Resumable<Result<std::string>> count_by_listing(hamilton::Problem problem) {
  constexpr std::int64_t kSlice = 100'000;
  exact::TourLister lister(std::move(problem), hamilton::Method::Auto);
  std::int64_t count = 0;
  while (!lister.finished()) {
    Budget slice(kSlice);
    while (lister.next(slice)) ++count;
    co_await exact::Cost{kSlice - slice.left()};
  }
  co_return cat(count);
}

exact::Resumable<Result<std::string>> count(hamilton::Problem problem, double& fraction) {
  if (problem.question.constraints.order_stops()) return count_by_listing(std::move(problem));
  const bool uses_edges = !problem.question.constraints.use.empty();
  return exact::count_tours(uses_edges ? exact::clues::Ring(problem).problem() : problem, memory_limit(), fraction);
}

class CountJob : public Job<std::string> {
 public:
  /// `published` is a sentence that is added if the count fails.
  CountJob(hamilton::Problem problem, std::string published)
      : counting_(count(std::move(problem), fraction_)), published_(std::move(published)) {}

  std::optional<Result<std::string>> run(Budget& budget) override {
    if (!counting_.advance(budget)) return std::nullopt;
    return with_published(counting_.take());
  }

  Result<std::string> give_up(double limit_ms) override { return with_published(out_of_time(limit_ms)); }

  Progress progress() const override { return {Phrase("counting"), fraction_}; }

 private:
  Result<std::string> with_published(Result<std::string> digits) const {
    if (!digits && !published_.empty()) digits.error().message += cat(' ', published_);
    return digits;
  }

  double fraction_ = 0;
  exact::Resumable<Result<std::string>> counting_;
  std::string published_;
};

}  // namespace

Started<std::string> count_problem(hamilton::Problem problem) {
  return std::make_unique<CountJob>(std::move(problem), "");
}

Started<api::CountTours::Out> count_tours(Settings settings) {
  using Out = api::CountTours::Out;
  TT_TRY(auto subject, read_subject(std::move(settings)));
  if (!subject) return answered(Out{"0"});
  const std::optional<knight::Puzzle>& puzzle = subject->vocabulary.puzzle;
  Started<std::string> counting =
      std::make_unique<CountJob>(std::move(subject->problem), puzzle ? knight::published_total(*puzzle) : "");
  return then<Out>(std::move(counting), [](std::string digits) { return Out{std::move(digits)}; });
}

}  // namespace tt::solver
