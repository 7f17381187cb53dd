#include "judge/hanoi/mistakes/promises.h"

#include <algorithm>

namespace tt::hanoi::mistakes {

using namespace trace;

namespace {

Task first_half(const Task& task) { return {*task.discs - 1, task.from, task.spare, task.to}; }
Task middle(const Task& task) { return {1, task.from, task.to, task.spare}; }
Task last_half(const Task& task) { return {*task.discs - 1, task.spare, task.to, task.from}; }

bool makes_sense(const Task& task) {
  return task.discs && *task.discs >= 0 && *task.discs <= kMostDiscs &&
         std::min({task.from, task.to, task.spare}) >= 0 && task.from + task.to + task.spare == 3 &&
         task.from != task.to;
}

}  // namespace

/// Holds one call to its promise.
class Recursion::Audit {
 public:
  Audit(const Recursion& recursion, const Roles& roles, CallId call, std::vector<Breach>& breaches)
      : recursion_(recursion),
        roles_(roles),
        id_(call),
        call_(recursion.evidence_.trace.calls[call]),
        task_(recursion.task_of(call, roles)),
        parts_(recursion.parts_[call]),
        child_count_(static_cast<int>(std::ranges::count(parts_, -1, &Part::move))),
        breaches_(breaches) {}

  void run() {
    if (*task_.discs == 0) {
      if (!parts_.empty()) report(Breach::Kind::NeverStops, parts_[0]);
    } else if (returned() && is_shortest_way()) {
      return;
    } else if (child_count_ > 0) {
      follow_three_parts();
    } else {
      follow_base_case();
    }
  }

 private:
  bool returned() const { return call_.result != kNoValue; }
  bool lacks_move_at(int step) const { return step <= recursion_.horizon_ || !recursion_.busy_[id_]; }
  Part end() const { return {.step = call_.last_step, .line = recursion_.evidence_.line_at(call_.last_step)}; }

  Task task_in(const Part& part) const {
    if (part.call != kNoCall) return recursion_.task_of(part.call, roles_, true);
    const Check& check = recursion_.check_;
    if (part.move == check.moves.size() && !check.refused) return {1};
    const Move move = part.move < check.moves.size() ? check.moves.moves()[part.move] : *check.refused;
    const auto index = [&](Peg peg) {
      return static_cast<int>(std::ranges::find(roles_.checked, peg) - roles_.checked.begin());
    };
    return {1, index(move.from), index(move.to), 3 - index(move.from) - index(move.to)};
  }

  void report(Breach::Kind kind, const Part& part, const Task& expected = {}) {
    breaches_.push_back({kind, id_, part.step, part.line, expected,
                         part.call != kNoCall || part.move >= 0 ? task_in(part) : Task{}, part.move});
  }

  /// However the work is shared out between moves and calls, as by a loop or a base case of two discs.
  bool is_shortest_way() const {
    std::vector<Task> to_do{task_};
    for (const Part& part : parts_) {
      const Task done = task_in(part);
      if (done.discs == 0) continue;
      if (!makes_sense(done) || *done.discs >= *task_.discs + (part.call == kNoCall ? 1 : 0)) return false;
      while (!to_do.empty() && *to_do.back().discs > *done.discs) {
        const Task whole = to_do.back();
        to_do.back() = last_half(whole);
        to_do.insert(to_do.end(), {middle(whole), first_half(whole)});
      }
      if (to_do.empty() || to_do.back() != done) return false;
      to_do.pop_back();
    }
    return to_do.empty();
  }

  void compare(const Part& part, const Task& expected) {
    const Task found = task_in(part);
    if (found.discs != expected.discs) {
      report(Breach::Kind::WrongCount, part, expected);
    } else if (found != expected && found.discs != 0) {
      report(part.call == kNoCall ? Breach::Kind::WrongMove : Breach::Kind::WrongPegs, part, expected);
    }
  }

  void follow_base_case() {
    if (*task_.discs > 1) {
      if (returned()) report(Breach::Kind::StopsEarly, end());
    } else if (parts_.empty()) {
      if (returned() && lacks_move_at(call_.last_step)) report(Breach::Kind::NoMove, end(), task_);
    } else {
      compare(parts_[0], task_);
      if (parts_.size() > 1) report(Breach::Kind::Extra, parts_[1]);
    }
  }

  void follow_three_parts() {
    const std::array expected{first_half(task_), middle(task_), last_half(task_)};
    std::size_t place = 0;
    for (const Part& part : parts_) {
      const bool is_call = part.call != kNoCall;
      const bool only_call = returned() && child_count_ == 1;
      if (place == 3) return report(Breach::Kind::Extra, part);
      if (place == 0 && !is_call)
        return report(only_call ? Breach::Kind::NoFirstCall : Breach::Kind::MoveTooEarly, part, expected[0]);
      if (place == 2 && !is_call) return report(Breach::Kind::Extra, part);
      if (place == 0 && only_call && task_in(part) == expected[2])
        return report(Breach::Kind::NoFirstCall, part, expected[0]);
      // The middle part is a call only if there are three, or if this one is for a single disc of several.
      const bool in_middle = child_count_ > 2 || (!returned() && *task_.discs > 2 && task_in(part).discs == 1);
      if (place == 1 && is_call && !in_middle) {
        if (task_in(part) == expected[1] && returned()) return report(Breach::Kind::NoLastCall, end(), expected[2]);
        if (lacks_move_at(part.step)) report(Breach::Kind::NoMove, part, expected[1]);
        ++place;
      }
      compare(part, expected[place++]);
    }
    if (returned() && place < 3 && *task_.discs > 1) report(Breach::Kind::NoLastCall, end(), expected[2]);
  }

