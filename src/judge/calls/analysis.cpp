#include "judge/calls/analysis.h"

#include <map>

#include "base/sentence.h"
#include "judge/program/verdict.h"

namespace tt::calls {
namespace {

using trace::CallId;
using trace::CallTrace;
using trace::Evidence;
using trace::kNoCall;
using trace::ValueId;

/// The function, and then the arguments.
using Signature = std::vector<int>;

/// Empty unless the arguments are known whole. A list may have changed where its text does not show it.
Signature signature_of(const Evidence& evidence, CallId call) {
  Signature signature{evidence.trace.calls[call].function};
  for (const ValueId value : evidence.trace.arguments_of(call)) {
    if (evidence.recording.shapes[value].object != 0 || evidence.trace.values[value].contains("…")) return {};
    signature.push_back(value);
  }
  return signature;
}

/// A repeat has the arguments, the result and the size of an earlier call, and neither prints nor changes anything.
std::vector<CallId> find_repeats(const Evidence& evidence) {
  const CallTrace& trace = evidence.trace;
  const auto has_effects = [&](const trace::Call& call) {
    const auto within = [&](const auto& effects, auto step) {
      const auto next = std::ranges::lower_bound(effects, call.first_step, {}, step);
      return next != effects.end() && (*next).*step <= call.last_step;
    };
    return within(evidence.recording.changes, &trace::Change::step) || within(trace.prints, &trace::Print::step);
  };
  std::vector<CallId> repeats(trace.calls.size(), kNoCall);
  std::map<Signature, CallId> firsts;
  for (CallId id = 1; id < std::ssize(trace.calls); ++id) {
    const trace::Call& call = trace.calls[id];
    Signature signature = signature_of(evidence, id);
    if (signature.size() < 2 || call.result == trace::kNoValue) continue;
    const CallId first = firsts.try_emplace(std::move(signature), id).first->second;
    const trace::Call& earlier = trace.calls[first];
    if (first != id && earlier.result == call.result && earlier.size == call.size && !has_effects(call))
      repeats[id] = first;
  }
  return repeats;
}

std::vector<Growth> find_growth(const Evidence& evidence) {
  const CallTrace& trace = evidence.trace;
  std::map<int, CallId> largest;
  for (CallId id = 1; id < std::ssize(trace.calls); ++id) {
    const trace::Call& call = trace.calls[id];
    const auto arguments = trace.arguments_of(id);
    if (call.function != evidence.recursive_function() || arguments.empty() || call.result == trace::kNoValue) continue;
    const std::string& text = trace.values[arguments[0]];
    std::optional<int> size = evidence.integer(arguments[0]);
    if (evidence.sort_of(arguments[0]) == trace::Sort::Text) {
      if (!text.contains("…")) size = static_cast<int>(text.size()) - 2;
    } else if (!size && evidence.recording.shapes[arguments[0]].size >= 0) {
      size = evidence.recording.shapes[arguments[0]].size;
    }
    if (!size) continue;
    CallId& most = largest.try_emplace(*size, id).first->second;
    if (call.size > trace.calls[most].size) most = id;
  }
  std::vector<Growth> growth;
  growth.reserve(largest.size());
  for (const auto& [size, call] : largest) growth.push_back({size, call});
  return growth;
}

/// The calls that were under way at the end, of the function that the innermost is of.
std::vector<CallId> last_calls(const CallTrace& trace) {
  std::vector<CallId> calls;
  const auto stack = trace.stack_at(std::max(0, trace.last_step() - 1));
  for (const trace::Frame& frame : stack) {
    if (trace.calls[frame.call].function == trace.calls[stack.back().call].function) calls.push_back(frame.call);
  }
  return calls;
}

struct Sign {
  CallId call = kNoCall;
  std::string text;
};

Sign first_repeat(const Evidence& evidence, const std::vector<CallId>& calls) {
  std::map<Signature, CallId> seen;
  for (const CallId call : calls) {
    Signature signature = signature_of(evidence, call);
    if (signature.empty() || seen.try_emplace(std::move(signature), call).second) continue;
    return {call, tr("{call} is called again while it is still running, with the same arguments.",
                     evidence.trace.call_text(call))};
  }
  return {};
}

/// A number that falls in every call, and has gone below zero.
Sign passed_zero(const Evidence& evidence, const std::vector<CallId>& calls) {
  const CallTrace& trace = evidence.trace;
  const Texts& parameters = trace.function_of(calls[0]).parameters;
  for (std::size_t place = 0; place < parameters.size(); ++place) {
    std::vector<int> numbers;
    for (const CallId call : calls) {
      const auto number = evidence.integer(trace.arguments_of(call)[place]);
      if (!number || (!numbers.empty() && *number >= numbers.back())) break;
      numbers.push_back(*number);
    }
    const auto below = std::ranges::find_if(numbers, [](int number) { return number < 0; });
    if (numbers.size() < calls.size() || numbers.end() - below < 2) continue;
    Texts shown;
    for (auto number = below - std::min<std::ptrdiff_t>(below - numbers.begin(), 2); number < below + 2; ++number)
      shown.push_back(cat(*number));
    return {calls[below - numbers.begin()],
            tr("{name} goes {values} and on down. No base case stops it.", parameters[place], join(shown, ", "))};
  }
  return {};
}

void explain_full_stack(const Evidence& evidence, trace::Fault& fault) {
  const std::vector<CallId> calls = last_calls(evidence.trace);
  Sign sign = first_repeat(evidence, calls);
  if (sign.call == kNoCall) sign = passed_zero(evidence, calls);
  if (sign.call == kNoCall) return;
  const trace::Call& call = evidence.trace.calls[sign.call];
  fault = {.kind = trace::Fault::Kind::Endless,
           .line = call.from_line,
           .step = call.first_step,
           .call = sign.call,
           .text = trace::then(sign.text, fault.text)};
}

}  // namespace

Run analyse(const Evidence& evidence, trace::Fault& fault, bool has_cause) {
  if (evidence.recording.ending == trace::Ending::Stack && !has_cause) explain_full_stack(evidence, fault);
  return {.repeats = find_repeats(evidence),
          .growth = find_growth(evidence),
          .depth = std::ranges::max(evidence.trace.calls, {}, &trace::Call::depth).depth};
}

}  // namespace tt::calls
