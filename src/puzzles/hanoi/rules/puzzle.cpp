#include "puzzles/hanoi/rules/puzzle.h"

#include <algorithm>

#include "base/random.h"
#include "base/seed.h"

namespace tt::hanoi {
namespace {

constexpr std::size_t kLongestName = 120;

Result<Texts> read_names(const Settings& settings, int pegs) {
  TT_TRY(Texts names, settings.list("names"));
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
      "names", settings.text("names"),
      tr("{count} different names, one for each peg, each one line of at most {most} bytes", pegs, kLongestName));
}

/// One peg for a whole tower, or one for each disc.
Result<Position> read_pegs(const Settings& settings, std::string_view name, Peg fallback, const Texts& names) {
  const std::string_view text = settings.text(name);
  if (text.empty()) return Position{fallback};
  Position position;
  bool lettered = true;
  for (const char c : text.substr(0, 4 * kMostDiscs)) {
    if (is_space(c)) continue;
    position.push_back(static_cast<Peg>(lower(c) - 'a'));
    lettered = lettered && position.back() < names.size();
  }
  if (lettered && position.size() <= kMostDiscs && text.size() <= 4 * kMostDiscs) return position;
  for (std::size_t peg = 0; peg < names.size(); ++peg) {
    if (names[peg] == text) return Position{static_cast<Peg>(peg)};
  }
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

Result<Puzzle> read_puzzle(const Settings& settings) {
  Puzzle puzzle;
  TT_TRY(puzzle.pegs, settings.integer("pegs", 3, kMostPegs, 3));
  TT_TRY(puzzle.rule, settings.choice<Rule>("rule", kRuleKeywords));
  if (puzzle.rule != Rule::Classic && puzzle.pegs > 3) {
    return bad_setting("rule", settings.text("rule"), "classic when there are more than 3 pegs");
  }
  TT_TRY(puzzle.names, read_names(settings, puzzle.pegs));
  TT_TRY(puzzle.start, read_pegs(settings, "from", 0, puzzle.names));
  TT_TRY(puzzle.goal, read_pegs(settings, "to", 1, puzzle.names));
  const int listed = static_cast<int>((puzzle.start.size() > 1 ? puzzle.start : puzzle.goal).size());
  TT_TRY(const int discs, settings.integer("discs", 0, kMostDiscs, listed > 1 ? listed : 3));
  TT_ENSURE(spread(puzzle.start, discs, "from"));
  TT_ENSURE(spread(puzzle.goal, discs, "to"));
  TT_TRY(const Seed seed, read_seed(settings));
  if (seed && settings.text("from").empty()) puzzle.start = random_start(puzzle, *seed);
  return puzzle;
}

Result<void> resolve_seed(Settings& settings) {
  if (settings.text("seed").empty() || !settings.text("from").empty()) return {};
  TT_TRY(const Puzzle puzzle, read_puzzle(settings));
  settings.set("discs", cat(puzzle.discs()));
  settings.set("pegs", cat(puzzle.pegs));
  settings.set("from", position_setting(puzzle.start));
  settings.set("to", position_setting(puzzle.goal));
  return {};
}

std::string position_setting(const Position& position) {
  return position_text(position).substr(0, is_tower(position) ? 1 : position.size());
}

}  // namespace tt::hanoi
