#include "judge/program/recording.h"

#include <algorithm>
#include <cstring>

#include "base/sentence.h"
#include "judge/program/json_reading.h"

namespace tt::trace {
namespace {

Function function_of(yyjson_val* item) {
  return {string_in(yyjson_obj_get(item, "name")), list_of(yyjson_obj_get(item, "parameters"), string_in),
          yyjson_get_int(yyjson_obj_get(item, "first")), yyjson_get_int(yyjson_obj_get(item, "last"))};
}

/// Sizes and line breaks stay as they are, so a place in the result is the same place in the output.
std::string without_asides(std::string output, const std::vector<int>& asides) {
  std::size_t at = 0;
  for (std::size_t aside = 0; aside + 1 < asides.size(); aside += 2) {
    at = std::max<std::size_t>(at, asides[aside]);
    for (; at < std::min<std::size_t>(asides[aside + 1], output.size()); ++at) {
      if (output[at] != '\n') output[at] = ' ';
    }
  }
  return output;
}

class TraceBuilder {
 public:
  TraceBuilder(Recording& recording, std::string_view events)
      : recording_(recording), trace_(recording.trace), events_(events) {}

  void build(bool unrecorded) {
    while (!events_.empty() && take_event()) {
    }
    const bool stopped_here = recording_.ending != Ending::Finished && !unrecorded;
    if (!stopped_here) current_ = kMain;
    lines_[current_] = recording_.line;
    add_step(Event::End);
    trace_.prints.push_back({trace_.last_step(), static_cast<int>(trace_.output.size())});
    link_calls();
  }

 private:
  /// -1 past the end.
  std::int32_t word() {
    std::int32_t value = -1;
    if (events_.size() >= sizeof value) std::memcpy(&value, events_.data(), sizeof value);
    events_.remove_prefix(std::min(events_.size(), sizeof value));
    return value;
  }

  bool is_value(ValueId value) const { return value >= 0 && value < std::ssize(trace_.values); }

  void add_step(Event event) {
    trace_.steps.push_back({current_, static_cast<std::uint32_t>(lines_[current_]), event});
    trace_.calls[current_].last_step = trace_.last_step();
    step_is_used_ = false;
  }

  bool on_current_line() const {
    const Step last = trace_.steps.back();
    return last.event == Event::Line && last.call == current_ && static_cast<int>(last.line) == lines_[current_];
  }

  /// What a line does after one of its calls has returned is a step of its own.
  int step_for_effect() {
    if (!on_current_line()) add_step(Event::Line);
    step_is_used_ = true;
    return trace_.last_step();
  }

  bool switch_to(CallId call) {
    if (call < 0 || call >= std::ssize(trace_.calls)) return false;
    current_ = call;
    return true;
  }

  bool take_call(int function) {
    if (function < 1 || function >= std::ssize(trace_.functions)) return false;
    const auto first_argument = static_cast<int>(trace_.arguments.size());
    for (std::size_t left = trace_.functions[function].parameters.size(); left > 0; --left) {
      if (!is_value(trace_.arguments.emplace_back(word()))) return false;
    }
    trace_.calls.push_back({.parent = current_,
                            .function = function,
                            .from_line = lines_[current_],
                            .depth = trace_.calls[current_].depth + 1,
                            .first_step = trace_.last_step() + 1,
                            .first_argument = first_argument});
    current_ = static_cast<CallId>(lines_.size());
    lines_.push_back(trace_.functions[function].first_line);
    add_step(Event::Call);
    return true;
  }

  bool take_result(Op op, ValueId value) {
    if (!switch_to(word()) || !is_value(value)) return false;
    add_step(op == Op::Return ? Event::Return : Event::Yield);
    Call& call = trace_.calls[current_];
    if (op == Op::Return) {
      call.result = value;
      switch_to(call.parent);
      return true;
    }
    recording_.changes.push_back({.kind = op, .step = trace_.last_step(), .value = value});
    // The value passes through the generators that delegate to this one.
    while (current_ != kMain && trace_.calls[current_].function == call.function)
      current_ = trace_.calls[current_].parent;
    return true;
  }

  bool take_print(int bytes) {
    const int before = trace_.prints.empty() ? 0 : trace_.prints.back().bytes;
    if (bytes < before || bytes > std::ssize(trace_.output)) return false;
    const bool same_step = !trace_.prints.empty() && trace_.prints.back().step == trace_.last_step();
    if (same_step && before > 0 && trace_.output[before - 1] == '\n') add_step(Event::Line);
    trace_.prints.push_back({step_for_effect(), bytes});
    return true;
  }

