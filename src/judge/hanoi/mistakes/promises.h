// Algorithmic debugging. A call promises to move so many discs from one peg to another. If the calls that it makes are
// taken at their word and it still breaks its promise, then the mistake is in its own lines.
#pragma once

#include <array>

#include "judge/hanoi/mistakes/made_moves.h"

namespace tt::hanoi::mistakes {

/// Which parameter is which.
struct Roles {
  int count = 0;
  /// The source, the target and the spare peg, which is -1 if the program works it out.
  std::array<int, 3> pegs{};
  /// Two of those parameters that every call passes in the other order, or else the same one twice.
  std::array<int, 2> crossed{};
  /// What to add to the count, which is 1 where discs are numbered from 0.
  int offset = 0;
  /// The first call's source, target and spare peg: as the program's values, and as the check's pegs.
  std::array<trace::ValueId, 3> values{};
  std::array<Peg, 3> checked{};
};

/// Here a peg is an index into `Roles::values`, or -1 if it is none of them.
struct Task {
  std::optional<int> discs;
  int from = -1;
  int to = -1;
  int spare = -1;

  bool operator==(const Task& other) const = default;
};

struct Breach {
  enum class Kind {
    WrongPegs,
    WrongCount,
    WrongMove,
    NoMove,
    NoFirstCall,
    NoLastCall,
    MoveTooEarly,
    Extra,
    StopsEarly,
    NeverStops
  };
  Kind kind;
  trace::CallId call = trace::kNoCall;
  int step = 0;
  /// In the call's own function.
  int line = 0;
  Task expected;
  Task found;
  /// Of a wrong move, its index; else -1.
  int move = -1;
};

/// The calls of a recursion, each with what it does in turn.
class Recursion {
 public:
  Recursion(const trace::Evidence& evidence, const Check& check, std::span<const trace::CallId> enclosing,
            std::span<const MadeMove> moves);

  /// In the order in which they began.
  const std::vector<trace::CallId>& calls() const { return calls_; }
  int peg_of(trace::ValueId given, const Roles& roles) const;
  /// What the call takes its task to be; or with `as_meant`, what its caller does.
  Task task_of(trace::CallId call, const Roles& roles, bool as_meant = false) const;
  /// Among so many of the first calls. Below a call that makes no sense, none is looked for.
  std::vector<Breach> breaches(const Roles& roles, std::size_t most_calls) const;

 private:
  /// A call, or else a move.
  struct Part {
    trace::CallId call = trace::kNoCall;
    int move = -1;
    int step = 0;
    int line = 0;
  };
  class Audit;

  const trace::Evidence& evidence_;
  const Check& check_;
  std::vector<trace::CallId> calls_;
  std::vector<std::vector<Part>> parts_;
  /// For each call: it prints, yields or collects something, which may be a move that was not read.
  std::vector<bool> busy_;
  /// The step up to which every move is known.
  int horizon_ = 0;
};

/// The roles that explain the calls and moves with the fewest wrong lines, if there are any that explain most of them.
std::optional<Roles> learn_roles(const trace::Evidence& evidence, const Check& check, const Recursion& recursion);

/// The parameter that this call counts down in the calls that it makes of itself, or -1.
int find_countdown(const trace::Evidence& evidence, trace::CallId call);

/// The line of `call` that is running at a step, which may be in one of its helpers.
int line_within(const trace::CallTrace& trace, trace::CallId call, int step);
/// A string's text without its quotation marks.
std::string_view unquoted(std::string_view text);

}  // namespace tt::hanoi::mistakes
