#include "scene/control_rows.h"

#include <algorithm>

namespace tt::scene {
namespace {

using figure::Control;
using Place = Control::Place;
using Row = std::vector<PlacedControl*>;

constexpr float kPlayerHeight = 40;
constexpr float kNarrowestWordsBesideActions = 600;
constexpr float kSliderHeight = 28;
constexpr float kNarrowestOneRowPlayer = 500;

Row at_place(PlacedControls& controls, Place place) {
  Row row;
  for (PlacedControl& placed : controls) {
    if (placed.control.place == place) row.push_back(&placed);
  }
  return row;
}

float width_of(const Row& row, float gap) {
  float width = 0;
  for (const PlacedControl* placed : row) width += control_width(placed->control) + gap;
  return width;
}

void fill_from_left(const Row& row, Rect& strip, float gap) {
  for (PlacedControl* placed : row) {
    placed->box = strip.take_left(control_width(placed->control));
    strip.take_left(gap);
  }
}

}  // namespace

void place_header(PlacedControls& controls, Rect& room, Scene& scene, const Theme& theme) {
  const Row modes = at_place(controls, Place::Modes);
  if (modes.empty()) return;
  Rect strip = room.take_top(kControlHeight);
  room.take_top(kGap);
  scene.rect({strip.x - 1, strip.y, width_of(modes, 0) + 2, strip.h}, {mix(theme.panel, theme.border, 0.3F)},
             kCornerRadius);
  fill_from_left(modes, strip, 0);

  const Row menu = at_place(controls, Place::Menu);
  Rect corner = strip.take_right(width_of(menu, 0));
  fill_from_left(menu, corner, 0);

  const Row views = at_place(controls, Place::Views);
  const float width = width_of(views, kGapSmall);
  if (width + kGapHuge > strip.w) return;
  strip = strip.take_right(width + kGapSmall);
  fill_from_left(views, strip, kGapSmall);
}

void place_player(PlacedControls& controls, Rect& room, Scene& scene, const Theme& theme, std::string_view counter,
                  std::string_view widest_counter) {
  Row buttons = at_place(controls, Place::Player);
  if (buttons.empty()) return;
  PlacedControl& speed = *buttons.back();
  PlacedControl& slider = *buttons[buttons.size() - 2];
  buttons.resize(buttons.size() - 2);

  const bool one_row = room.w >= kNarrowestOneRowPlayer;
  Rect strip = room.take_bottom(kPlayerHeight);
  fill_from_left(buttons, strip, one_row ? 2 : kGapSmall);
  speed.box = strip.take_right(control_width(speed.control));
  if (!one_row) strip = room.take_bottom(kSliderHeight);

  const Font font{kTextMedium, theme.muted, Face::Regular, Align::Right};
  const Rect label = strip.take_right(std::min(text_width(widest_counter, font) + kGapLarge, strip.w * 0.6F));
  scene.text({label.right() - kGapSmall, label.centre().y}, counter, font);
  slider.box = strip.inset(one_row ? kGapSmall : 0, 0);
  room.take_bottom(kGapSmall);
}

float place_actions(PlacedControls& controls, Rect& room) {
  constexpr float kBetween = 6;
  const float width = width_of(at_place(controls, Place::Actions), kBetween);
  if (width == 0) return 0;
  if (room.w - width >= kNarrowestWordsBesideActions) {
    Rect strip{room.right() - width + kBetween, room.bottom() - kControlHeight - kGap, width, kControlHeight};
    fill_from_left(at_place(controls, Place::Actions), strip, kBetween);
    return width + kGap;
  }
  figure::Controls more;
  more.button("More…", figure::Effect().open("actions"));
  controls.push_back({more.list.front()});
  Row actions = at_place(controls, Place::Actions);
  PlacedControl* overflow = actions.back();
  actions.pop_back();

  const std::size_t most_rows = at_place(controls, Place::Player).empty() ? 2 : 1;
  std::vector<Row> rows(1);
  bool all_fit = true;
  for (PlacedControl* placed : actions) {
    if (width_of(rows.back(), kBetween) + control_width(placed->control) > room.w) {
      all_fit = rows.size() < most_rows;
      if (!all_fit) break;
      rows.emplace_back();
    }
    rows.back().push_back(placed);
  }
  if (all_fit) {
    controls.pop_back();
  } else {
    Row& last = rows.back();
    while (!last.empty() && width_of(last, kBetween) + control_width(overflow->control) > room.w) last.pop_back();
    last.push_back(overflow);
  }
  Rect block = room.take_bottom(static_cast<float>(rows.size()) * (kControlHeight + 2));
  for (const Row& row : rows) {
    Rect strip = block.take_top(kControlHeight);
    block.take_top(2);
    fill_from_left(row, strip, kBetween);
  }
  room.take_bottom(kGapSmall);
  return 0;
}

}  // namespace tt::scene
