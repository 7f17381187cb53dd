// Which parameter is the count, the source and the target is learnt by trying every way, and counting the lines that
// each would make wrong. One mistake can often be read as another, so habit breaks ties: the source comes first, and
// parameters mean what they are called.
#include <algorithm>
#include <set>

#include "base/settings.h"
#include "judge/hanoi/mistakes/promises.h"

namespace tt::hanoi::mistakes {
namespace {

using namespace trace;

constexpr int kWrongLine = 10;
constexpr std::size_t kMostParameters = 8;
constexpr std::size_t kCallsToLearnFrom = 150;

/// How the names of a source, a target and a spare peg often begin.
constexpr std::string_view kUsualNames[] = {"src source fr start orig init begin", "dst dest target to end goal fin",
                                            "via aux spare help temp tmp buf other mid inter using with"};

class Learner {
 public:
  Learner(const Evidence& evidence, const Check& check, const Recursion& recursion)
      : evidence_(evidence),
        check_(check),
        recursion_(recursion),
        arguments_(evidence.trace.arguments_of(recursion.calls()[0])),
        countdown_(find_countdown(evidence, recursion.calls()[0])),
        size_(static_cast<int>(std::min(arguments_.size(), kMostParameters))) {}

  std::optional<Roles> learn() {
    for (int count = 0; count < size_; ++count) {
      if (countdown_ >= 0 && count != countdown_) continue;
      for (int choice = 0; choice < size_ * size_ * (size_ + 1) && evidence_.integer(arguments_[count]); ++choice) {
        const std::array pegs{choice % size_, choice / size_ % size_, choice / size_ / size_ - 1};
        if (std::set{count, pegs[0], pegs[1], pegs[2]}.size() < 4) continue;
        consider({count, pegs});
        for (int role = 0; role < 3 && pegs[2] >= 0; ++role)
          consider({count, pegs, {pegs[role], pegs[(role + 1) % 3]}});
      }
    }
    return best_;
  }

 private:
  const std::string& text(ValueId value) const { return evidence_.trace.values[value]; }

  /// The first value that is passed as a peg and is neither of the first call's.
  ValueId third_value(const Roles& roles) const {
    for (const CallId call :
         std::span(recursion_.calls()).first(std::min(recursion_.calls().size(), kCallsToLearnFrom))) {
      for (const int role : {1, 0}) {
        const ValueId value = evidence_.trace.arguments_of(call)[roles.pegs[role]];
        if (value != roles.values[0] && value != roles.values[1]) return value;
      }
    }
    return kNoValue;
  }

  int oddness_of_parameters(const Roles& roles) const {
    const Texts& names = evidence_.trace.function_of(recursion_.calls()[0]).parameters;
    int oddness = (roles.pegs[2] < 0 ? 6 : 0) + (roles.crossed[0] != roles.crossed[1] ? kWrongLine + 1 : 0);
    if (roles.pegs[0] > roles.pegs[1] || (roles.pegs[2] >= 0 && roles.pegs[0] > roles.pegs[2])) oddness += 3;
    if (*evidence_.integer(arguments_[roles.count]) + roles.offset != check_.puzzle.discs()) oddness += 2;
    for (int role = 0; role < 3 && roles.pegs[role] >= 0; ++role) {
      const std::string name = lower(names[roles.pegs[role]]);
      const auto fits = [&](int other) {
        return std::ranges::any_of(words(kUsualNames[other]),
                                   [&](std::string_view start) { return name.starts_with(start); });
      };
      if (fits((role + 1) % 3) || fits((role + 2) % 3)) oddness += 2;
    }
    return oddness;
  }

  /// A value that holds the name of a peg is that peg. Numbers keep their order, and the tower starts on the source.
  int oddness_of_pegs(const Roles& roles) const {
    const Puzzle& puzzle = check_.puzzle;
    int oddness = puzzle.discs() > 0 && roles.checked[0] != puzzle.start[0] ? 1 : 0;
    for (int role = 0; role < 3 && roles.values[role] != kNoValue; ++role) {
      const std::string value = lower(text(roles.values[role]));
      for (Peg peg = 0; peg < 3; ++peg) {
        const std::string name = lower(puzzle.names[peg]);
        if (peg != roles.checked[role] && (value == name || value.contains(cat('\'', name, '\''))))
          oddness += kWrongLine;
      }
      const int next = (role + 1) % 3;
      const bool rises = evidence_.integer(roles.values[role]) < evidence_.integer(roles.values[next]);
      if (evidence_.integer(roles.values[role]) && rises != (roles.checked[role] < roles.checked[next])) oddness += 2;
    }
    return check_.moves.size() > 0 || check_.refused ? oddness : 0;
  }

  int wrong_lines(const Roles& roles) const {
    if (std::set(roles.values.begin(), roles.values.end()).size() < 3) return 1;
    std::set<int> lines;
    for (const Breach& breach : recursion_.breaches(roles, kCallsToLearnFrom)) {
      // Two calls on one line are two mistakes.
      lines.insert(2 * breach.line + (breach.kind == Breach::Kind::WrongPegs &&
                                              breach.expected.to == recursion_.task_of(breach.call, roles).to
                                          ? 1
                                          : 0));
    }
    return static_cast<int>(lines.size());
  }

  void consider(Roles roles) {
    for (int role = 0; role < 3; ++role) {
      roles.values[role] = roles.pegs[role] >= 0 ? arguments_[roles.pegs[role]] : third_value(roles);
      const bool given = roles.pegs[role] >= 0;
      if (given && evidence_.sort_of(roles.values[role]) != evidence_.sort_of(roles.values[0])) return;
    }
    if (roles.pegs[2] < 0 && !evidence_.integer(roles.values[0])) return;
    const bool from_zero = evidence_.integer(arguments_[roles.count]) == check_.puzzle.discs() - 1;
    for (roles.offset = 0; roles.offset <= (from_zero ? 1 : 0); ++roles.offset) {
      roles.checked = {0, 1, 2};
      do {
        int cost = oddness_of_parameters(roles) + oddness_of_pegs(roles);
        if (cost < least_) cost += kWrongLine * wrong_lines(roles);
        if (cost >= least_) continue;
        least_ = cost;
        best_ = roles;
      } while (std::ranges::next_permutation(roles.checked).found);
    }
  }

  const Evidence& evidence_;
  const Check& check_;
  const Recursion& recursion_;
  std::span<const ValueId> arguments_;
  int countdown_;
  int size_;
  std::optional<Roles> best_;
  /// With four wrong lines it is more likely some other algorithm.
  int least_ = 4 * kWrongLine;
};

}  // namespace

int find_countdown(const Evidence& evidence, CallId call) {
  const CallTrace& trace = evidence.trace;
  const std::span<const ValueId> given = trace.arguments_of(call);
  // Pegs may be numbers too, but none of them is one less in every call.
  for (int place = 0; place < std::ssize(given); ++place) {
    const std::optional<int> count = evidence.integer(given[place]);
    int fewer = 0;
    int others = 0;
    for (const CallId child : trace.children_of(call)) {
      if (!count || trace.calls[child].function != trace.calls[call].function) continue;
      ++(evidence.integer(trace.arguments_of(child)[place]) == *count - 1 ? fewer : others);
    }
    if (fewer > others) return place;
  }
  return -1;
}

std::optional<Roles> learn_roles(const Evidence& evidence, const Check& check, const Recursion& recursion) {
  return Learner(evidence, check, recursion).learn();
}

}  // namespace tt::hanoi::mistakes
