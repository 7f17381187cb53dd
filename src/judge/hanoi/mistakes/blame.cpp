#include "judge/hanoi/mistakes/blame.h"

#include <algorithm>

#include "base/sentence.h"
#include "judge/program/verdict.h"

namespace tt::hanoi::mistakes {
namespace {

using namespace trace;

constexpr std::size_t kMostCallsAudited = 5000;

class Blamer {
 public:
  Blamer(const Evidence& evidence, const Check& check, const Recursion& recursion, const Roles& roles)
      : evidence_(evidence), trace_(evidence.trace), check_(check), recursion_(recursion), roles_(roles) {}

  Fault describe(const Breach& breach) const {
    const Task task = recursion_.task_of(breach.call, roles_);
    const std::string promise = *task.discs == 0 ? ""
                                                 : trn("This call should move {n} disc from {from} to {to}.",
                                                       "This call should move {n} discs from {from} to {to}.",
                                                       *task.discs, name(task.from), name(task.to));
    return {.line = line_of(breach), .step = breach.step, .call = breach.call, .text = then(promise, deed(breach))};
  }

 private:
  std::string name(int peg) const {
    if (peg < 0 || peg > 2 || roles_.values[peg] == kNoValue) return tr("the third peg");
    const bool named_by_check = evidence_.recording.shapes[roles_.values[peg]].object != 0 || check_.moves.size() > 0;
    return named_by_check ? check_.puzzle.names[roles_.checked[peg]]
                          : std::string(unquoted(trace_.values[roles_.values[peg]]));
  }

  /// Its last two pegs are those of the move, since a number of a disc may come first.
  bool is_asked_for(CallId helper, const Task& move) const {
    std::vector<int> pegs;
    for (const ValueId argument : trace_.arguments_of(helper)) {
      if (const int peg = recursion_.peg_of(argument, roles_); peg >= 0) pegs.push_back(peg);
    }
    return pegs.size() > 1 && pegs.end()[-2] == move.from && pegs.back() == move.to;
  }

  /// A helper that was asked for the right move has itself gone wrong.
  int line_of(const Breach& breach) const {
    const int function = trace_.calls[breach.call].function;
    const bool of_move = breach.kind == Breach::Kind::WrongMove || breach.kind == Breach::Kind::NoMove;
    for (const CallId helper : trace_.children_of(breach.call)) {
      const trace::Call& made = trace_.calls[helper];
      if (!of_move || made.function == function || !is_asked_for(helper, breach.expected)) continue;
      return evidence_.line_at(breach.kind == Breach::Kind::WrongMove ? breach.step : made.last_step);
    }
    return breach.line;
  }

  std::string deed(const Breach& breach) const {
    using enum Breach::Kind;
    const std::string from = name(breach.expected.from);
    const std::string to = name(breach.expected.to);
    switch (breach.kind) {
      case WrongPegs:
      case WrongCount:
        return trn("It needs a call that moves {n} disc from {from} to {to}, but it calls {call}.",
                   "It needs a call that moves {n} discs from {from} to {to}, but it calls {call}.",
                   *breach.expected.discs, from, to, trace_.call_text(trace_.steps[breach.step].call));
      case WrongMove: return tr("The move that it gives is not the one from {from} to {to}.", from, to);
      case NoMove: return tr("It never moves a disc from {from} to {to} itself.", from, to);
      case NeverStops: return tr("This call has no discs left to move, but it goes on.");
      case MoveTooEarly:
      case NoFirstCall:
        return tr("It must first move the smaller discs out of the way, from {from} to {to}.", from, to);
      case NoLastCall: return tr("It never moves the smaller discs back on top, from {from} to {to}.", from, to);
      case Extra: return tr("It does that, and then goes on.");
      case StopsEarly: break;
    }
    return tr("It returns without a call for the smaller discs.");
  }

  const Evidence& evidence_;
  const CallTrace& trace_;
  const Check& check_;
  const Recursion& recursion_;
  const Roles& roles_;
};

}  // namespace

Fault broken_promise(const Evidence& evidence, const Check& check, const Recursion& recursion, const Roles& roles,
                     std::span<const MadeMove> moves) {
  const CallTrace& trace = evidence.trace;
  const std::vector<Breach> breaches = recursion.breaches(roles, kMostCallsAudited);
  if (breaches.empty()) return {};
  // Many calls break their promise on the same line. The first of them to end is the smallest, and the plainest.
  const int first_wrong_step = check.fault && !moves.empty() ? moves.back().step : trace.last_step();
  const Breach* breach = breaches.data();
  for (const Breach& other : breaches) {
    const bool same =
        other.line == breach->line && other.kind == breach->kind && other.step <= trace.calls[breach->call].last_step;
    if (same && other.call > breach->call && other.step <= first_wrong_step) breach = &other;
  }
  return Blamer(evidence, check, recursion, roles).describe(*breach);
}

Fault unfinished_call(const Evidence& evidence, const Check& check, std::span<const MadeMove> moves) {
  const CallTrace& trace = evidence.trace;
  const int count = evidence.roots().size() == 1 ? find_countdown(evidence, evidence.roots()[0]) : -1;
  const auto moves_by = [&](int step) {
    return static_cast<int>(std::ranges::upper_bound(moves, step, {}, &MadeMove::step) - moves.begin());
  };
  for (int step = 0; count >= 0 && step < trace.last_step() && moves_by(step) <= check.moves.size(); ++step) {
    const CallId call = trace.steps[step].call;
    if (trace.steps[step].event != Event::Return || trace.calls[call].function != evidence.recursive_function())
      continue;
    const int discs = evidence.integer(trace.arguments_of(call)[count]).value_or(0);
    if (discs < 1 || discs > check.puzzle.discs()) continue;
    const auto is_named = [&](const Position& position) {
      const auto names_it = [&](ValueId value) {
        return unquoted(trace.values[value]) == check.puzzle.names[position[0]];
      };
      return is_tower(position, discs) && std::ranges::any_of(trace.arguments_of(call), names_it);
    };
    const int done_before = moves_by(trace.calls[call].first_step);
    const Position after = check.moves.position_after(moves_by(step));
    if (moves_by(step) == done_before || !is_named(check.moves.position_after(done_before)) || is_named(after))
      continue;
    return {.line = evidence.line_at(step),
            .step = step,
            .call = call,
            .text = tr("The call {call} ends without taking its discs to a peg that it names.", trace.call_text(call))};
  }
  return {};
}

}  // namespace tt::hanoi::mistakes
