#include "judge/hanoi/mistakes/blame.h"

#include <algorithm>

#include "base/sentence.h"

namespace tt::hanoi::mistakes {
namespace {

using namespace trace;
using Kind = Breach::Kind;

constexpr std::size_t kMostCallsAudited = 5000;

struct Cause {
  int line = 0;
  std::string text;
};

class Blamer {
 public:
  Blamer(const Evidence& evidence, const Check& check, const Recursion& recursion, const Roles& roles,
         std::span<const MadeMove> moves)
      : evidence_(evidence),
        trace_(evidence.trace),
        check_(check),
        recursion_(recursion),
        roles_(roles),
        moves_(moves),
        root_(recursion.calls()[0]),
        function_(trace_.function_of(root_)),
        breaches_(recursion.breaches(roles, kMostCallsAudited)) {}

  Fault run() const {
    if (Fault fault = blame_first_call(); !fault.text.empty()) return fault;
    if (breaches_.empty()) return blame_failed_move();
    // Many calls break their promise on the same line. The first of them to end is the smallest, and the plainest.
    const Breach* breach = breaches_.data();
    for (const Breach& other : breaches_) {
      const bool same = other.line == breach->line && other.kind == breach->kind &&
                        other.step <= trace_.calls[breach->call].last_step;
      if (same && other.call > breach->call && other.step <= first_wrong_step()) breach = &other;
    }
    const Cause cause = cause_of(*breach);
    const std::string promise = promise_of(*breach);
    return {.line = cause.line,
            .step = breach->step,
            .call = breach->call,
            .text = promise.empty() ? cause.text : cat(promise, ' ', cause.text)};
  }

 private:
  int first_wrong_step() const { return check_.fault ? moves_.back().step : trace_.last_step(); }

  std::string name(int peg) const {
    if (peg < 0 || peg > 2 || roles_.values[peg] == kNoValue) return "?";
    const bool named_by_check = evidence_.recording.shapes[roles_.values[peg]].object != 0 || check_.moves.size() > 0;
    return named_by_check ? check_.puzzle.names[roles_.checked[peg]]
                          : std::string(unquoted(trace_.values[roles_.values[peg]]));
  }

  /// Where the first call's count was written down, which may be several callers up.
  int line_of_count() const {
    const ValueId count = trace_.arguments_of(root_)[roles_.count];
    CallId call = root_;
    while (std::ranges::count(trace_.arguments_of(trace_.calls[call].parent), count) > 0)
      call = trace_.calls[call].parent;
    const trace::Call& made = trace_.calls[call];
    const Tokens tokens = evidence_.tokens_on(made.from_line);
    if (mentions(tokens, trace_.values[count]) || mentions(tokens, "-") || mentions(tokens, "+")) return made.from_line;
    for (const Token& token : tokens) {
      const int line =
          token.kind == Token::Kind::Name ? evidence_.assignment_of(token.text, made.from_line, made.parent) : 0;
      if (line > 0 && mentions(evidence_.tokens_on(line), trace_.values[count])) return line;
    }
    return made.from_line;
  }

  Fault blame_first_call() const {
    const Puzzle& puzzle = check_.puzzle;
    const Task task = recursion_.task_of(root_, roles_);
    Fault fault{.line = trace_.calls[root_].from_line, .step = trace_.calls[root_].first_step, .call = root_};
    const bool has_moves = check_.moves.size() > 0 || check_.refused;
    const bool wrong_from = !check_.assumed.has("from") && puzzle.discs() > 0 && roles_.checked[0] != puzzle.start[0];
    const bool wrong_to = !check_.assumed.has("to") && puzzle.discs() > 0 && roles_.checked[1] != puzzle.goal[0];
    if (roles_.crossed[0] != roles_.crossed[1]) {
      fault.line = function_.first_line;
      fault.text =
          tr("The calls pass {one} and {other} in one order, but line {line} takes them in the other. Are the "
             "parameters swapped?",
             function_.parameters[roles_.crossed[0]], function_.parameters[roles_.crossed[1]], fault.line);
    } else if (task.to != 1 || task.spare != 2) {
      fault.text = tr("The first call needs three different pegs, but it is {call}.", trace_.call_text(root_));
    } else if (task.discs != puzzle.discs() && !check_.assumed.has("discs")) {
      fault.line = line_of_count();
      fault.text =
          trn("The puzzle has {n} disc, but the first call asks to move {count}.",
              "The puzzle has {n} discs, but the first call asks to move {count}.", puzzle.discs(), cat(*task.discs));
    } else if (breaches_.empty() && has_moves && (wrong_from || wrong_to)) {
      fault.text =
          tr("The discs should go from {from} to {to}, but the first call moves them from {its_from} to {its_to}.",
             puzzle.names[puzzle.start[0]], puzzle.names[puzzle.goal[0]], name(0), name(1));
    }
    return fault;
  }

