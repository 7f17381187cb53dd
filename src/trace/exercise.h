// What a figure asks the page about an exercise (web/run/errand.ts).
#pragma once

#include "base/request.h"
#include "base/wire.h"

namespace tt::trace {

/// `Longer` and `Loops` are right answers that miss `shortest` or `recursive`.
enum class CaseResult { Right, Wrong, Undecided, Longer, Loops };
constexpr std::string_view kCaseResultKeywords = "right wrong undecided longer loops";

struct Task {
  std::string puzzle;
  /// By Language, as in FetchExample.
  Texts starters;
  /// For each case: its name, the call that is made or nothing, and its question as a link.
  Texts names;
  Texts calls;
  Texts questions;
};
inline void transfer(Wire& wire, Task& task) {
  wire(task.puzzle, task.starters, task.names, task.calls, task.questions);
}

struct ReadExercise {
  static constexpr RequestName kName = "readExercise";
  using In = std::string;
  using Out = Task;
};

/// Runs the program on every case. The settings are `exercise`, `language` and `code`.
struct MarkExercise {
  static constexpr RequestName kName = "markExercise";
  using In = Settings;
  /// A keyword of CaseResult for each case.
  using Out = Texts;
};

}  // namespace tt::trace
