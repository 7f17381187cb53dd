#pragma once

#include "scene/painter.h"

namespace tt::scene {

struct PuzzleRow {
  const figure::Puzzle& puzzle;
  Painter painter;
};

/// The table of puzzles.
std::span<const PuzzleRow> all_puzzles();
const PuzzleRow* find_puzzle(std::string_view name);

}  // namespace tt::scene
