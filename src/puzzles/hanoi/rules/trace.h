// A plan as a timeline of calls, moves and returns. The call stack at any step is one descent.
#pragma once

#include "base/sentence.h"
#include "puzzles/hanoi/rules/plan.h"

namespace tt::hanoi {

enum class Detail { Moves, Calls };
constexpr std::string_view kDetailKeywords = "moves calls";
/// Deeper than any call.
constexpr int kEveryDepth = 255;

/// One making of a call, or one move, and where it falls in the timeline.
struct Frame {
  /// What it is, and where its caller's text has it.
  Part part;
  Count steps_before;
  Count moves_before;
  /// Which of its own parts is under way. It is -1 before the first, and the number of parts once it returns.
  int active = -1;
};

struct CallStack {
  enum class Event {
    /// Step 0. The stack holds the first call, not yet made.
    Start,
    Call,
    Move,
    /// A call too deep to follow was made and returned. It is on top of the stack.
    Block,
    Return,
  };
  Event event = Event::Start;
  /// Outermost first. A call that returns is still on it.
  std::vector<Frame> stack;
  Count moves_done;
};

class Trace {
 public:
  /// Calls deeper than `depth` are one step each. The plan must outlive the trace.
  Trace(const Plan& plan, Detail detail, int depth);

  const Plan& plan() const { return *plan_; }
  Detail detail() const { return detail_; }
  const Count& length() const { return steps_.back(); }
  CallStack at(const Count& step) const;
  /// The first step by which that many moves are done.
  Count step_of_move(const Count& moves) const;

  Frame root() const { return {{plan_->root(), {}, Site::Header}, 0, 0}; }
  const Call& call_of(const Frame& frame) const { return plan_->calls()[frame.part.call]; }
  Frame child(const Frame& frame, int part) const;
  bool is_block(const Call& call) const { return call.depth > depth_; }
  Count last_step(const Frame& frame) const { return frame.steps_before + steps_in(frame.part); }

 private:
  Count steps_in(const Part& part) const { return part.call == kNoCall ? Count(1) : steps_[part.call]; }

  const Plan* plan_;
  Detail detail_;
  int depth_;
  std::vector<Count> steps_;
};

}  // namespace tt::hanoi
