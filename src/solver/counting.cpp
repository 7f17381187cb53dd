#include "solver/counting.h"

#include "exact/counting/counter.h"
#include "puzzles/knight/rules/published.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

class CountJob : public Job<std::string> {
 public:
  /// `published` is a sentence that is added if the count fails.
  CountJob(hamilton::Problem problem, std::string published)
      : counting_(exact::count_tours(std::move(problem), memory_limit(), fraction_)),
        published_(std::move(published)) {}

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

Started<std::string> count_problem(hamilton::Problem problem) { return std::make_unique<CountJob>(std::move(problem), ""); }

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