  bool take_change(Op op) {
    Change change{.kind = op, .object = word()};
    if (op == Op::Store) {
      for (ValueId* const value : {&change.row, &change.key, &change.before}) *value = word();
      if (!is_value(change.key) || !is_value(change.before) || !(is_value(change.row) || change.row == kNoValue))
        return false;
    }
    change.value = word();
    if (!is_value(change.value)) return false;
    if (op != Op::Store) change.size = std::clamp(word(), 0, 1'000'000);
    change.step = step_for_effect();
    recording_.changes.push_back(change);
    return true;
  }

  bool take_event() {
    const std::int32_t first = word();
    const auto op = static_cast<Op>(first & 7);
    const int number = first >> 3;
    switch (op) {
      case Op::Line:
        if (!switch_to(word())) return false;
        lines_[current_] = number;
        if (step_is_used_ || !on_current_line()) add_step(Event::Line);
        return true;
      case Op::Call: return take_call(number);
      case Op::Return:
      case Op::Yield: return take_result(op, number);
      case Op::Print: return take_print(number);
      default: return take_change(op);
    }
  }

  void link_calls() {
    std::vector<Call>& calls = trace_.calls;
    // A child comes after its parent. First each `first_child` counts the children, then it marks their end.
    for (auto call = calls.rbegin(); call + 1 != calls.rend(); ++call) {
      Call& parent = calls[call->parent];
      parent.size += call->size;
      parent.last_step = std::max(parent.last_step, call->last_step);
      ++parent.first_child;
    }
    for (std::size_t call = 1; call < calls.size(); ++call) calls[call].first_child += calls[call - 1].first_child;
    trace_.children.resize(calls.size() - 1);
    for (auto call = static_cast<CallId>(calls.size()) - 1; call != kMain; --call) {
      trace_.children[--calls[calls[call].parent].first_child] = call;
    }
  }

  Recording& recording_;
  CallTrace& trace_;
  std::string_view events_;
  CallId current_ = kMain;
  /// For each call, the line that it has come to.
  std::vector<int> lines_{0};
  bool step_is_used_ = false;
};

}  // namespace

Recording read_recording(std::string_view json, std::string_view events, std::string_view sequel) {
  const JsonObject traced(json);
  const JsonObject untraced(sequel);
  const JsonObject& whole = sequel.empty() ? traced : untraced;
  Recording recording{.line = std::max(0, yyjson_get_int(whole["line"])), .text = string_in(whole["text"])};
  if (const int ending = keyword_index(string_in(whole["ending"]), kEndingKeywords); ending >= 0) {
    recording.ending = static_cast<Ending>(ending);
  }
  CallTrace& trace = recording.trace;
  for (Function& function : list_of(traced["functions"], function_of)) trace.functions.push_back(std::move(function));
  trace.values = list_of(traced["values"], [](yyjson_val* value) { return string_in(yyjson_arr_get(value, 0)); });
  recording.shapes = list_of(traced["values"], [](yyjson_val* value) {
    return Shape{yyjson_get_int(yyjson_arr_get(value, 1)), yyjson_get_int(yyjson_arr_get(value, 2))};
  });
  recording.grid = list_of(traced["grid"], yyjson_get_int);
  // A sequel that had to be killed has left nothing.
  const JsonObject& latest = whole["output"] != nullptr ? whole : traced;
  trace.output = string_in(latest["output"]);
  trace.calls_made = yyjson_get_sint(latest["calls"]);
  recording.printed = without_asides(trace.output, list_of(latest["asides"], yyjson_get_int));
  recording.read = yyjson_get_bool(latest["read"]);
  recording.drew = yyjson_get_bool(latest["drew"]);
  recording.results = list_of(whole["results"], [](yyjson_val* result) {
    return Returned{yyjson_get_int(yyjson_arr_get(result, 0)), string_in(yyjson_arr_get(result, 1))};
  });
  recording.returned = string_in(whole["returned"]);
  recording.vertices = list_of(whole["vertices"], string_in);
  recording.arcs = list_of(whole["arcs"], yyjson_get_int);
  const bool unrecorded = !sequel.empty() || recording.ending == Ending::Steps;
  TraceBuilder(recording, events).build(unrecorded);
  if (unrecorded) {
    trace.unrecorded =
        trn("Only the first {n} step was recorded. The program ran on unrecorded.",
            "Only the first {n} steps were recorded. The program ran on unrecorded.", trace.last_step() - 1);
  }
  return recording;
}

}  // namespace tt::trace
