// What only the whole list of moves can show: where it begins and ends, and how it numbers its discs.
#pragma once

#include "base/reading.h"
#include "judge/hanoi/reading/discs.h"

namespace tt::hanoi::reading {

/// A program may solve 1, 2 and 3 discs in turn, each under its heading. This keeps the run for `discs`, or the last.
void keep_one_run(std::vector<Entry>& entries, std::vector<Statement>& statements, int discs, Notes& notes);

/// Drops first and last entries that describe the puzzle, such as "Goal: A -> C", and gives their lines. Afterwards no
/// entry's line is negative.
std::vector<int> drop_titles_and_footers(std::vector<Entry>& entries, const std::vector<Word>& words);

struct Numbering {
  /// 0 or 1.
  int first = 1;
  /// How many discs there are, if the first number is that of the largest. Else 0.
  int largest = 0;

  int disc_called(int number) const { return largest > 0 ? largest + first - number : number + 1 - first; }
};
Numbering numbering_of(const std::vector<Entry>& entries);

}  // namespace tt::hanoi::reading
