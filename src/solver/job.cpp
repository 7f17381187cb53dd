#include "solver/job.h"

namespace tt::solver {
namespace {

class Answered : public Job {
 public:
  explicit Answered(Reply reply) : reply_(std::move(reply)) {}

  std::optional<Result<Reply>> run(Budget& /*budget*/) override { return std::move(reply_); }
  Progress progress() const override { return {}; }

 private:
  Reply reply_;
};

}  // namespace

Result<Reply> Job::give_up(double limit_ms) {
  return limit_error(
      cat("The time limit of ", decimal_text(limit_ms / 1000, 3), " s ran out while ", progress().stage, '.'));
}

std::unique_ptr<Job> answered(Reply reply) { return std::make_unique<Answered>(std::move(reply)); }

}  // namespace tt::solver
