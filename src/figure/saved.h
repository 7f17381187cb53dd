// A session as text, which a page may store. This is a stored format (docs/architecture.md).
#pragma once

#include "figure/history.h"
#include "figure/puzzle.h"

namespace tt::figure {

/// Settings that take too long to write out in one go. The text of a session has `graph@=0` in place of the first.
using LongTexts = std::vector<SharedText>;

struct Saved {
  static Result<Saved> read(const Puzzle& puzzle, std::string_view text, const LongTexts& apart = {});
  /// It is whole, unless there is somewhere to set long texts `apart`.
  std::string text(const Puzzle& puzzle, LongTexts* apart = nullptr) const;

  Document document;
  Settings authored;
  /// Settings that were refused, or were typed and are still being read.
  std::optional<Settings> refused;
  std::vector<History::Entry> past;
};

}  // namespace tt::figure
