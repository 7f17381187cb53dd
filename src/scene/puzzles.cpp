#include "scene/puzzles.h"

#include <array>

#include "figure/graph/puzzle.h"
#include "figure/hanoi/puzzle.h"
#include "figure/knight/puzzle.h"
#include "scene/graph/painter.h"
#include "scene/hanoi/painter.h"
#include "scene/knight/painter.h"

namespace tt::scene {

std::span<const PuzzleRow> all_puzzles() {
  static const std::array kRows{
      PuzzleRow{figure::hanoi_puzzle(), paint_hanoi},
      PuzzleRow{figure::knight_puzzle(), paint_knight},
      PuzzleRow{figure::graph_puzzle(), paint_graph},
  };
  return kRows;
}

const PuzzleRow* find_puzzle(std::string_view name) {
  for (const PuzzleRow& row : all_puzzles()) {
    if (row.puzzle.name == name) return &row;
  }
  return nullptr;
}

}  // namespace tt::scene
