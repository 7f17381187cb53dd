// How each view is shown: those of any call trace, the fields that a mode adds, and the puzzle's own.
#pragma once

#include "figure/puzzle.h"
#include "scene/painter.h"

namespace tt::scene {

struct View {
  std::string_view keyword;
  void (*paint)(const figure::Mode& mode, Panel& panel) = nullptr;
  /// Pictures share the main room. The others are panels of text.
  bool picture = false;
  /// How high its content is at this width, whatever the step. Nothing if it has no end.
  std::optional<float> (*height)(const figure::Mode& mode, std::string_view view, float width) = nullptr;
  /// The page lays a field over it. With no painter, it is left out where there can be none.
  bool field = false;
};

View view_of(const figure::Puzzle& puzzle, std::string_view keyword);

}  // namespace tt::scene
