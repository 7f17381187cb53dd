#include "solver/counting.h"

#include "exact/counting/counter.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

Reply count_reply(const std::string& digits) { return {JsonWriter().text(digits).take(), pack(digits)}; }

class CountJob : public Job {
 public:
  explicit CountJob(hamilton::Problem problem) : counter_(std::move(problem)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    TT_TRY(const bool finished, counter_.run(budget));
    if (!finished) return std::nullopt;
    return count_reply(counter_.digits());
  }

  Progress progress() const override { return {"counting", counter_.progress()}; }

 private:
  exact::Counter counter_;
};

}  // namespace

std::unique_ptr<Job> count_tours(hamilton::Problem problem) { return std::make_unique<CountJob>(std::move(problem)); }

Started count_tours(Settings options) {
  TT_TRY(auto subject, read_subject(std::move(options)));
  return subject ? count_tours(std::move(subject->problem)) : answered(count_reply("0"));
}

}  // namespace tt::solver
