#include "solver/counting.h"

#include "exact/counting/counter.h"
#include "puzzles/knight/rules/published.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

Reply count_reply(const std::string& digits) { return {JsonWriter().text(digits).take(), pack(digits)}; }

class CountJob : public Job {
 public:
  /// `published` is a sentence that is added if the count fails.
  CountJob(hamilton::Problem problem, std::string published)
      : counting_(exact::count_tours(std::move(problem), memory_limit(), fraction_)),
        published_(std::move(published)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    if (!counting_.advance(budget)) return std::nullopt;
    const Result<std::string> digits = counting_.take();
    if (!digits) return with_published(std::unexpected(digits.error()));
    return count_reply(*digits);
  }

  Result<Reply> give_up(double limit_ms) override { return with_published(Job::give_up(limit_ms)); }

  Progress progress() const override { return {Phrase("counting"), fraction_}; }

 private:
  Result<Reply> with_published(Result<Reply> reply) const {
    if (!reply && !published_.empty()) reply.error().message += cat(' ', published_);
    return reply;
  }

  double fraction_ = 0;
  exact::Resumable<Result<std::string>> counting_;
  std::string published_;
};

}  // namespace

std::unique_ptr<Job> count_tours(hamilton::Problem problem) {
  return std::make_unique<CountJob>(std::move(problem), "");
}

Started count_tours(Settings options) {
  TT_TRY(auto subject, read_subject(std::move(options)));
  if (!subject) return answered(count_reply("0"));
  const std::optional<knight::Puzzle>& puzzle = subject->vocabulary.puzzle;
  return std::make_unique<CountJob>(std::move(subject->problem), puzzle ? knight::published_total(*puzzle) : "");
}

}  // namespace tt::solver
