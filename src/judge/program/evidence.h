// A recording beside its program's text, and the questions that finding a mistake asks of them in any puzzle.
#pragma once

#include "judge/program/recording.h"
#include "trace/fault.h"
#include "trace/source.h"

namespace tt::trace {

enum class Sort { Number, Text, Object, Other };

class Evidence {
 public:
  /// Both must outlive it. `answer` is the index of the recording's answer that was checked.
  Evidence(const Recording& given, std::string_view source, Language language, int answer);

  const Recording& recording;
  const CallTrace& trace;
  /// The answer was printed, and not returned.
  const bool printed;

  std::optional<int> integer(ValueId value) const;
  /// Those in its text: two for `(3, -1)` and for `'3,1'`.
  std::vector<int> integers(ValueId value) const;
  Sort sort_of(ValueId value) const;
  /// None, false, an empty list and their like.
  bool is_false(ValueId value) const;

  int line_at(int step) const { return static_cast<int>(trace.steps[step].line); }
  /// The step that completes this line of the answer, from 1. For 0, or an answer that was returned, the last that ran.
  int step_of_answer_line(int line) const;
  /// The latest step before this one that ran another line of the same call, or 0.
  int previous_line_step(int step) const;
  /// The function that calls itself most often, else one whose text names itself; or 0.
  int recursive_function() const;
  /// For each call, the nearest call of that function on its stack, itself included; or none.
  std::vector<CallId> enclosing_calls(int function) const;

  Tokens tokens() const { return tokens_; }
  Tokens tokens_on(int line) const;
  /// It has an `if`, a `while` or their like.
  bool is_test(int line) const;
  /// The next line with a statement on it, or the line itself if there is none.
  int next_line(int line) const;
  /// The last line of the block that a line is in, going by indentation.
  int end_of_block(int line) const;
  int indentation(int line) const;
  /// The line that last gives this name a value before `line` runs in `call`; or 0, as for a parameter.
  int assignment_of(std::string_view name, int line, CallId call) const;

  /// The fault of a run that failed, moved to the line that caused it where that is plain.
  Fault fault_of_run() const;
  /// For a program that ran to its end and gave no answer. `refusal` is what the checker said of its output.
  Fault no_answer(const std::string& refusal) const;

 private:
  /// A function that falls off its end gives its caller nothing to work with.
  Fault missing_return(int failed_line) const;
  /// The outermost call on the last stack that is given another sort of value than its function's first call was.
  Fault odd_argument() const;

  std::vector<std::string_view> lines_;
  std::vector<Token> tokens_;
  /// Where each line of the output ends.
  std::vector<int> line_ends_;
};

/// Joins what was found in the trace to how the run ended. Either may be none.
Fault explained(Fault ending, const Fault& cause);

}  // namespace tt::trace
