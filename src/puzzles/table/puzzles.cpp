#include "puzzles/table/puzzles.h"

#include <array>

#include "puzzles/calls/figure/puzzle.h"
#include "puzzles/graph/figure/puzzle.h"
#include "puzzles/hanoi/figure/puzzle.h"
#include "puzzles/knight/figure/puzzle.h"

namespace tt::figure {

std::span<const Puzzle* const> all_puzzles() {
  static const std::array kPuzzles{&hanoi_puzzle(), &knight_puzzle(), &graph_puzzle(), &calls_puzzle()};
  return kPuzzles;
}

const Puzzle* find_puzzle(std::string_view name) {
  for (const Puzzle* puzzle : all_puzzles()) {
    if (puzzle->schema.name() == name) return puzzle;
  }
  return nullptr;
}

}  // namespace tt::figure
