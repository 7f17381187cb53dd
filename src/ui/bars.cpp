#include "ui/bars.h"

#include <algorithm>

#include "figure/numbers.h"

namespace tt::ui {
namespace {

using figure::Icon;
using figure::Place;
using figure::Widget;
using scene::kGap;
using scene::kGapLarge;
using scene::kGapSmall;

constexpr float kPlayerHeight = 40;
constexpr float kSliderHeight = 28;
constexpr float kNarrowestOneRowPlayer = 500;
constexpr float kNarrowestWordsBesideActions = 600;
constexpr float kNarrowestWithWholeMenu = 560;
constexpr float kBetweenActions = 6;
constexpr std::size_t kFewestViews = 3;

}  // namespace

Row Bars::unplaced(Place place) const {
  Row row;
  for (Placed& placed : controls) {
    const bool is_in_menu = placed.control.rare && stage.session().has_menus();
    if (placed.control.place == place && placed.box.w == 0 && !is_in_menu) row.push_back(&placed);
  }
  return row;
}

Placed* Bars::add_more(Place place) {
  has_more = true;
  return add({.id = "actions", .label = tr("More…"), .place = place, .icon = Icon::More});
}

void Bars::header(Rect& room) {
  const Row modes = unplaced(Place::Modes);
  if (modes.empty() && unplaced(Place::Menu).empty() && unplaced(Place::Cases).empty()) return;
  Rect strip = room.take_top(kControlHeight);
  room.take_top(room.h < 400 ? kGapSmall : kGap);
  const bool has_menus = stage.session().has_menus();
  Row menu = unplaced(Place::Menu);
  if (has_menus && strip.w < kNarrowestWithWholeMenu) menu.clear();
  if (has_menus) menu.push_back(add_more(Place::Menu));
  const auto crowded = [&] { return widgets.width(modes, 0) + widgets.width(menu, 0) + kGap > strip.w; };
  if (crowded() && !has_menus && !menu.empty()) menu.pop_back();
  // Modes go by their icons where their names do not fit, the present one last.
  for (const bool present : {false, true}) {
    if (!crowded()) break;
    for (Placed* mode : modes) {
      if (mode->control.on == present) mode->control.caption.clear();
    }
  }
  widgets.group(modes, strip);
  Rect corner = strip.take_right(widgets.width(menu, 0));
  if (!unplaced(Place::Cases).empty()) {
    cases(strip);
    return widgets.row(menu, corner, 0);
  }
  strip.take_left(modes.empty() ? 0 : kGapLarge);

  // Settings has them all. Here stand the first few that fit, which a change of view does not move.
  Row views = has_menus ? Row() : unplaced(Place::Views);
  while (views.size() > kFewestViews && widgets.width(views, kGapSmall) + kGap > strip.w) views.pop_back();
  const float views_width = widgets.width(views, kGapSmall) + kGap;
  Rect right = strip.take_right(views_width <= strip.w ? views_width : 0);
  if (const Row size = unplaced(Place::Size); widgets.width(size, 0) + kGap <= strip.w) widgets.group(size, strip);
  if (right.w > 0) widgets.row(views, right, kGapSmall);
  widgets.row(menu, corner, 0);
}

void Bars::cases(Rect strip) {
  Row row = unplaced(Place::Cases);
  const auto fits = [&] { return widgets.width(row, kGapSmall) <= strip.w; };
  // Names give way to numbers, the present case's last.
  for (const bool present : {false, true}) {
    for (std::size_t index = fits() ? row.size() : 0; index < row.size(); ++index) {
      if (row[index]->control.on == present) row[index]->control.caption = cat(index + 1);
    }
  }
  if (!fits()) {
    row.push_back(add({.id = "cases", .label = tr("All cases…"), .place = Place::Menu, .icon = Icon::More}));
    const auto is_present = [](const Placed* placed) { return placed->control.on; };
    while (!fits() && row.size() > 2) row.erase(is_present(row.end()[-2]) ? row.begin() : row.end() - 2);
  }
  widgets.row(row, strip, kGapSmall);
}

void Bars::player(Rect& room) {
  const Row all = unplaced(Place::Player);
  const auto slider =
      std::ranges::find(all, Widget::Slider, [](const Placed* placed) { return placed->control.widget; });
  if (slider == all.end()) return;
  const bool one_row = room.w >= kNarrowestOneRowPlayer;
  Rect strip = room.take_bottom(kPlayerHeight);
  // On a phone the app leaves the speed to its settings.
  const Row extras(one_row || !stage.session().has_menus() ? slider + 1 : all.end(), all.end());
  Rect corner = strip.take_right(widgets.width(extras, 0));
  widgets.row({all.begin(), slider}, strip, one_row ? 0 : kGapSmall);
  widgets.row(extras, corner, 0);
  if (!one_row) strip = room.take_bottom(kSliderHeight);

  const figure::Session& session = stage.session();
  const std::string last = cat(figure::compact(session.player().last()), session.mode()->progress().growing ? "+" : "");
  const std::string step = figure::compact(session.player().step());
  const scene::Font font{scene::kTextMedium, stage.theme().muted, scene::Face::Regular, scene::Align::Right};
  const Rect label = strip.take_right(std::min(text_width(cat(last, "0 / ", last), font) + kGapSmall, strip.w * 0.6F));
  // The number of steps is often the answer.
  ground.text({label.right() - kGapSmall, label.centre().y},
              session.mode()->tells(session.moment().step) ? cat(step, " / ", last) : step, font);
  widgets.slider(**slider, Rect::around(strip.centre(), strip.w - (one_row ? kGap : 0), kSliderHeight));
  room.take_bottom(one_row ? kGapSmall : 0);
}

float Bars::actions(Rect& room, std::size_t most_rows) {
  const Row size = unplaced(Place::Size);
  Row actions = unplaced(Place::Actions);
  if (size.empty() && actions.empty()) return 0;
  const float size_width = size.empty() ? 0 : widgets.width(size, 0) + kBetweenActions;
  const float width = size_width + widgets.width(actions, kBetweenActions);
  if (room.w - width >= kNarrowestWordsBesideActions && stage.session().mode() != nullptr) {
    Rect strip{room.right() - width, room.bottom() - kControlHeight - kGapSmall, width, kControlHeight};
    widgets.group(size, strip);
    strip.take_left(size.empty() ? 0 : kBetweenActions);
    // Undo comes last once there is something to undo. From the right, that would push the others from under the
    // pointer.
    if (actions.size() > 1 && actions.back()->control.id == "undo")
      std::rotate(actions.begin(), actions.end() - 1, actions.end());
    widgets.row(actions, strip, kBetweenActions);
    return width + kGap;
  }

  std::vector<Row> rows(1);
  const auto has_room_for = [&](const Control& control) {
    return (rows.size() == 1 ? size_width : 0) + widgets.width(rows.back(), kBetweenActions) + kBetweenActions +
               widgets.width(control) <=
           room.w;
  };
  for (Placed* placed : actions) {
    if (!has_room_for(placed->control) && rows.size() < most_rows) rows.emplace_back();
    if (!has_room_for(placed->control)) {
      // The header's menu has what is left over.
      if (has_more) break;
      Placed* more = add_more(Place::Actions);
      while (!rows.back().empty() && !has_room_for(more->control)) rows.back().pop_back();
      rows.back().push_back(more);
      break;
    }
    rows.back().push_back(placed);
  }
  Rect block = room.take_bottom(static_cast<float>(rows.size()) * (kControlHeight + 2));
  for (const Row& row : rows) {
    Rect strip = block.take_top(kControlHeight);
    block.take_top(2);
    if (&row == rows.data() && !size.empty()) {
      widgets.group(size, strip);
      strip.take_left(kBetweenActions);
    }
    widgets.row(row, strip, kBetweenActions);
  }
  room.take_bottom(2);
  return 0;
}

void Bars::title(const scene::Cell& cell, const scene::Pane& front) {
  Rect strip = Rect(cell.box).take_top(scene::kTitleHeight).inset(kGapSmall, 0);
  if (const Row language = unplaced(Place::Listing); front.view == "code" || front.view == "editor") {
    Rect corner = strip.take_right(widgets.width(language, 0));
    widgets.row(language, corner, 0);
  }
  if (cell.views.size() == 1) return;
  Row row;
  for (const std::string& view : cell.views) {
    const std::string title = stage.session().puzzle().view_title(view);
    row.push_back(add({cat("tab-", view), tr("Show {view}", title), Widget::Toggle, Place::Tabs, title, Icon::None,
                       true, view == front.view}));
  }
  widgets.tabs(row, strip);
}

void Bars::zoom(const scene::Pane& pane) {
  if (!pane.viewport.zooms || stage.session().mode()->look().chrome() == Chrome::None) return;
  Rect column = Rect(pane.area).take_right(kControlHeight);
  const std::string view = stage.session().puzzle().view_title(pane.view);
  const auto button = [&](const char* id, std::string label, Icon icon, bool enabled) {
    Rect strip = column.take_top(kControlHeight);
    widgets.row({add({cat(id, pane.view), std::move(label), Widget::Button, Place::Zoom, {}, icon, enabled})}, strip,
                0);
  };
  button("zoom-in-", tr("{view}: zoom in", view), Icon::Plus, pane.viewport.zoom < pane.viewport.most_zoom);
  if (pane.viewport.zoom <= 1) return;
  button("zoom-out-", tr("{view}: zoom out", view), Icon::Minus, true);
  button("zoom-fit-", tr("{view}: show all", view), Icon::Fit, true);
}

}  // namespace tt::ui
