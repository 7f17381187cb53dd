#include "figure/calls.h"

#include <algorithm>

namespace tt::figure {

std::string call_text(const CallFace& face) {
  Texts values;
  for (const Argument& argument : face.arguments) values.push_back(argument.value);
  return values.empty() ? face.name : cat(face.name, '(', join(values, ", "), ')');
}

std::string spoken_stack(const CallTrace& trace, const Count& step) {
  constexpr std::size_t kMostCallsSpoken = 6;
  const std::vector<CallNode> stack = trace.stack(step);
  Texts calls;
  for (std::size_t outward = 1; outward <= std::min(stack.size(), kMostCallsSpoken); ++outward) {
    Texts arguments;
    const CallFace face = trace.face(stack[stack.size() - outward], step);
    for (const Argument& one : face.arguments) {
      if (!one.name.empty()) arguments.push_back(cat(one.name, " = ", one.value));
    }
    const bool all_named = !arguments.empty() && arguments.size() == face.arguments.size();
    calls.push_back(all_named ? join(arguments, ", ") : call_text(face));
  }
  return calls.empty() ? "" : tr("The stack, innermost call first: {calls}.", join(calls, "; "));
}

Texts initials(const Texts& names) {
  Texts letters;
  for (const std::string& name : names) {
    std::size_t end = 0;
    if (!name.empty()) next_code_point(name, end);
    if (std::ranges::count(letters, name.substr(0, end)) > 0) return names;
    letters.push_back(name.substr(0, end));
  }
  return letters;
}

void ListedCalls::begin_call(std::int64_t step) {
  spans_.push_back({.first = step, .parent = open_});
  open_ = static_cast<int>(spans_.size()) - 1;
}

void ListedCalls::end_call(std::int64_t step) {
  Span& span = spans_[open_];
  span.last = step;
  span.end = static_cast<int>(spans_.size());
  span.leaves = std::max(span.leaves, 1.0F);
  open_ = span.parent;
  if (open_ < 0) return;
  spans_[open_].leaves += span.leaves;
  spans_[open_].levels = std::max(spans_[open_].levels, span.levels + 1);
}

CallNode ListedCalls::node_of(int index) const {
  const Span& span = spans_[index];
  constexpr float kTooWideToUnfold = 1e6F;
  return {Count(span.first),
          Count(span.last),
          span.last == INT64_MAX ? kTooWideToUnfold : span.leaves,
          span.levels,
          false,
          index};
}

std::vector<CallNode> ListedCalls::stack(const Count& step) const {
  const std::int64_t now = step.at_most();
  std::vector<CallNode> calls;
  const auto after = std::ranges::upper_bound(spans_, now, {}, &Span::first);
  for (int index = static_cast<int>(after - spans_.begin()) - 1; index >= 0; index = spans_[index].parent) {
    if (spans_[index].last >= now) calls.push_back(node_of(index));
  }
  std::ranges::reverse(calls);
  return calls;
}

std::vector<CallNode> ListedCalls::children(const CallNode& node) const {
  std::vector<CallNode> calls;
  const int end = std::min(spans_[node.id].end, static_cast<int>(spans_.size()));
  for (int index = node.id + 1; index < end; index = spans_[index].end) calls.push_back(node_of(index));
  return calls;
}

}  // namespace tt::figure