  /// The program fails in a helper that was asked for the wrong move.
  Fault blame_failed_move() const {
    const CallId helper = trace_.steps.back().call;
    const CallId call = trace_.calls[helper].parent;
    const int function = trace_.calls[root_].function;
    if (helper == kMain || trace_.calls[helper].function == function || trace_.calls[call].function != function)
      return {};
    const Task task = recursion_.task_of(call, roles_);
    const std::vector<int> pegs = pegs_given_to(helper);
    if (pegs.empty() || pegs == std::vector{task.from, task.to}) return {};
    const int line = trace_.calls[helper].from_line;
    return {.line = line,
            .step = trace_.calls[helper].first_step,
            .call = call,
            .text = tr("Line {line} should give the move from {from} to {to}, but it is {call}.", line, name(task.from),
                       name(task.to), trace_.call_text(helper))};
  }

  /// The last two, since a number of a disc may come first.
  std::vector<int> pegs_given_to(CallId helper) const {
    std::vector<int> pegs;
    for (const ValueId argument : trace_.arguments_of(helper)) {
      if (const int peg = recursion_.peg_of(argument, roles_); peg >= 0) pegs.push_back(peg);
    }
    if (pegs.size() > 2) pegs.erase(pegs.begin(), pegs.end() - 2);
    return pegs;
  }

  /// The peg that all the discs of a call are on once it has returned, if its moves are legal and there is one.
  std::optional<Peg> outcome_of(CallId call, int discs) const {
    const trace::Call& made = trace_.calls[call];
    const auto done = std::ranges::upper_bound(moves_, made.last_step, {}, &MadeMove::step) - moves_.begin();
    if (made.result == kNoValue || done == 0 || done > check_.moves.size() || discs > check_.puzzle.discs())
      return std::nullopt;
    const Position position = check_.moves.position_after(static_cast<int>(done));
    return is_tower(position, discs) ? std::optional(position[0]) : std::nullopt;
  }

  std::string promise_of(const Breach& breach) const {
    const Task task = recursion_.task_of(breach.call, roles_);
    if (task.discs == 0 || printed_wrongly(breach)) return {};
    const auto outcome = outcome_of(breach.call, *task.discs);
    if (outcome && outcome != roles_.checked[task.to] && outcome != roles_.checked[task.from]) {
      return trn("This call should move {n} disc from {from} to {to}, but it ended on {peg}.",
                 "This call should move {n} discs from {from} to {to}, but they ended on {peg}.", *task.discs,
                 name(task.from), name(task.to), check_.puzzle.names[*outcome]);
    }
    return trn("This call should move {n} disc from {from} to {to}.",
               "This call should move {n} discs from {from} to {to}.", *task.discs, name(task.from), name(task.to));
  }

  /// The recursion hands on the right move, and what prints it gets it wrong.
  bool printed_wrongly(const Breach& breach) const {
    if (breach.kind != Kind::WrongMove || !evidence_.printed || moves_[breach.move].carrier == kNoValue) return false;
    std::string text = trace_.values[moves_[breach.move].carrier];
    std::ranges::replace_if(text, [](char c) { return c > 0 && !is_letter(c) && !is_digit(c); }, ' ');
    std::vector<int> pegs;
    for (const std::string_view word : words(text)) {
      for (int peg = 0; peg < 3; ++peg) {
        if (roles_.values[peg] != kNoValue && word == unquoted(trace_.values[roles_.values[peg]])) pegs.push_back(peg);
      }
    }
    return pegs == std::vector{breach.expected.from, breach.expected.to};
  }

  /// A helper that was given the right pegs is itself to blame.
  int line_of_move(const Breach& breach) const {
    if (printed_wrongly(breach)) return evidence_.line_at(printing_step(evidence_, check_, breach.move));
    const CallId helper = trace_.steps[breach.step].call;
    if (trace_.calls[helper].function == trace_.calls[breach.call].function) return breach.line;
    return pegs_given_to(helper) == std::vector{breach.expected.from, breach.expected.to}
               ? evidence_.line_at(breach.step)
               : breach.line;
  }

