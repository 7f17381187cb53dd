// The questions that are asked of a recording, in any puzzle.
#pragma once

#include <algorithm>

#include "judge/program/recording.h"

namespace tt::trace {

/// `std::ranges::contains`, which GCC 12 lacks.
template <class Items, class Item>
bool holds(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != std::ranges::end(items);
}

enum class Sort { Number, Text, Object, Other };

class Evidence {
 public:
  /// The recording must outlive it.
  explicit Evidence(const Recording& given);

  const Recording& recording;
  const CallTrace& trace;

  std::optional<int> integer(ValueId value) const;
  /// Those in its text: two for `(3, -1)` and for `'3,1'`.
  std::vector<int> integers(ValueId value) const;
  Sort sort_of(ValueId value) const;
  /// None, false, an empty list and their like.
  bool is_false(ValueId value) const;

  int line_at(int step) const { return static_cast<int>(trace.steps[step].line); }
  /// The step that completes this line of the output, from 1. For 0, the last that prints.
  int step_of_output_line(int line) const;
  /// The last step that the top level takes.
  int last_outer_step() const;
  /// The latest step before this one that ran another line of the same call, or 0.
  int previous_line_step(int step) const;
  /// Each line that ran: backwards from this step, and then the rest.
  std::vector<int> lines_around(int step) const;

  /// The function that calls itself most often, perhaps through others; or 0.
  int recursive_function() const { return recursive_function_; }
  /// The calls that may each give an answer: the outermost of the recursion, or else of the busiest function.
  const std::vector<CallId>& roots() const { return roots_; }
  /// For each call, the nearest call of the recursive function on its stack, itself included; or none. If a root is
  /// given, only calls under it have one.
  std::vector<CallId> enclosing_calls(CallId root = kNoCall) const;

 private:
  int find_recursive_function() const;
  std::vector<CallId> find_roots() const;

  /// Where each line of the output ends.
  std::vector<int> line_ends_;
  int recursive_function_;
  std::vector<CallId> roots_;
};

}  // namespace tt::trace
