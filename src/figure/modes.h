// The table of modes.
#pragma once

#include "figure/control.h"

namespace tt::figure {

struct ModeRow {
  ModeName name;
  /// The id of its button, the word on it, and its name for a screen reader. A mode without them has no button.
  std::string_view id;
  std::string (*title)() = nullptr;
  Phrase label;
  Icon icon = Icon::None;
  /// Its timeline is the reader's own, and opens at its end.
  bool replays = false;
  /// The views that it leaves out, and the panes that it adds.
  std::string_view hides;
  std::string_view adds;
};

/// In the order of ModeName.
std::span<const ModeRow> all_modes();

}  // namespace tt::figure
