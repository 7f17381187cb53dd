#include "scene/arrangement.h"

#include <algorithm>

#include "base/settings.h"

namespace tt::scene {
namespace {

constexpr float kNarrowestForSidePanel = 600;
constexpr float kLeastWidth = 240;
constexpr float kLeastHeight = 165;
constexpr float kLeastHeightOverTree = 440;
constexpr float kListStripHeight = 108;

/// Cuts `room` into equal cells, as many as there are views or as fit. The last cell takes the views left over.
void divide(Rect room, const Texts& views, bool across, std::vector<Cell>& cells) {
  const float length = (across ? room.w : room.h) + kGap;
  const int fitting = static_cast<int>(length / ((across ? kLeastWidth : kLeastHeight) + kGap));
  const int count = std::clamp(fitting, 1, static_cast<int>(views.size()));
  const float size = length / static_cast<float>(count) - kGap;
  for (int i = 0; i < count; ++i) {
    const Rect box = across ? room.take_left(size) : room.take_top(size);
    across ? room.take_left(kGap) : room.take_top(kGap);
    cells.push_back({box, Texts(views.begin() + i, i + 1 < count ? views.begin() + i + 1 : views.end())});
  }
}

}  // namespace

std::vector<Cell> arrange(const Texts& views, std::string_view picture_views, Rect room) {
  Texts pictures;
  Texts panels;
  for (const std::string& view : views) (keyword_index(view, picture_views) >= 0 ? pictures : panels).push_back(view);
  if (pictures.empty()) std::swap(pictures, panels);

  std::vector<Cell> cells;
  if (room.w < kNarrowestForSidePanel) {
    Texts rest(pictures.begin() + 1, pictures.end());
    rest.insert(rest.end(), panels.begin(), panels.end());
    if (rest.empty() || room.h < 2 * kLeastHeight - kGapHuge) {
      rest.insert(rest.begin(), pictures.front());
      return {{room, rest}};
    }
    const float top = rest == Texts{"moves"} ? room.h - kListStripHeight + kGapHuge : room.h / 2;
    cells.push_back({room.take_top(top - kGapSmall), {pictures.front()}});
    room.take_top(kGap);
    cells.push_back({room, rest});
    return cells;
  }

  if (!panels.empty()) {
    const bool only_list = panels == Texts{"moves"};
    const Rect side =
        room.take_right(std::clamp(room.w * (only_list ? 0.22F : 0.42F), only_list ? 180.0F : 280.0F, 520.0F));
    room.take_right(kGapLarge);
    // A list of moves reads as well in a strip under the picture, which leaves the side to the others.
    const auto list = std::ranges::find(panels, "moves");
    if (panels.size() > 2 && list != panels.end() && room.h >= kListStripHeight + 1.4F * kLeastHeight) {
      cells.push_back({room.take_bottom(kListStripHeight), {*list}});
      room.take_bottom(kGap);
      panels.erase(list);
    }
    divide(side, panels, false, cells);
  }
  std::vector<Cell> main_cells;
  // Most pictures are square, but a tree needs all the width that it can get.
  const bool stacks_tree = std::ranges::find(pictures, "tree") != pictures.end() && room.h >= kLeastHeightOverTree;
  divide(room, pictures, room.w >= room.h && !stacks_tree, main_cells);
  cells.insert(cells.begin(), main_cells.begin(), main_cells.end());
  return cells;
}

}  // namespace tt::scene