  /// The function's first test, or 0.
  int base_line() const {
    for (const Token& token : evidence_.tokens()) {
      if (token.line < function_.first_line || token.line > function_.last_line) continue;
      if (keyword_index(token.text, "if while ? == === != !== < <= >=") >= 0 ||
          (token.text == ">" && token.line > function_.first_line))
        return token.line;
    }
    return 0;
  }

  /// The call ran the lines under its first test, and then went on past them.
  bool falls_through(CallId call, int step) const {
    const int first = evidence_.next_line(base_line());
    const bool guards = base_line() > 0 && evidence_.indentation(first) > evidence_.indentation(base_line());
    if (!guards || line_within(trace_, call, step) <= evidence_.end_of_block(first)) return false;
    return std::ranges::any_of(
        std::span(trace_.steps).first(step).subspan(trace_.calls[call].first_step),
        [&](const Step& one) { return one.call == call && static_cast<int>(one.line) == first; });
  }

  /// The line after the last one that ran before this step, which is where what is missing belongs.
  int gap_before(const Breach& breach) const {
    const bool at_end = breach.step == trace_.calls[breach.call].last_step;
    if (at_end && !mentions(evidence_.tokens_on(breach.line), "return")) return breach.line;
    int step = breach.step;
    while (step > 0 && (trace_.steps[step].call != breach.call || evidence_.line_at(step) != breach.line)) --step;
    const int previous = evidence_.line_at(evidence_.previous_line_step(step));
    return previous > 0 && mentions(evidence_.tokens_on(previous), "pass") ? previous : breach.line;
  }

  /// The step at which a call prints something that was not read as a move, or 0.
  int unread_print(CallId call) const {
    for (const Print& print : trace_.prints) {
      CallId owner = trace_.steps[print.step].call;
      while (owner > call && trace_.calls[owner].function != trace_.calls[call].function)
        owner = trace_.calls[owner].parent;
      if (owner == call) return print.step;
    }
    return 0;
  }

  Cause missing_move(const Breach& breach) const {
    const std::string from = name(breach.expected.from);
    const std::string to = name(breach.expected.to);
    if (const int step = unread_print(breach.call); step > 0) {
      const int line =
          line_of_move({Kind::NoMove, breach.call, step, line_within(trace_, breach.call, step), breach.expected});
      return {line, tr("What line {line} prints is not the move from {from} to {to}.", line, from, to)};
    }
    for (const CallId helper : trace_.children_of(breach.call)) {
      const bool asked = pegs_given_to(helper) == std::vector{breach.expected.from, breach.expected.to};
      if (!asked || trace_.calls[helper].function == trace_.calls[root_].function) continue;
      return {evidence_.line_at(trace_.calls[helper].last_step),
              tr("{call} should give that move, but it gives none.", trace_.call_text(helper))};
    }
    // Where the calls for more discs do make their moves, the move is there and one disc never gets to it.
    const bool skipped = trace_.children_of(breach.call).empty() && base_line() > 0 &&
                         !mentions(evidence_.tokens_on(gap_before(breach)), "pass");
    if (skipped) return {base_line(), tr("The test on line {line} ends it before it has moved its disc.", base_line())};
    return {gap_before(breach), tr("It never moves a disc from {from} to {to} itself.", from, to)};
  }

  /// Both calls are wrong, so the likelier mistake is in what they share: a variable, or the order of the parameters.
  int line_shared_by_calls(const Breach& breach) const {
    const auto other = std::ranges::find_if(
        breaches_, [&](const Breach& one) { return one.kind == Kind::WrongPegs && one.line != breach.line; });
    if (other == breaches_.end()) return 0;
    for (const Token& token : evidence_.tokens_on(breach.line)) {
      const int line =
          token.kind == Token::Kind::Name ? evidence_.assignment_of(token.text, breach.line, breach.call) : 0;
      if (line > function_.first_line && line < breach.line && mentions(evidence_.tokens_on(other->line), token.text))
        return line;
    }
    return 0;
  }

