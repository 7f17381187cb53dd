#pragma once

#include <algorithm>

#include "figure/calls.h"
#include "trace/fault.h"

namespace tt::figure {

/// The calls of a program that was run.
class RecordedCalls final : public CallTrace {
 public:
  /// A value that is one of `things`, such as a peg's name, has that thing's colour. `repeats` is empty, or has
  /// for each call the earlier one whose work it does again.
  RecordedCalls(trace::CallTrace record, trace::CallId blamed, Texts things, std::vector<trace::CallId> repeats);

  std::vector<CallNode> stack(const Count& step) const override;
  std::vector<CallNode> children(const CallNode& node) const override;
  CallFace face(const CallNode& node, const Count& step) const override;
  /// A run with no puzzle is watched for its tree, which should not give away what is to come.
  bool hides_later_calls() const override { return !repeats_.empty(); }

  bool is_repeat(trace::CallId call) const { return !repeats_.empty() && repeats_[call] != trace::kNoCall; }
  std::int64_t repeat_count() const { return std::ssize(repeats_) - std::ranges::count(repeats_, trace::kNoCall); }
  const trace::CallTrace& record() const { return record_; }
  int index_of(const Count& step) const { return static_cast<int>(step.at_most(record_.last_step())); }

 private:
  struct Shape {
    float leaves = 0;
    int levels = 1;
  };
  CallNode node_of(trace::CallId call) const;

  trace::CallTrace record_;
  trace::CallId blamed_;
  Texts things_;
  std::vector<trace::CallId> repeats_;
  std::vector<Shape> shapes_;
};

}  // namespace tt::figure
