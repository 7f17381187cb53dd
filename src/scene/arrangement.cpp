#include "scene/arrangement.h"

#include <algorithm>

namespace tt::scene {
namespace {

constexpr float kNarrowestForSidePanel = 600;
constexpr float kLeastWidth = 240;
constexpr float kLeastHeight = 150;
constexpr float kLeastPanelHeight = 104;
constexpr float kLeastHeightOverTree = 400;
constexpr float kListStripHeight = 88;
/// A picture still reads well at this much of the height that it would like.
constexpr float kSqueeze = 0.72F;
constexpr float kEndless = 1e5F;

class Arranger {
 public:
  explicit Arranger(const figure::Mode& mode) : mode_(mode) {}

  /// The picture stays in view with one panel. Other pictures are its tabs, unless there is room for two.
  void stack(Rect room, Texts pictures, Texts panels) {
    const float wanted = height_of(pictures[0], room.w);
    if (pictures.size() > 1 && kSqueeze * (wanted + height_of(pictures[1], room.w)) <= room.h) {
      panels.insert(panels.begin(), pictures.begin() + 1, pictures.end());
      pictures.resize(1);
    }
    const bool has_editor = std::ranges::find(panels, "editor") != panels.end();
    const float least_below = has_editor ? kLeastEditorHeight + kGapSmall : kLeastPanelHeight;
    if (panels.empty() || room.h < kLeastPanelHeight + least_below) {
      pictures.insert(has_editor ? pictures.begin() : pictures.end(), panels.begin(), panels.end());
      return cells.push_back({room, pictures});
    }
    float below = 0;
    for (const std::string& view : panels)
      below = std::max(below, view == "moves" ? kListStripHeight : height_of(view, room.w));
    // The picture gives way first, down to what it can bear, and takes whatever is left over.
    const float least = std::min(wanted * kSqueeze + (pictures.size() > 1 ? kTitleHeight : 0), room.h - least_below);
    below = std::max(below, has_editor ? kLeastEditorHeight : 0);
    cells.push_back({room.take_top(std::max(room.h - below - kGapSmall, least)), pictures});
    room.take_top(kGapSmall);
    cells.push_back({room, panels});
  }

  void spread(Rect room, const Texts& pictures, Texts panels) {
    std::vector<Cell> side_cells;
    if (!panels.empty()) {
      const bool only_list = panels == Texts{"moves"};
      const Rect side = room.take_right(only_list                  ? std::clamp(room.w * 0.22F, 180.0F, 540.0F)
                                        : mode_.is(ModeName::Code) ? std::min(room.w * 0.5F, 760.0F)
                                                                   : std::clamp(room.w * 0.42F, 280.0F, 540.0F));
      room.take_right(kGapLarge);
      // A list of moves reads as well in a strip under the picture, which leaves the side to the others.
      const auto list = std::ranges::find(panels, "moves");
      if (panels.size() > 2 && list != panels.end() && room.h >= kListStripHeight + 1.5F * kLeastHeight) {
        cells.push_back({room.take_bottom(kListStripHeight), {*list}});
        room.take_bottom(kGap);
        panels.erase(list);
      }
      fill_column(side, panels);
    }
    std::swap(side_cells, cells);
    // Most pictures are square, but a tree needs all the width that it can get.
    const bool stacks_tree = std::ranges::find(pictures, "tree") != pictures.end() && room.h >= kLeastHeightOverTree &&
                             height_of(pictures[0], room.w) < room.w;
    const bool across = room.w >= room.h && !stacks_tree;
    const float length = (across ? room.w : room.h) + kGap;
    const int count = cells_that_fit(length, across ? kLeastWidth : kLeastHeight, pictures);
    for (int i = 0; i < count; ++i) {
      const float size = length / static_cast<float>(count) - kGap;
      cells.push_back({across ? room.take_left(size) : room.take_top(size), views_of_cell(pictures, i, count)});
      across ? room.take_left(kGap) : room.take_top(kGap);
    }
    cells.insert(cells.end(), side_cells.begin(), side_cells.end());
  }

  std::vector<Cell> cells;

 private:
  static int cells_that_fit(float length, float least, const Texts& views) {
    return std::clamp(static_cast<int>(length / (least + kGap)), 1, static_cast<int>(views.size()));
  }

  /// The last cell takes the views left over.
  static Texts views_of_cell(const Texts& views, int cell, int count) {
    return {views.begin() + cell, cell + 1 < count ? views.begin() + cell + 1 : views.end()};
  }

  float height_of(const std::string& keyword, float width) const {
    const View view = view_of(mode_.kind(), keyword);
    if (view.height == nullptr) return kEndless;
    if (view.picture) return view.height(mode_, keyword, width).value_or(kEndless);
    return view.height(mode_, keyword, width - 2 * kGap).value_or(kEndless) + kTitleHeight + kGap;
  }

  /// Each panel is as high as its content, and those that want more share what is left.
  void fill_column(Rect room, const Texts& panels) {
    const int count = cells_that_fit(room.h + kGap, kLeastHeight - kGapHuge, panels);
    std::vector<float> heights(count);
    for (int i = 0; i < count; ++i) {
      for (const std::string& view : views_of_cell(panels, i, count))
        heights[i] = std::max(heights[i], height_of(view, room.w));
    }
    // What is being written comes first.
    for (int i = 1; i < count && panels[0] == "editor"; ++i) heights[i] = std::min(heights[i], room.h * 0.38F);
    const auto total_under = [&](float cap) {
      float total = -kGap;
      for (const float height : heights) total += std::min(height, cap) + kGap;
      return total;
    };
    float cap = room.h;
    while (total_under(cap) > room.h) cap -= 1;
    room.take_top((room.h - total_under(cap)) / 2);
    for (int i = 0; i < count; ++i) {
      cells.push_back({room.take_top(std::min(heights[i], cap)), views_of_cell(panels, i, count)});
      room.take_top(kGap);
    }
  }

  const figure::Mode& mode_;
};

}  // namespace

std::vector<Cell> arrange(const figure::Mode& mode, const Texts& views, Rect room) {
  Texts pictures;
  Texts panels;
  for (const std::string& view : views) (view_of(mode.kind(), view).picture ? pictures : panels).push_back(view);
  if (pictures.empty()) std::swap(pictures, panels);
  Arranger arranger(mode);
  const bool beside = room.w >= kNarrowestForSidePanel || (room.w > 2 * kLeastWidth && room.w > 1.7F * room.h);
  beside ? arranger.spread(room, pictures, panels) : arranger.stack(room, pictures, panels);
  return std::move(arranger.cells);
}

}  // namespace tt::scene
