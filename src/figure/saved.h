// A session as text, which a page may store. This is a stored format (docs/architecture.md).
#pragma once

#include "figure/history.h"
#include "figure/puzzle.h"

namespace tt::figure {

struct Saved {
  static Result<Saved> read(const Puzzle& puzzle, std::string_view text);
  std::string text(const Puzzle& puzzle) const;

  Document document;
  Settings authored;
  /// Settings that were refused, or were typed and are still being read.
  std::optional<Settings> refused;
  std::vector<History::Entry> past;
};

}  // namespace tt::figure
