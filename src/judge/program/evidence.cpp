#include "judge/program/evidence.h"

#include <algorithm>

namespace tt::trace {

Evidence::Evidence(const Recording& given)
    : recording(given), trace(given.trace), recursive_function_(find_recursive_function()), roots_(find_roots()) {
  for (int at = 0; at < std::ssize(trace.output); ++at) {
    // A line belongs to the print of its last letter. Many programs leave its line end to the next print.
    const bool has_letters = at > 0 && trace.output[at - 1] != '\n';
    if (trace.output[at] == '\n') {
      line_ends_.push_back(has_letters ? at : at + 1);
    } else if (at + 1 == std::ssize(trace.output)) {
      line_ends_.push_back(at + 1);
    }
  }
}

std::optional<int> Evidence::integer(ValueId value) const {
  const auto number = value == kNoValue ? std::nullopt : parse_integer(trace.values[value]);
  return number && std::abs(*number) < 100'000'000 ? std::optional<int>(*number) : std::nullopt;
}

std::vector<int> Evidence::integers(ValueId value) const {
  std::vector<int> numbers;
  const std::string& text = trace.values[value];
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const int sign = at > 0 && text[at - 1] == '-' ? -1 : 1;
    int number = 0;
    for (; at < text.size() && is_digit(text[at]); ++at) number = std::min(10 * number + (text[at] - '0'), 10'000'000);
    numbers.push_back(sign * number);
  }
  return numbers;
}

Sort Evidence::sort_of(ValueId value) const {
  const std::string& text = trace.values[value];
  if (integer(value)) return Sort::Number;
  if (text.starts_with('\'') || text.starts_with('"')) return Sort::Text;
  return recording.shapes[value].object != 0 || text.starts_with('(') ? Sort::Object : Sort::Other;
}

bool Evidence::is_false(ValueId value) const {
  return value != kNoValue && keyword_index(trace.values[value], "None False false null undefined 0 [] ''") >= 0;
}

int Evidence::step_of_output_line(int line) const {
  if (line >= 1 && line <= std::ssize(line_ends_))
    return std::ranges::lower_bound(trace.prints, line_ends_[line - 1], {}, &Print::bytes)->step;
  if (!trace.unrecorded.empty()) return trace.last_step();
  return trace.prints.size() > 1 ? trace.prints.end()[-2].step : last_outer_step();
}

int Evidence::last_outer_step() const {
  int step = trace.last_step() - 1;
  while (trace.steps[step].call != kMain) --step;
  // A call of ours has no line at the top level.
  return step > 0 ? step : trace.last_step() - 1;
}

int Evidence::previous_line_step(int step) const {
  const Step from = trace.steps[step];
  while (--step > trace.calls[from.call].first_step) {
    if (trace.steps[step].call == from.call && trace.steps[step].line != from.line) return step;
  }
  return 0;
}

std::vector<int> Evidence::lines_around(int step) const {
  std::vector<int> lines;
  const auto note = [&](int at) {
    if (line_at(at) > 0 && lines.size() < 200 && !holds(lines, line_at(at))) lines.push_back(line_at(at));
  };
  for (int at = step; at > 0; --at) note(at);
  for (int at = step; at <= trace.last_step(); ++at) note(at);
  return lines;
}

int Evidence::find_recursive_function() const {
  // It may call itself through a helper, a callback or a wrapper.
  constexpr int kMostCallsBetween = 4;
  std::vector<int> counts(trace.functions.size());
  for (const Call& call : std::span(trace.calls).subspan(1)) {
    CallId caller = call.parent;
    for (int left = kMostCallsBetween; left > 0 && caller != kMain; --left) {
      if (trace.calls[caller].function != call.function) caller = trace.calls[caller].parent;
    }
    if (trace.calls[caller].function == call.function) ++counts[call.function];
  }
  return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

std::vector<CallId> Evidence::find_roots() const {
  std::vector<CallId> roots;
  if (recursive_function_ > 0) {
    const std::vector<CallId> enclosing = enclosing_calls();
    for (CallId call = 1; call < std::ssize(trace.calls); ++call) {
      if (enclosing[call] == call && enclosing[trace.calls[call].parent] == kNoCall) roots.push_back(call);
    }
    return roots;
  }
  std::span<const CallId> calls = trace.children_of(kMain);
  const auto is_main = [&](CallId call) {
    return trace.arguments_of(call).empty() && !trace.children_of(call).empty();
  };
  if (calls.size() == 1 && is_main(calls[0])) calls = trace.children_of(calls[0]);
  if (calls.empty()) return roots;
  const CallId busiest = std::ranges::max(
      calls, {}, [&](CallId call) { return trace.calls[call].last_step - trace.calls[call].first_step; });
  std::ranges::copy_if(calls, std::back_inserter(roots),
                       [&](CallId call) { return trace.calls[call].function == trace.calls[busiest].function; });
  return roots;
}

std::vector<CallId> Evidence::enclosing_calls(CallId root) const {
  std::vector<CallId> enclosing(trace.calls.size(), kNoCall);
  for (CallId call = 1; call < std::ssize(trace.calls); ++call) {
    const CallId above = enclosing[trace.calls[call].parent];
    const bool counts = root == kNoCall || call == root || above != kNoCall;
    enclosing[call] = counts && trace.calls[call].function == recursive_function_ ? call : above;
  }
  return enclosing;
}

}  // namespace tt::trace
