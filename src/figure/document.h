// A figure as a value: what it shows, and all that the reader has left to look at something else.
#pragma once

#include <array>

#include "schema/common.h"

namespace tt::figure {

enum class WorkKind : std::uint8_t { Game, Paste, Program, Source };

/// Something that the reader made, in the figure that showed it.
struct Work {
  WorkKind kind;
  Options figure;
};

struct Document {
  /// All that a link holds.
  Options shown;
  /// The work that is not in `shown`, the newest last. No action but StartAgain takes any away.
  std::vector<Work> kept;
  /// Each mode as it was left, by ModeName.
  std::array<std::optional<Options>, 5> left;
  /// Check and Code have questions of their own. This has the one that was asked before them.
  std::optional<Options> aside;
  /// The index of the preset that `shown` still follows, or -1.
  int preset = -1;
  /// Long texts that could not be read. They stay in their boxes, to be mended.
  Settings unread;
};

inline bool is_exercise(const Options& options) { return !options.get<Exercise>().text.blank(); }

inline ModeName mode_in(const Options& options) {
  const ModeName mode = options.get<Activity>().mode;
  return is_exercise(options) && mode != ModeName::Model ? ModeName::Code : mode;
}

}  // namespace tt::figure
