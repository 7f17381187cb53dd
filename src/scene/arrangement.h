// Shares the room among a figure's views: side by side where they fit, and as tabs where they do not.
#pragma once

#include <vector>

#include "base/text.h"
#include "scene/geometry.h"

namespace tt::scene {

/// Shows one of its views at a time.
struct Cell {
  Rect box;
  Texts views;
};

/// `picture_views` are the keywords of the views that are pictures rather than text.
std::vector<Cell> arrange(const Texts& views, std::string_view picture_views, Rect room);

}  // namespace tt::scene
