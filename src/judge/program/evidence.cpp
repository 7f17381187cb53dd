#include "judge/program/evidence.h"

#include <algorithm>

#include "base/sentence.h"
#include "judge/program/ending.h"

namespace tt::trace {

Evidence::Evidence(const Recording& given, std::string_view source, Language language, int answer)
    : recording(given),
      trace(given.trace),
      printed(answer == 0),
      lines_(split(source, '\n')),
      tokens_(tokens_of(source, language)) {
  for (int at = 0; printed && at < std::ssize(trace.output); ++at) {
    if (trace.output[at] == '\n' || at + 1 == std::ssize(trace.output)) line_ends_.push_back(at + 1);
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

int Evidence::step_of_answer_line(int line) const {
  if (line < 1 || line > std::ssize(line_ends_)) {
    if (!trace.unrecorded.empty()) return trace.last_step();
    if (printed && trace.prints.size() > 1) return trace.prints[trace.prints.size() - 2].step;
    int step = trace.last_step() - 1;
    while (trace.steps[step].call != kMain) --step;
    return step;
  }
  return std::ranges::lower_bound(trace.prints, line_ends_[line - 1], {}, &Print::bytes)->step;
}

int Evidence::previous_line_step(int step) const {
  const Step from = trace.steps[step];
  while (--step > trace.calls[from.call].first_step) {
    if (trace.steps[step].call == from.call && trace.steps[step].line != from.line) return step;
  }
  return 0;
}

int Evidence::recursive_function() const {
  std::vector<int> counts(trace.functions.size());
  for (const Call& call : std::span(trace.calls).subspan(1)) {
    // It may call itself through a helper or a callback.
    CallId caller = call.parent;
    for (int left = 2; left > 0 && caller != kMain && trace.calls[caller].function != call.function; --left) {
      caller = trace.calls[caller].parent;
    }
    if (trace.calls[caller].function == call.function) ++counts[call.function];
  }
  if (const auto most = std::ranges::max_element(counts); *most > 0) return static_cast<int>(most - counts.begin());
  for (const Call& call : std::span(trace.calls).subspan(1, std::min<std::size_t>(trace.calls.size() - 1, 100))) {
    const Function& function = trace.functions[call.function];
    const auto names_it = [&](const Token& token) {
      return token.line > function.first_line && token.line <= function.last_line && token.text == function.name;
    };
    if (std::ranges::any_of(tokens_, names_it)) return call.function;
  }
  return 0;
}

std::vector<CallId> Evidence::enclosing_calls(int function) const {
  std::vector<CallId> enclosing(trace.calls.size(), kNoCall);
  for (CallId call = 1; call < std::ssize(trace.calls); ++call) {
    enclosing[call] = trace.calls[call].function == function ? call : enclosing[trace.calls[call].parent];
  }
  return enclosing;
}

Tokens Evidence::tokens_on(int line) const { return std::ranges::equal_range(tokens_, line, {}, &Token::line); }

bool Evidence::is_test(int line) const {
  return std::ranges::any_of(tokens_on(line),
                             [](const Token& token) { return keyword_index(token.text, "if elif while ?") >= 0; });
}

int Evidence::next_line(int line) const {
  const auto next = std::ranges::find_if(
      tokens_, [&](const Token& token) { return token.line > line && token.kind != Token::Kind::Sign; });
  return next == tokens_.end() ? line : next->line;
}

int Evidence::indentation(int line) const {
  if (line < 1 || line > std::ssize(lines_)) return 0;
  return static_cast<int>(std::min(lines_[line - 1].find_first_not_of(" \t"), lines_[line - 1].size()));
}

int Evidence::end_of_block(int line) const {
  const int depth = indentation(line);
  for (int next = next_line(line); next != line && indentation(next) >= depth; next = next_line(line)) line = next;
  return line;
}

int Evidence::assignment_of(std::string_view name, int line, CallId call) const {
  const Function& function = trace.function_of(call);
  int local = 0;
  int other = 0;
  for (const Token& token : tokens_) {
    if (token.text != name) continue;
    const Tokens on_line = tokens_on(token.line);
    // Only names and what parts or declares them may stand before the sign: `x, y = …`, `const [x, y] = …`.
    const auto sign = std::ranges::find_if(on_line, [](const Token& one) {
      return one.kind != Token::Kind::Name && keyword_index(one.text, ", [ ]") < 0;
    });
    const bool assigns = sign != on_line.end() && &*sign > &token && keyword_index(sign->text, "= += -=") >= 0;
    const bool is_index =
        mentions({on_line.begin(), sign}, "[") && keyword_index(on_line[0].text, "const let var [") < 0;
    if (!assigns || is_index) continue;
    if (token.line <= line && token.line >= function.first_line) local = token.line;
    if (other == 0) other = token.line;
  }
  return local > 0 || std::ranges::count(function.parameters, name) > 0 ? local : other;
}

Fault Evidence::missing_return(int failed_line) const {
  const Step last = trace.steps[trace.last_step() - 1];
  const bool about_nothing = recording.text.contains("NoneType") || recording.text.contains("undefined");
  if (!about_nothing || last.event != Event::Return || !is_false(trace.calls[last.call].result)) return {};
  if (mentions(tokens_on(last.line), "return")) return {};
  return {.line = static_cast<int>(last.line),
          .step = trace.last_step() - 1,
          .call = last.call,
          .text = tr("This call ends without returning anything, but line {line} uses its result.", failed_line)};
}

Fault Evidence::odd_argument() const {
  Fault fault;
  for (CallId call = trace.steps.back().call; call != kMain; call = trace.calls[call].parent) {
    const auto first =
        std::ranges::find(trace.calls, trace.calls[call].function, &Call::function) - trace.calls.begin();
    const std::span<const ValueId> usual = trace.arguments_of(static_cast<CallId>(first));
    const std::span<const ValueId> given = trace.arguments_of(call);
    for (std::size_t place = 0; place < given.size(); ++place) {
      if (sort_of(given[place]) == sort_of(usual[place]) || sort_of(usual[place]) == Sort::Other) continue;
      fault = {.line = trace.calls[call].from_line,
               .step = trace.calls[call].first_step,
               .call = call,
               .text = tr("Line {line} passes {value} as {parameter}, where the first call has {usual}.",
                          trace.calls[call].from_line, trace.values[given[place]],
                          trace.function_of(call).parameters[place], trace.values[usual[place]])};
    }
  }
  return fault;
}

Fault Evidence::fault_of_run() const {
  Fault fault = fault_of_ending(recording);
  const bool of_type =
      keyword_index(recording.text.substr(0, recording.text.find(':')), "TypeError AttributeError KeyError") >= 0;
  if (recording.ending != Ending::Error || !of_type || !trace.unrecorded.empty()) return fault;
  const Fault cause = odd_argument();
  return explained(fault, cause.text.empty() ? missing_return(fault.line) : cause);
}

Fault Evidence::no_answer(const std::string& refusal) const {
  const int step = step_of_answer_line(0);
  Fault fault{.kind = Fault::Kind::NoOutput, .line = std::max(1, line_at(step)), .step = trace.last_step()};
  // The last to end is likely to be the one that uses the others.
  const auto named = std::ranges::max_element(trace.functions, {},
                                              [](const Function& one) { return one.name.empty() ? 0 : one.last_line; });
  if (!printed) {
    fault.text =
        tr("The program prints nothing, and what it returns is no answer: {value}.", in_quotes(recording.answers[1]));
  } else if (!trim(recording.answers[0]).empty() && !refusal.empty()) {
    fault.text = refusal;
  } else if (trace.calls.size() == 1 && !named->name.empty()) {
    fault.line = end_of_block(next_line(0));
    fault.text = tr("The program defines {function}, but never calls it. Add a call at the end.", named->name);
  } else {
    fault.text = tr("The program prints no moves, and returns none.");
  }
  return fault;
}

Fault explained(Fault ending, const Fault& cause) {
  if (cause.text.empty()) return ending;
  Fault fault = cause;
  fault.kind = ending ? ending.kind : Fault::Kind::Wrong;
  if (ending.kind == Fault::Kind::Error || ending.kind == Fault::Kind::Endless) fault.text += " " + ending.text;
  return fault;
}

}  // namespace tt::trace