  const Recursion& recursion_;
  const Roles& roles_;
  CallId id_;
  const trace::Call& call_;
  Task task_;
  const std::vector<Part>& parts_;
  int child_count_;
  std::vector<Breach>& breaches_;
};

Recursion::Recursion(const Evidence& evidence, const Check& check, std::span<const CallId> enclosing,
                     std::span<const MadeMove> moves)
    : evidence_(evidence), check_(check), parts_(enclosing.size()), busy_(enclosing.size()) {
  const CallTrace& trace = evidence.trace;
  for (CallId call = 1; call < std::ssize(enclosing); ++call) {
    const CallId caller = enclosing[trace.calls[call].parent];
    if (enclosing[call] != call) continue;
    // A second solution is another story.
    if (caller == kNoCall && !calls_.empty()) break;
    calls_.push_back(call);
    const int step = trace.calls[call].first_step;
    if (caller != kNoCall) parts_[caller].push_back({call, -1, step, line_within(trace, caller, step)});
    const ValueId result = trace.calls[call].result;
    busy_[call] = result != kNoValue && evidence.recording.shapes[result].size > 0;
  }
  const auto note_effect = [&](int step) {
    if (const CallId call = enclosing[trace.steps[step].call]; call != kNoCall) busy_[call] = true;
  };
  for (const Print& print : std::span(trace.prints).first(trace.prints.size() - 1)) note_effect(print.step);
  for (const Change& change : evidence.recording.changes) note_effect(change.step);

  for (int index = 0; index < std::ssize(moves) && moves[index].call != kNoCall; ++index) {
    const auto [step, call, carrier, line] = moves[index];
    std::vector<Part>& parts = parts_[call];
    const auto place =
        std::ranges::find_if(parts, [&](const Part& part) { return part.call != kNoCall && part.step >= step; });
    parts.insert(place, {kNoCall, index, step, line > 0 ? line : line_within(trace, call, step)});
    horizon_ = check.fault || index + 1 < std::ssize(moves) ? step : trace.last_step();
  }
}

int Recursion::peg_of(ValueId given, const Roles& roles) const {
  const std::vector<Shape>& shapes = evidence_.recording.shapes;
  const auto found = std::ranges::find_if(roles.values, [&](ValueId value) {
    return value == given ||
           (value != kNoValue && shapes[value].object != 0 && shapes[value].object == shapes[given].object);
  });
  return found == roles.values.end() ? -1 : static_cast<int>(found - roles.values.begin());
}

Task Recursion::task_of(CallId call, const Roles& roles, bool as_meant) const {
  const std::span<const ValueId> arguments = evidence_.trace.arguments_of(call);
  const auto peg = [&](int role) {
    const auto [one, other] = roles.crossed;
    const int place = roles.pegs[role];
    return peg_of(arguments[as_meant && (place == one || place == other) ? one + other - place : place], roles);
  };
  Task task{evidence_.integer(arguments[roles.count]), peg(0), peg(1)};
  if (task.discs) *task.discs += roles.offset;
  task.spare = roles.pegs[2] >= 0 ? peg(2) : 3 - task.from - task.to;
  return task;
}

std::vector<Breach> Recursion::breaches(const Roles& roles, std::size_t most_calls) const {
  std::vector<Breach> found;
  std::vector<std::pair<CallId, int>> waiting{{calls_[0], kMostDiscs + 1}};
  for (; !waiting.empty() && most_calls > 0; --most_calls) {
    const auto [call, above] = waiting.back();
    waiting.pop_back();
    const Task task = task_of(call, roles);
    if (!makes_sense(task) || *task.discs >= above) continue;
    Audit(*this, roles, call, found).run();
    for (auto part = parts_[call].rbegin(); part != parts_[call].rend(); ++part) {
      if (part->call != kNoCall) waiting.emplace_back(part->call, *task.discs);
    }
  }
  std::ranges::stable_sort(found, {}, &Breach::step);
  return found;
}

int line_within(const CallTrace& trace, CallId call, int step) {
  int line = static_cast<int>(trace.steps[step].line);
  for (CallId inner = trace.steps[step].call; inner != call && inner != kMain; inner = trace.calls[inner].parent) {
    line = trace.calls[inner].from_line;
  }
  return line;
}

std::string_view unquoted(std::string_view text) {
  return text.size() > 1 && (text[0] == '\'' || text[0] == '"') ? text.substr(1, text.size() - 2) : text;
}

}  // namespace tt::hanoi::mistakes
