#include "judge/hanoi/mistakes/examiner.h"

#include <algorithm>

#include "base/sentence.h"
#include "judge/hanoi/mistakes/promises.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::hanoi::mistakes {

using namespace trace;

TowerExaminer::TowerExaminer(const Evidence& evidence, Options question, const CheckText<Check>& check_text)
    : evidence_(evidence),
      question_(std::move(question)),
      check_text_(check_text),
      asked_(*puzzle_of(question_.get<Question>())),
      size_is_open_(!question_.get<Question>().discs && is_tower(asked_.start) && is_tower(asked_.goal)) {
  if (asked_.discs() > 0 && is_tower(asked_.start)) stacks_ = follow_stacks(evidence, asked_.pegs);
}

void TowerExaminer::assume_discs(int discs) { assumed_discs_ = discs; }

Examined TowerExaminer::check_with(std::optional<int> discs, const std::string& text) {
  Options question = question_;
  question.edit<Question>().discs = discs;
  Reading<Check> check = check_text_(std::move(question), text);
  if (check && discs && size_is_open_) check->assumed.set("discs", cat(*discs));
  return checks.add(std::move(check), [](const Check& one) { return one.moves.size(); });
}

Examined TowerExaminer::check(const std::string& text) {
  return check_with(size_is_open_ ? assumed_discs_ : asked_.discs(), text);
}

std::vector<int> TowerExaminer::sizes_given_to(CallId call) const {
  const std::span<const ValueId> arguments = evidence_.trace.arguments_of(call);
  const int countdown = find_countdown(evidence_, call);
  std::vector<int> sizes;
  for (const ValueId argument : countdown >= 0 ? arguments.subspan(countdown, 1) : arguments) {
    const int size = evidence_.integer(argument).value_or(0);
    if (size > 0 && size <= kMostDiscs) sizes.push_back(size);
  }
  return sizes;
}

Examined TowerExaminer::check_at_own_size(const std::string& text, CallId call) {
  if (size_is_open_) return {};
  const std::vector<int> sizes = call == kNoCall ? std::vector<int>() : sizes_given_to(call);
  if (sizes.empty()) {
    const Examined inferred = check_with(std::nullopt, text);
    return inferred.is_shortest && inferred.steps > 1 ? inferred : Examined();
  }
  if (holds(sizes, asked_.discs())) return {};
  const int size = std::ranges::max(sizes);
  const Examined own = check_with(size, text);
  // Discs may be numbered from 0.
  const Examined from_zero = own.right() || size == kMostDiscs ? Examined() : check_with(size + 1, text);
  return from_zero.right() ? from_zero : size + 1 == asked_.discs() && !own.right() ? Examined() : own;
}

std::string TowerExaminer::state_text(std::span<const Peg> pegs) const {
  std::string text;
  for (const Move move : stacks_.moves) {
    const std::string disc = move.disc > 0 ? cat("disc ", int{move.disc}, ' ') : "";
    text += cat("Move ", disc, "from ", asked_.names[pegs[move.from]], " to ", asked_.names[pegs[move.to]], '\n');
  }
  return text;
}

Examined TowerExaminer::check_state(bool at_own_size) {
  const bool is_other_size = !size_is_open_ && stacks_.discs != asked_.discs();
  if (stacks_.moves.empty() || (at_own_size && !is_other_size)) return {};
  const int discs = at_own_size || size_is_open_ ? stacks_.discs : asked_.discs();
  // Lists have no names. The first is the start, and the one that gets the last disc is the goal.
  std::vector<Peg> pegs{asked_.start[0]};
  for (int peg = 0; peg < asked_.pegs; ++peg) {
    if (peg != pegs[0]) pegs.push_back(static_cast<Peg>(peg));
  }
  const Peg last = stacks_.moves.back().to;
  if (last != 0 && asked_.goal[0] != pegs[0]) std::swap(pegs[last], *std::ranges::find(pegs, asked_.goal[0]));
  Examined examined = check_with(discs, state_text(pegs));
  if (!examined.right() && asked_.rule != Rule::Classic) {
    std::swap(pegs[1], pegs[2]);
    if (const Examined turned = check_with(discs, state_text(pegs)); turned.steps > examined.steps) examined = turned;
  }
  // Past the recording the lists may well have been put right.
  return examined.legal && !examined.right() && !evidence_.trace.unrecorded.empty() ? Examined() : examined;
}

Examined TowerExaminer::check_count(std::span<const std::int64_t> numbers) {
  std::vector<int> sizes{asked_.discs()};
  if (size_is_open_ && !evidence_.roots().empty()) sizes = sizes_given_to(evidence_.roots().back());
  Examined examined;
  for (const int discs : sizes) {
    Puzzle puzzle = asked_;
    if (size_is_open_) {
      puzzle.start.resize(discs, asked_.start[0]);
      puzzle.goal.resize(discs, asked_.goal[0]);
    }
    const Solution best(puzzle);
    if (best.optimal() == Optimality::Unknown) continue;
    if (std::ranges::any_of(numbers, [&](std::int64_t number) { return number >= 0 && best.length() == number; })) {
      return {.outcome = Report::Outcome::Right,
              .summary = trn("This gives the number of moves for {n} disc, {count}.",
                             "This gives the number of moves for {n} discs, {count}.", discs, best.length())};
    }
    examined = {
        .outcome = Report::Outcome::Wrong,
        .summary = tr("This gives {number}, but the number of moves is {count}.", numbers.back(), best.length())};
  }
  return examined;
}

Examined TowerExaminer::check_no_steps() {
  return size_is_open_ ? Examined() : check_count(std::array<std::int64_t, 1>{});
}

std::string TowerExaminer::without_pictures(const std::string& text) const {
  std::string rest;
  for (const char letter : text) {
    rest += letter;
    if (letter != ']') continue;
    const std::size_t opening = rest.find_last_not_of("0123456789, '\"\n", rest.size() - 2);
    if (opening != std::string::npos && rest[opening] == '[') rest.resize(opening);
  }
  return rest;
}

}  // namespace tt::hanoi::mistakes
