#include "scene/keys.h"

#include <array>
#include <cmath>

#include "figure/chrome.h"

namespace tt::scene {
namespace {

using figure::Order;
using figure::Playing;
using figure::Seek;

std::optional<Point> direction_of(std::string_view name) {
  constexpr std::array<Point, 4> kDirections{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  const int index = keyword_index(name, "ArrowLeft ArrowRight ArrowUp ArrowDown");
  return index < 0 ? std::nullopt : std::optional(kDirections[index]);
}

bool zooms(const Pane& pane) { return pane.viewport.zooms; }
bool moves(const Pane& pane) { return pane.viewport.zooms || pane.viewport.turns; }
bool scrolls(const Pane& pane) { return pane.scrolls(); }

/// The pane under the cursor, or else the first, that has the ability.
Pane* pane_that(const Stage& stage, bool (*ability)(const Pane&)) {
  Pane* found = nullptr;
  for (const auto& pane : stage.panes()) {
    if (pane->area.w <= 0 || !ability(*pane)) continue;
    if (found == nullptr || pane->viewport.turns || (stage.cursor && pane->area.contains(*stage.cursor)))
      found = pane.get();
  }
  return found;
}

bool pan(Stage& stage, Point direction) {
  Pane* pane = pane_that(stage, moves);
  if (pane == nullptr) pane = pane_that(stage, scrolls);
  if (pane != nullptr)
    pane->drag_by(direction * (-std::min(pane->area.w, pane->area.h) / (pane->viewport.turns ? -8 : 3)));
  return pane != nullptr;
}

/// Moves to the nearest region that way, or with no cursor yet to the first that can be carried.
void move_cursor(Stage& stage, Point direction) {
  const Region* best = nullptr;
  float best_cost = 0;
  const bool placed = stage.cursor && stage.session().moment().pointed;
  std::vector<Region> regions;
  for (const auto& pane : stage.panes()) {
    for (const Region& region : pane->scene.regions()) regions.push_back(region);
  }
  for (const Region& region : regions) {
    float cost = region.drag == Drag::Carry ? 0 : 1;
    if (placed) {
      const Point offset = region.area.centre() - *stage.cursor;
      const float ahead = offset.x * direction.x + offset.y * direction.y;
      if (ahead < 1 || region.spot == stage.session().moment().pointed) continue;
      cost = ahead + 3 * std::abs(offset.x * direction.y - offset.y * direction.x);
    }
    if (best == nullptr || cost < best_cost) {
      best = &region;
      best_cost = cost;
    }
  }
  if (best == nullptr) {
    pan(stage, direction);
    return;
  }
  stage.cursor = best->area.centre();
  figure::Spot spot = stage.region_at(*stage.cursor).spot;
  // Another region may lie over the middle of this one.
  spot.kind = best->spot.kind;
  spot.index = best->spot.index;
  stage.session().point(spot);
}

bool escape(Stage& stage) {
  figure::Session& session = stage.session();
  if (session.moment().held) {
    session.apply({});
  } else if (stage.cursor) {
    stage.cursor.reset();
    session.point({});
  } else if (session.moment().editing()) {
    session.apply({figure::UseTool{}});
  } else {
    return false;
  }
  return true;
}

bool picture_key(Stage& stage, const Key& key) {
  figure::Session& session = stage.session();
  const bool hands_on = session.mode()->is(ModeName::Play) || session.moment().editing();
  const bool has_cursor = stage.cursor && session.moment().pointed;
  if (const auto direction = direction_of(key.name)) {
    if (key.shift) return pan(stage, *direction);
    if (!hands_on && !has_cursor) return false;
    move_cursor(stage, *direction);
  } else if (key.name == "Enter" || (key.name == " " && hands_on)) {
    has_cursor ? session.press(session.moment().pointed) : move_cursor(stage, {});
  } else if (key.name == " ") {
    session.apply({session.running() ? Playing::Pause : Playing::Play});
  } else if (key.name == "PageUp" || key.name == "PageDown") {
    Pane* pane = pane_that(stage, scrolls);
    if (pane == nullptr) return false;
    pane->drag_by({0, pane->area.h * (key.name == "PageUp" ? 0.8F : -0.8F)});
  } else {
    return false;
  }
  return true;
}

bool player_key(figure::Session& session, std::string_view name) {
  const Count step = session.moment().step;
  const auto change_speed = [&](bool faster) {
    session.apply({session.mode()->set(&Pace::speed, {figure::next_speed(session.player().speed(), faster, false)})});
  };
  switch (keyword_index(name, "ArrowLeft ArrowRight Home End < >")) {
    case 0: session.apply({Seek{step > 0 ? step - 1 : step}}); return true;
    case 1: session.apply({Seek{step + 1}}); return true;
    case 2: session.apply({Seek{0}}); return true;
    case 3: session.apply({Seek{last_step()}}); return true;
    case 4: change_speed(false); return true;
    case 5: change_speed(true); return true;
    default: return false;
  }
}

figure::Spot spot_for_key(const figure::Mode& mode, char key) {
  const std::size_t stepping = std::string_view("iou").find(key);
  if (mode.calls() != nullptr && stepping < 3) return {figure::Spot::kInto + static_cast<int>(stepping)};
  return mode.views().spot_for_key(key);
}

bool zoom_key(Stage& stage, std::string_view name) {
  constexpr std::array kFactors{2.0, 2.0, 0.5, 0.0};
  const int index = keyword_index(name, "+ = - 0");
  Pane* pane = pane_that(stage, zooms);
  if (index < 0 || pane == nullptr) return false;
  pane->zoom_by(kFactors[index], stage.cursor.value_or(pane->area.centre()));
  return true;
}

}  // namespace

bool press_key(Stage& stage, const Key& key) {
  figure::Session& session = stage.session();
  if (session.mode() == nullptr) return false;
  stage.paint();
  const std::string letter = lower(key.name);
  if (key.command) {
    if (letter != "z" && letter != "y") return false;
    session.apply({letter == "y" || key.shift ? Order::Redo : Order::Undo});
    return true;
  }
  if (key.name == "Escape") return escape(stage);
  if (key.on_picture && picture_key(stage, key)) return true;
  if (const figure::Spot spot = letter.size() == 1 ? spot_for_key(*session.mode(), letter[0]) : figure::Spot{}) {
    session.press(spot);
    return true;
  }
  if (key.name == "?" && session.use("hint")) return true;
  if ((key.name == "Delete" || key.name == "Backspace") && session.use("delete")) return true;
  return player_key(session, key.name) || zoom_key(stage, key.name);
}

}  // namespace tt::scene
