#include "scene/views.h"

#include <algorithm>

#include "scene/calls/views.h"

namespace tt::scene {
namespace {

using figure::Mode;

template <float (*kHeight)(const Mode& mode, float width)>
std::optional<float> measured(const Mode& mode, std::string_view /*view*/, float width) {
  return kHeight(mode, width);
}

template <int kHeight>
std::optional<float> fixed(const Mode& /*mode*/, std::string_view /*view*/, float /*width*/) {
  return kHeight;
}

constexpr View kSharedViews[] = {
    {.keyword = "code", .paint = calls::paint_code, .height = measured<calls::code_height>},
    {.keyword = "editor", .paint = calls::paint_code, .field = true},
    {.keyword = "paste", .field = true},
    {.keyword = "output", .paint = calls::paint_output, .height = fixed<92>},
    {.keyword = "stack", .paint = calls::paint_stack, .height = measured<calls::stack_height>},
    {.keyword = "tree", .paint = calls::paint_tree, .picture = true, .height = fixed<240>},
};

}  // namespace

View view_of(const figure::Puzzle& puzzle, std::string_view keyword) {
  const View* shared = std::ranges::find(kSharedViews, keyword, &View::keyword);
  if (shared != std::end(kSharedViews)) return *shared;
  return {.keyword = keyword,
          .paint = [](const Mode& mode, Panel& panel) { mode.views().paint(panel); },
          .picture = keyword_index(keyword, puzzle.panels) < 0,
          .height = [](const Mode& mode, std::string_view view,
                       float width) { return mode.views().height_of(view, width); }};
}

}  // namespace tt::scene
