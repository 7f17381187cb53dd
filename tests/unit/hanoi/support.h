// An independent model of the puzzle: positions as text, and breadth-first search over them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "puzzles/hanoi/interface/settings.h"
#include "support/check.h"

namespace tt::test {

inline hanoi::Solution solve(std::string_view query) {
  return must(hanoi::read_solution(must(Settings::from_query(query))));
}

/// The position after a move, or nothing if the move is illegal.
inline std::string after_move(std::string position, char from, char to, std::string_view rule) {
  const std::string pair{from, to};
  if (rule == "cyclic" && pair != "ab" && pair != "bc" && pair != "ca") return "";
  if (rule == "adjacent" && (pair == "ac" || pair == "ca")) return "";
  if (position.find(from) >= position.find(to)) return "";
  position[position.find(from)] = to;
  return position;
}

inline std::map<std::string, int> distances_from(const std::string& start, int pegs, std::string_view rule) {
  std::map<std::string, int> distances{{start, 0}};
  std::vector<std::string> queue{start};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (int pair = 0; pair < pegs * pegs; ++pair) {
      const std::string next = after_move(queue[i], 'a' + pair / pegs, 'a' + pair % pegs, rule);
      if (!next.empty() && distances.emplace(next, distances[queue[i]] + 1).second) queue.push_back(next);
    }
  }
  return distances;
}

/// Whether every move is legal, every position is the one that the moves lead to, and the last is the goal.
inline bool replays(const hanoi::Solution& solution) {
  const std::string_view rule = keyword_at(static_cast<int>(solution.puzzle().rule), hanoi::kRuleKeywords);
  std::string position = hanoi::position_text(solution.puzzle().start);
  for (std::int64_t done = 0; solution.length() > done; ++done) {
    if (hanoi::position_text(solution.position(done)) != position) return false;
    const hanoi::Move move = solution.move(done + 1);
    if (position.find('a' + move.from) + 1 != move.disc) return false;
    position = after_move(position, 'a' + move.from, 'a' + move.to, rule);
  }
  return position == hanoi::position_text(solution.puzzle().goal) &&
         position == hanoi::position_text(solution.position(solution.length()));
}

}  // namespace tt::test
