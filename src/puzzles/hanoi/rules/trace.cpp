#include "puzzles/hanoi/rules/trace.h"

#include "base/sentence.h"

namespace tt::hanoi {

Trace::Trace(const Plan& plan, Detail detail, int depth) : plan_(&plan), detail_(detail), depth_(depth) {
  for (const Call& call : plan.calls()) {
    Count steps = detail == Detail::Calls ? 2 : 0;
    for (int i = 0; i < call.part_count; ++i) steps += steps_in(call.parts[i]);
    steps_.push_back(is_block(call) && steps != 0 ? 1 : steps);
  }
}

Frame Trace::child(const Frame& frame, int part) const {
  const Call& call = call_of(frame);
  Frame inner{call.parts[part], frame.steps_before + (detail_ == Detail::Calls ? 1 : 0), frame.moves_before};
  for (int i = 0; i < part; ++i) {
    inner.steps_before += steps_in(call.parts[i]);
    inner.moves_before += plan_->moves_in(call.parts[i]);
  }
  return inner;
}

CallStack Trace::at(const Count& step) const {
  using Event = CallStack::Event;
  CallStack moment{Event::Start, {root()}, 0};
  while (step != 0) {
    Frame& frame = moment.stack.back();
    const Call& call = call_of(frame);
    if (is_block(call) || (detail_ == Detail::Calls && step == last_step(frame))) {
      frame.active = call.part_count;
      moment.event = is_block(call) ? Event::Block : Event::Return;
      moment.moves_done = frame.moves_before + call.moves;
      break;
    }
    if (detail_ == Detail::Calls && step == frame.steps_before + 1) {
      moment.event = Event::Call;
      moment.moves_done = frame.moves_before;
      break;
    }
    Frame inner = child(frame, ++frame.active);
    while (last_step(inner) < step) inner = child(frame, ++frame.active);
    if (inner.part.call == kNoCall) {
      moment.event = Event::Move;
      moment.moves_done = inner.moves_before + 1;
      break;
    }
    moment.stack.push_back(inner);
  }
  return moment;
}

Count Trace::step_of_move(const Count& moves) const {
  if (moves == 0) return 0;
  Frame frame = root();
  while (frame.part.call != kNoCall && !is_block(call_of(frame))) {
    Frame inner = child(frame, 0);
    for (int part = 1; inner.moves_before + plan_->moves_in(inner.part) < moves; ++part) inner = child(frame, part);
    frame = inner;
  }
  return last_step(frame);
}

}  // namespace tt::hanoi
