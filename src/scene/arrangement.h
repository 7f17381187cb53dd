// Shares the room among a figure's views: side by side where they fit, and as tabs where they do not.
#pragma once

#include "scene/views.h"

namespace tt::scene {

/// The strip that holds a panel's title, or a cell's tabs.
constexpr float kTitleHeight = 28;
/// Ten lines, and a title.
constexpr float kLeastEditorHeight = 258;

/// Shows one of its views at a time.
struct Cell {
  Rect box;
  Texts views;
};

std::vector<Cell> arrange(const figure::Mode& mode, const Texts& views, Rect room);

}  // namespace tt::scene
