// The forms in which programs print tours. Each function offers the judge its readings.
#pragma once

#include "judge/knight/reading/judge.h"

namespace tt::knight::reading {

/// A token, and its line.
struct Cell {
  const Token* token = nullptr;
  int line = 0;
};

void read_grids(const Printout& printout, Judge& judge);
/// Reads the cells as one grid, row by row from the top.
void read_grid(std::span<const Cell> cells, int width, bool unusual, Judge& judge);
void read_lists(const Printout& printout, Judge& judge);

}  // namespace tt::knight::reading
