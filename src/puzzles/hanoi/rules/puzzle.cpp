#include "puzzles/hanoi/rules/puzzle.h"

#include <algorithm>

#include "base/random.h"
#include "base/settings.h"

namespace tt::hanoi {
namespace {

constexpr std::size_t kLongestName = 120;

Result<Texts> read_names(Texts names, int pegs) {
  if (names.empty()) {
    for (int peg = 0; peg < pegs; ++peg) names.emplace_back(1, peg_letter(peg));
  }
  bool good = std::ssize(names) == pegs;
  for (std::size_t i = 0; good && i < names.size(); ++i) {
    const std::string& name = names[i];
    good = !trim(name).empty() && name.size() <= kLongestName && std::ranges::count(names, name) == 1 &&
           std::ranges::none_of(name, [](unsigned char c) { return c < ' '; });
  }
  if (good) return names;
  return bad_setting(
      "names", list_text(names),
      tr("{count} different names, one for each peg, each one line of at most {most} bytes", pegs, kLongestName));
}

/// One peg for a whole tower, or one for each disc. A given name wins over the letters.
Result<Position> read_pegs(std::string_view name, std::string_view text, Peg fallback, const Texts& names) {
  if (text.empty()) return Position{fallback};
  for (std::size_t peg = 0; peg < names.size(); ++peg) {
    if (names[peg] == text) return Position{static_cast<Peg>(peg)};
  }
  Position position;
  bool lettered = true;
  for (const char c : text.substr(0, 4 * kMostDiscs)) {
    if (is_space(c)) continue;
    position.push_back(static_cast<Peg>(lower(c) - 'a'));
    lettered = lettered && position.back() < names.size();
  }
  if (lettered && position.size() <= kMostDiscs && text.size() <= 4 * kMostDiscs) return position;
  return bad_setting(name, text,
                     tr("a peg from a to {last}, or one such letter for each of up to {most} discs, smallest first",
                        peg_letter(names.size() - 1), kMostDiscs));
}

Result<void> spread(Position& position, int discs, std::string_view name) {
  if (position.size() == 1) position = Position(discs, position[0]);
  if (std::ssize(position) == discs) return {};
  return bad_setting(name, position_text(position),
                     trn("one letter, or one for each disc (the puzzle has {n} disc)",
                         "one letter, or one for each disc (the puzzle has {n} discs)", discs));
}

/// Never the goal. Links name a position by its seed, so this is frozen.
Position random_start(const Puzzle& puzzle, std::uint64_t seed) {
  Random random(seed);
  Position start = puzzle.goal;
  while (!start.empty() && start == puzzle.goal) {
    for (Peg& peg : start) peg = static_cast<Peg>(random.below(puzzle.pegs));
  }
  return start;
}

}  // namespace

Result<Puzzle> puzzle_of(const Question& question) {
  Puzzle puzzle{.pegs = question.pegs.value_or(3), .rule = question.rule};
  if (puzzle.rule != Rule::Classic && puzzle.pegs > 3) {
    return bad_setting("rule", keyword_at(static_cast<int>(puzzle.rule), kRuleKeywords),
                       tr("classic when there are more than 3 pegs"));
  }
  TT_TRY(puzzle.names, read_names(question.names, puzzle.pegs));
  TT_TRY(puzzle.start, read_pegs("from", trim(question.from), 0, puzzle.names));
  TT_TRY(puzzle.goal, read_pegs("to", trim(question.to), 1, puzzle.names));
  const int listed = static_cast<int>((puzzle.start.size() > 1 ? puzzle.start : puzzle.goal).size());
  const int discs = question.discs.value_or(listed > 1 ? listed : 3);
  TT_ENSURE(spread(puzzle.start, discs, "from"));
  TT_ENSURE(spread(puzzle.goal, discs, "to"));
  if (question.seed && question.from.empty()) puzzle.start = random_start(puzzle, *question.seed);
  return puzzle;
}

std::string position_setting(const Position& position, const Texts& names) {
  std::string letters = position_text(position).substr(0, is_tower(position) ? 1 : position.size());
  if (std::ranges::count(names, letters) == 0) return letters;
  // Those letters would be read as a name.
  return is_tower(position) ? names[position[0]] : letters.insert(1, " ");
}

}  // namespace tt::hanoi
