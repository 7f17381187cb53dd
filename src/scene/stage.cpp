#include "scene/stage.h"

#include <algorithm>
#include <cmath>

#include "figure/chrome.h"
#include "scene/words.h"

namespace tt::scene {
namespace {

constexpr float kNarrow = 480;

}  // namespace

void Pane::zoom_by(double factor, Point about) {
  if (!viewport.zooms) return;
  const double zoom = std::clamp(viewport.zoom * factor, 1.0, viewport.most_zoom);
  const double change = zoom / viewport.zoom;
  Camera& camera = viewport.camera;
  const double x = camera.x_of(about.x);
  const double y = camera.y_of(about.y);
  viewport.centre_x = x + (viewport.centre_x - x) / change;
  viewport.centre_y = y + (viewport.centre_y - y) / change;
  viewport.zoom = zoom;
  // Several wheel events may arrive before the next frame.
  camera = {camera.scale * change, about.x - x * camera.scale * change, about.y - y * camera.scale * change};
}

void Pane::drag_by(Point offset) {
  if (scrolls()) viewport.scroll -= offset.y;
  if (viewport.turns) viewport.turn = viewport.turn + offset * (kPi / std::min(area.w, area.h));
  if (!viewport.zooms) return;
  viewport.centre_x -= offset.x / viewport.camera.scale;
  viewport.centre_y -= offset.y / viewport.camera.scale;
}

void Stage::set_surroundings(const Surroundings& surroundings) {
  surroundings_ = surroundings;
  session_.set_reduced_motion(surroundings.reduced_motion);
}

void Stage::update_theme() {
  const auto choice = session_.mode() != nullptr ? session_.mode()->options().get<Page>().theme : ThemeChoice::Auto;
  theme_ = Theme::make(choice == ThemeChoice::Auto ? surroundings_.prefers_dark : choice == ThemeChoice::Dark,
                       surroundings_.colours);
}

Pane& Stage::pane_of(std::string_view view) {
  for (const auto& pane : panes_) {
    if (pane->view == view) return *pane;
  }
  return *panes_.emplace_back(std::make_unique<Pane>(Pane{std::string(view)}));
}

void Stage::begin_frame(double seconds) {
  now_ += seconds;
  session_.advance(seconds);
  update_theme();
  words_ = session_.words();
  covered.clear();
  const figure::Mode* mode = session_.mode();
  Texts views = mode != nullptr ? mode->views_shown() : Texts();
  for (const std::string_view added : tt::words(mode != nullptr ? mode->row().adds : "")) views.emplace_back(added);
  for (const auto& pane : panes_) {
    pane->area = {};
    pane->stale = true;
    if (views != views_) pane->chosen = 0;
  }
  views_ = std::move(views);
  if (const std::string front = session_.take_front(); !front.empty()) bring_to_front(front);
}

Rect Stage::room() const {
  return Rect{0, 0, surroundings_.width, surroundings_.height}.inset(surroundings_.width < kNarrow ? 8 : 14,
                                                                     surroundings_.width < kNarrow ? 8 : 10);
}

float Stage::words_height(float width, float most) {
  const figure::Mode* mode = session_.mode();
  if (mode == nullptr) return most;
  const bool hands_on = mode->is(ModeName::Play) || session_.moment().editing();
  const float line = words_line_height(width);
  const std::string key = cat(static_cast<int>(width), ' ', hands_on ? -1 : session_.revision());
  const bool afresh = std::exchange(words_key_, key) != key;
  // Most sentences take a line, or two on a phone. Play has longer ones in store.
  const float lines =
      (width < kNarrow ? 2.0F : 1.0F) + (hands_on ? 1.0F : 0.0F) + (words_.headline.text.empty() ? 0.0F : 1.0F);
  const bool captioned = !mode->look().caption.empty();
  if (afresh) words_height_ = captioned ? 0 : lines * line;
  if (afresh || !hands_on) words_height_ = std::max(words_height_, scene::words_height(words_, width));
  return std::min(words_height_, std::max(line, most));
}

std::vector<Cell> Stage::cells(const Rect& room, bool live) const {
  const figure::Mode* mode = session_.mode();
  if (mode == nullptr || room.w < 40 || room.h < 40) return {};
  Texts views;
  for (const std::string& view : mode->views_shown()) {
    if (mode->offers(view)) views.push_back(view);
  }
  const std::string main(keyword_at(0, session_.puzzle().schema.row<&Look::views>().values));
  if (views.empty()) views.push_back(main);
  int place = 1;
  for (const std::string_view added : tt::words(mode->row().adds)) {
    const bool is_field = view_of(mode->kind(), added).paint == nullptr;
    if (!is_field || (live && !mode->look().readonly)) views.emplace(views.begin() + place++, added);
  }
  // Until a program has run, the panels beside it have nothing to show.
  const auto is_empty = [&](const std::string& name) {
    return name == "tree" || name == "map" || (!view(name).picture && !view(name).field);
  };
  if (live && mode->progress().awaits_run && !mode->look().readonly) std::erase_if(views, is_empty);
  // A finger needs all the room that there is to edit the main picture.
  if (live && session_.moment().editing() && room.w < kNarrow && mode->shows(main)) views = {main};
  return arrange(*mode, views, room);
}

Pane& Stage::front_of(const Cell& cell) {
  Pane* front = &pane_of(cell.views.front());
  for (const std::string& view : cell.views) {
    if (pane_of(view).chosen > front->chosen) front = &pane_of(view);
  }
  return *front;
}

Rect Stage::frame_pane(const Cell& cell, const Pane& pane, bool has_tabs, Scene& ground) const {
  const bool is_text = !view(pane.view).picture;
  Rect area = cell.box;
  if (is_text) ground.rect(area, {theme_.panel}, kCornerRadius);
  const Rect strip = area.take_top(has_tabs || is_text ? kTitleHeight : 0);
  if (is_text && !has_tabs) {
    ground.text({strip.x + kGapLarge, strip.centre().y + 1}, session_.puzzle().view_title(pane.view),
                {kTextSmall, theme_.muted, Face::Bold});
  }
  return is_text ? Rect{area.x + kGap, area.y + 2, area.w - kGap - kGapSmall, area.h - kGap} : area;
}

void Stage::paint_pane(Panel& panel, const figure::Words& words) const {
  Viewport& viewport = panel.viewport;
  viewport.zooms = viewport.turns = false;
  viewport.content_height = 0;
  panel.scene.clip(panel.area);
  if (panel.view == kWords) {
    paint_words(words, panel);
  } else if (const auto painter = view(panel.view).paint) {
    painter(*session_.mode(), panel);
  }
  panel.scene.unclip();
}

void Stage::paint() {
  if (std::ranges::none_of(panes_, [](const auto& pane) { return pane->stale; })) return;
  animating_ = false;
  for (const auto& pane : panes_) {
    pane->stale = false;
    pane->scene.clear();
    if (pane->area.w <= 0) continue;
    Panel panel{.view = pane->view,
                .area = pane->area,
                .scene = pane->scene,
                .theme = theme_,
                .moment = session_.moment(),
                .motion = session_.player().motion(),
                .carry = carry && pane->area.inset(-40).contains(*carry) ? carry : std::nullopt,
                .viewport = pane->viewport,
                .now = now_,
                .still = surroundings_.reduced_motion,
                .layers = &pane->layers};
    paint_pane(panel, words_);
    animating_ = animating_ || panel.animating;
  }
  paint_cursor();
}

Scene Stage::picture(const figure::Motion& motion) {
  update_theme();
  Scene scene;
  scene.rect({0, 0, surroundings_.width, surroundings_.height}, {theme_.paper});
  const figure::Moment moment{motion.step};
  const figure::Words words = session_.mode() != nullptr && !session_.has_nothing_to_show()
                                  ? figure::words_of(*session_.mode(), moment)
                                  : session_.words();
  const auto paint_copy = [&](std::string_view view, const Rect& area, Viewport viewport) {
    Panel panel{view, area, scene, theme_, moment, motion, std::nullopt, viewport, now_, true};
    paint_pane(panel, words);
  };
  Rect rest = room();
  const float width = rest.w - 2 * kGapSmall;
  // The frames of a film have the same layout, so the room is at least that which the words have on screen.
  const float height =
      std::max(std::min(words_height_, 3 * words_line_height(width)), scene::words_height(words, width));
  paint_copy(kWords, rest.take_bottom(std::min(height, rest.h / 2)).inset(kGapSmall, 0), {});
  rest.take_bottom(kGap);
  for (const Cell& cell : cells(rest, false)) {
    const Pane& pane = front_of(cell);
    paint_copy(pane.view, frame_pane(cell, pane, false, scene), pane.viewport);
  }
  return scene;
}

Pane* Stage::pane_at(Point at) const {
  if (std::ranges::any_of(covered, [&](const Rect& box) { return box.contains(at); })) return nullptr;
  for (const auto& pane : panes_) {
    if (pane->area.contains(at)) return pane.get();
  }
  return nullptr;
}

Region Stage::region_at(Point at) {
  paint();
  const Pane* pane = pane_at(at);
  Region found;
  if (pane == nullptr) return found;
  for (const Region& region : pane->scene.regions()) {
    if (region.area.contains(at)) found = region;
  }
  found.spot.x = static_cast<float>(pane->viewport.camera.x_of(at.x));
  found.spot.y = static_cast<float>(pane->viewport.camera.y_of(at.y));
  return found;
}

void Stage::paint_cursor() {
  Pane* pane = cursor ? pane_at(*cursor) : nullptr;
  if (pane == nullptr) return;
  // An edit makes a new mode, with spots of its own, and the cursor stays where it was.
  if (!session_.moment().pointed) session_.point(region_at(*cursor).spot);
  std::optional<Region> nearest;
  for (const Region& region : pane->scene.regions()) {
    const auto distance = [&](const Region& other) { return (other.area.centre() - *cursor).length(); };
    if (region.spot == session_.moment().pointed && (!nearest || distance(region) < distance(*nearest))) {
      nearest = region;
    }
  }
  if (!nearest) return;
  cursor = nearest->area.centre();
  // Four corners, since a whole frame marks the end of a path.
  const Rect box = nearest->area.inset(1);
  const float arm = std::min(box.w, box.h) / 4;
  for (const auto& [x, across] : {std::pair{box.x, arm}, std::pair{box.right(), -arm}}) {
    for (const auto& [y, down] : {std::pair{box.y, arm}, std::pair{box.bottom(), -arm}}) {
      const Point corner[] = {{x + across, y}, {x, y}, {x, y + down}};
      pane->scene.polyline(corner, theme_.ink, 2.5F);
    }
  }
}

}  // namespace tt::scene
