// Which of a program's labels is which peg.
#pragma once

#include "hanoi/reading/move_lines.h"
#include "hanoi/reading/transcript.h"

namespace tt::hanoi::reading {

struct PegLabels {
  /// For each label its peg, or -1.
  std::vector<int> pegs;
  Texts names;
};

/// Drops entries such as "Welcome to Hanoi", whose labels have nothing to do with the most used one.
void drop_unrelated(std::vector<Entry>& entries, const std::vector<Word>& words);
PegLabels match_labels(const std::vector<Entry>& entries, const std::vector<Word>& words, const Known& known);

}  // namespace tt::hanoi::reading
