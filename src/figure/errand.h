// A figure never calls the solver: it posts a request, and is handed the reply.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/request.h"
#include "base/result.h"
#include "base/wire.h"

namespace tt::figure {

struct ErrandState {
  int id = 0;
  RequestName kind;
  Bytes request;
  /// What the reader is told while it runs: "Counting…".
  std::string title;
  std::string progress;
  /// An error if the input was bad, the reader cancelled or the solver died.
  std::optional<Result<Bytes>> reply;
};

/// A request of the type `R` (base/request.h), or none. Dropping the last copy cancels it.
template <class R>
class Errand {
 public:
  Errand() = default;
  explicit Errand(std::shared_ptr<const ErrandState> state) : state_(std::move(state)) {}

  bool posted() const { return state_ != nullptr; }
  bool pending() const { return posted() && !state_->reply; }
  bool answered() const { return posted() && state_->reply; }
  /// Once it is answered. Each call unpacks the reply anew.
  Result<typename R::Out> reply() const {
    if (!*state_->reply) return Failure(state_->reply->error());
    return unpack<typename R::Out>(**state_->reply);
  }
  const std::shared_ptr<const ErrandState>& state() const { return state_; }

 private:
  std::shared_ptr<const ErrandState> state_;
};

/// The requests of one session. The page collects new ones, runs them in the worker and delivers the replies.
class Outbox {
 public:
  template <class R>
  Errand<R> post(const typename R::In& input, std::string title) {
    return Errand<R>(post_bytes(R::kName, pack(input), std::move(title)));
  }

  /// The next request that the page has not seen.
  std::shared_ptr<const ErrandState> take_new();
  /// Whether anyone still waits for this request.
  bool wanted(int id) const { return find(id) != nullptr; }
  void report(int id, std::string progress);
  void deliver(int id, Result<Bytes> reply);
  void cancel_all();
  /// The newest request without a reply.
  std::shared_ptr<const ErrandState> running() const;

 private:
  std::shared_ptr<const ErrandState> post_bytes(RequestName kind, Bytes request, std::string title);
  std::shared_ptr<ErrandState> find(int id) const;

  std::vector<std::weak_ptr<ErrandState>> errands_;
  int last_posted_ = 0;
  int last_taken_ = 0;
};

}  // namespace tt::figure
