// What is wrong with a reader's program.
#pragma once

#include "trace/call_trace.h"

namespace tt::trace {

struct Fault {
  enum class Kind : std::uint8_t {
    None,
    Syntax,
    /// It threw.
    Error,
    /// It ran out of time, stack or memory, or printed without end.
    Endless,
    NoOutput,
    Wrong,
    /// It needs a module, a window, a file, other input or Python 2.
    Needs,
  };
  Kind kind = Kind::None;
  /// It does not show that the program is wrong, and has no line.
  bool undecided = false;
  /// Other input may let it go on.
  bool wants_input = false;
  /// The line to mark, from 1. It need not be the line of `step`. It is 0 if the engine had to be killed.
  int line = 0;
  /// The step at which to stop.
  int step = 0;
  /// The call that the text speaks of, if it speaks of one.
  CallId call = kNoCall;
  std::string text;

  bool is_mistake() const { return kind != Kind::None && !undecided; }
  explicit operator bool() const { return kind != Kind::None; }
};
inline constexpr std::string_view kFaultKeywords = "none syntax error endless no-output wrong needs";

inline void transfer(Wire& wire, Fault& fault) {
  wire(fault.kind, fault.undecided, fault.wants_input, fault.line, fault.step, fault.call, fault.text);
}

}  // namespace tt::trace