  Cause wrong_pegs(const Breach& breach) const {
    const Task& expected = breach.expected;
    const Task& found = breach.found;
    const int shared = line_shared_by_calls(breach);
    if (shared > 0) return {shared, tr("Both of its calls get a wrong peg from line {line}.", shared)};
    const CallId child = trace_.steps[breach.step].call;
    if (std::min(found.from, found.to) < 0 || (found.from == expected.from && found.to == expected.to)) {
      return {
          breach.line,
          tr("Line {line} should go from {from} to {to} with {spare} to spare, but it is {call}. Check the arguments.",
             breach.line, name(expected.from), name(expected.to), name(expected.spare), trace_.call_text(child))};
    }
    return {breach.line, trn("Line {line} should move {n} disc from {from} to {to}, but it moves it from {its_from} to "
                             "{its_to}. Are the arguments swapped?",
                             "Line {line} should move {n} discs from {from} to {to}, but it moves them from {its_from} "
                             "to {its_to}. Are the arguments swapped?",
                             *expected.discs, breach.line, name(expected.from), name(expected.to), name(found.from),
                             name(found.to))};
  }

  Cause wrong_count(const Breach& breach) const {
    const std::string call = trace_.call_text(trace_.steps[breach.step].call);
    if (breach.found.discs >= recursion_.task_of(breach.call, roles_).discs) {
      return {breach.line,
              tr("The count does not shrink: line {line} calls {call}, so the calls never reach a base case.",
                 breach.line, call)};
    }
    return {breach.line,
            trn("Line {line} should move {n} disc, but it calls {call}.",
                "Line {line} should move {n} discs, but it calls {call}.", *breach.expected.discs, breach.line, call)};
  }

  Cause never_stops() const {
    const int base = base_line();
    if (base == 0) {
      return {evidence_.next_line(function_.first_line),
              tr("There is no base case: with no discs left to move, {function} still goes on.", function_.name)};
    }
    return {base,
            tr("With no discs left to move, the base case on line {line} should end this call, but it goes on.", base)};
  }

  Cause cause_of(const Breach& breach) const {
    const Task& expected = breach.expected;
    const std::string from = name(expected.from);
    const std::string to = name(expected.to);
    const int base = base_line() > 0 ? base_line() : breach.line;
    const int discs = *recursion_.task_of(breach.call, roles_).discs;
    const CallId caller = trace_.calls[breach.call].parent;
    const bool in_caller = breach.kind == Kind::NeverStops && caller >= root_ && falls_through(caller, breach.step);
    if (in_caller || falls_through(breach.call, breach.step)) {
      if (discs > 1) return stops_early();
      return {evidence_.end_of_block(evidence_.next_line(base)),
              tr("The base case on line {line} is reached, but then the call goes on. It needs to return.", base)};
    }
    switch (breach.kind) {
      case Kind::WrongPegs: return wrong_pegs(breach);
      case Kind::WrongCount: return wrong_count(breach);
      case Kind::NoMove: return missing_move(breach);
      case Kind::NeverStops: return never_stops();
      case Kind::WrongMove: {
        const int line = line_of_move(breach);
        if (breach.found.from < 0)
          return {line, tr("Line {line} should give the move from {from} to {to}.", line, from, to)};
        return {line, tr("Line {line} gives the wrong pegs: the move should be from {from} to {to}, not from "
                         "{its_from} to {its_to}.",
                         line, from, to, name(breach.found.from), name(breach.found.to))};
      }
      case Kind::MoveTooEarly:
      case Kind::NoFirstCall:
        return {gap_before(breach),
                tr("It must first move the smaller discs out of the way, from {from} to {to}.", from, to)};
      case Kind::NoLastCall:
        return {gap_before(breach), tr("It never moves the smaller discs back on top, from {from} to {to}.", from, to)};
      case Kind::Extra: return {breach.line, tr("That is done before line {line}, which does more.", breach.line)};
      case Kind::StopsEarly: break;
    }
    return stops_early();
  }

  Cause stops_early() const {
    const int line = base_line() > 0 ? base_line() : function_.first_line;
    return {line, tr("The test on line {line} takes it for a base case, though it has more than one disc.", line)};
  }

  const Evidence& evidence_;
  const CallTrace& trace_;
  const Check& check_;
  const Recursion& recursion_;
  const Roles& roles_;
  std::span<const MadeMove> moves_;
  CallId root_;
  const Function& function_;
  std::vector<Breach> breaches_;
};

}  // namespace

Fault blame(const Evidence& evidence, const Check& check, const Recursion& recursion, const Roles& roles,
            std::span<const MadeMove> moves) {
  return Blamer(evidence, check, recursion, roles, moves).run();
}

}  // namespace tt::hanoi::mistakes
