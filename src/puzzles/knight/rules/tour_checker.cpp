#include "puzzles/knight/rules/tour_checker.h"

namespace tt::knight {
namespace {

/// The lines of the first and the last copy of each band. Nothing unless the bands make up `side`.
std::vector<int> lines_to_check(const std::vector<Band>& bands, int side) {
  std::vector<int> lines;
  int low = 0;
  for (const auto [size, copies] : bands) {
    for (int line = 0; line < size; ++line) {
      lines.push_back(low + line);
      if (copies > 1) lines.push_back(low + size * (copies - 1) + line);
    }
    low += size * copies;
  }
  if (low != side) lines.clear();
  return lines;
}

bool has_right_ends(const Puzzle& puzzle, const Tour& tour) {
  for (int step = 0; step < std::ssize(puzzle.prefix); ++step) {
    if (tour.at(step) != puzzle.prefix[step]) return false;
  }
  const Square last = tour.at(tour.length() - 1);
  if (puzzle.end && last != *puzzle.end) return false;
  return !puzzle.closed || (tour.length() >= 3 && puzzle.board.leap_between(last, tour.at(0)));
}

}  // namespace

bool is_tour(const Puzzle& puzzle, const Tour& tour) {
  const Board& board = puzzle.board;
  const std::vector<int> files = lines_to_check(tour.plan().files, board.width);
  const std::vector<int> ranks = lines_to_check(tour.plan().ranks, board.height);
  if (files.empty() || ranks.empty() || tour.length() == 0 || tour.length() != board.square_count()) return false;
  for (const int y : ranks) {
    for (const int x : files) {
      const Square square{x, y};
      if (board.is_hole(square)) continue;
      // There are as many steps as squares, so if each square has a step of its own, each is visited once.
      const std::int64_t step = tour.step_at(square);
      if (step < 0 || step >= tour.length()) return false;
      Square visit[2];
      const bool last = step + 1 == tour.length();
      tour.copy(step, std::span(visit, last ? 1 : 2));
      if (visit[0] != square || (!last && !board.leap_between(square, visit[1]))) return false;
    }
  }
  return has_right_ends(puzzle, tour);
}

}  // namespace tt::knight
