// Counts that others have published, for boards past what our own counting can hold in memory.
#pragma once

#include "puzzles/knight/rules/puzzle.h"

namespace tt::knight {

/// To be shown as quoted, never as computed.
struct PublishedCount {
  /// Counted as `countTours` counts.
  std::string digits;
  /// "OEIS A001230".
  std::string source;
};

std::optional<PublishedCount> published_count(const Puzzle& puzzle);
/// A sentence that quotes the count of the board's tours from all starts together. Empty if none is published.
std::string published_total(Puzzle puzzle);

}  // namespace tt::knight
