// Work that is done a slice at a time, so that it can be cancelled, given a time limit, and take turns with other work.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/budget.h"
#include "base/result.h"
#include "base/sentence.h"

namespace tt::solver {

struct Progress {
  Phrase stage;
  /// From 0 to 1, where that is known.
  std::optional<double> fraction;
};

/// Whether the present slice of time is so far overrun that even the SAT solver must be interrupted.
using Clock = std::function<bool()>;

/// The bytes that one search or count may use on this device: 1 GiB, unless the host has said less.
std::int64_t memory_limit();
void set_memory_limit(std::int64_t bytes);

Failure out_of_time(double limit_ms);

template <class Out>
class Job {
 public:
  virtual ~Job() = default;

  /// Nothing if the budget is spent first.
  virtual std::optional<Result<Out>> run(Budget& budget) = 0;
  /// What there is to say when the time limit has passed.
  virtual Result<Out> give_up(double limit_ms) { return out_of_time(limit_ms); }
  virtual Progress progress() const { return {}; }
  /// Whether it can be run again after its last answer, and will go on from where it is.
  virtual bool resumable() const { return false; }
};

template <class Out>
using Started = Result<std::unique_ptr<Job<Out>>>;

/// A job that has nothing to search for.
template <class Out>
Started<Out> answered(Out answer) {
  class Answered : public Job<Out> {
   public:
    explicit Answered(Out given) : answer_(std::move(given)) {}
    std::optional<Result<Out>> run(Budget& /*budget*/) override {
      return Result<Out>(std::in_place, std::move(answer_));
    }

   private:
    Out answer_;
  };
  return std::make_unique<Answered>(std::move(answer));
}

/// The same job, with each of its answers passed through `convert`, which gives an `Out` or a `Result<Out>`.
template <class Out, class From, class Convert>
Started<Out> then(Started<From> started, Convert convert) {
  class Converted : public Job<Out> {
   public:
    Converted(std::unique_ptr<Job<From>> job, Convert given) : job_(std::move(job)), convert_(std::move(given)) {}

    std::optional<Result<Out>> run(Budget& budget) override {
      std::optional<Result<From>> answer = job_->run(budget);
      if (!answer) return std::nullopt;
      return converted(std::move(*answer));
    }
    Result<Out> give_up(double limit_ms) override { return converted(job_->give_up(limit_ms)); }
    Progress progress() const override { return job_->progress(); }
    bool resumable() const override { return job_->resumable(); }

   private:
    Result<Out> converted(Result<From> answer) {
      if (!answer) return Failure(std::move(answer.error()));
      if constexpr (std::is_same_v<std::invoke_result_t<Convert&, From>, Result<Out>>) {
        return convert_(std::move(*answer));
      } else {
        return Result<Out>(std::in_place, convert_(std::move(*answer)));
      }
    }

    std::unique_ptr<Job<From>> job_;
    Convert convert_;
  };
  TT_TRY(auto job, std::move(started));
  return std::make_unique<Converted>(std::move(job), std::move(convert));
}

}  // namespace tt::solver
