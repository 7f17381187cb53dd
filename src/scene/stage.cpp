#include "scene/stage.h"

#include <algorithm>
#include <cmath>

#include "scene/numbers.h"

namespace tt::scene {
namespace {

using figure::Control;
using figure::Effect;

constexpr float kNarrow = 480;
constexpr float kTitleHeight = 30;
constexpr std::string_view kPasteView = "output";

Rect padded_room(const Surroundings& surroundings) {
  return Rect{0, 0, surroundings.width, surroundings.height}.inset(surroundings.width < kNarrow ? 10 : 14, 10);
}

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
  if (viewport.scrolls) viewport.scroll -= offset.y;
  if (!viewport.zooms) return;
  viewport.centre_x -= offset.x / viewport.camera.scale;
  viewport.centre_y -= offset.y / viewport.camera.scale;
}

void Stage::set_surroundings(const Surroundings& surroundings) {
  surroundings_ = surroundings;
  session_.set_reduced_motion(surroundings.reduced_motion);
}

void Stage::update_theme() {
  const auto choice = session_.figure() != nullptr ? session_.figure()->common().theme : figure::ThemeChoice::Auto;
  const bool dark =
      choice == figure::ThemeChoice::Auto ? surroundings_.prefers_dark : choice == figure::ThemeChoice::Dark;
  theme_ = Theme::make(dark, surroundings_.colours);
}

Pane& Stage::pane_of(const std::string& view) {
  for (const auto& pane : panes_) {
    if (pane->view == view) return *pane;
  }
  return *panes_.emplace_back(std::make_unique<Pane>(Pane{view}));
}

void Stage::compose(double seconds) {
  now_ += seconds;
  session_.advance(seconds);
  update_theme();
  scene_.clear();
  animating_ = false;
  const std::string_view views = session_.wanted().text("view");
  for (const auto& pane : panes_) {
    pane->area = {};
    if (views != views_) pane->chosen = 0;
  }
  views_ = views;

  figure::Controls declared;
  session_.add_controls(declared);
  controls_.clear();
  for (Control& control : declared.list) controls_.push_back({std::move(control)});

  scene_.rect({0, 0, surroundings_.width, surroundings_.height}, {theme_.paper});
  Rect room = padded_room(surroundings_);
  const figure::Player& player = session_.player();
  const bool growing = session_.figure() != nullptr && session_.figure()->growing();
  const std::string last = cat(compact(player.last()), growing ? "+" : "");
  place_header(controls_, room, scene_, theme_);
  place_player(controls_, room, scene_, theme_, cat(compact(player.step()), " / ", last), cat(last, "0 / ", last));
  const float beside_words = place_actions(controls_, room);

  const Pass pass{scene_, session_.moment(), player.motion(), true, beside_words};
  paint_words(pass, room, session_.headline(), session_.narration());
  paint_cells(pass, room);
  paint_cursor();
}

Scene Stage::picture(const figure::Motion& motion) {
  update_theme();
  Scene scene;
  scene.rect({0, 0, surroundings_.width, surroundings_.height}, {theme_.paper});
  const figure::Figure* figure = session_.figure();
  const figure::Moment moment{motion.step};
  const Pass pass{scene, moment, motion, false};
  Rect room = padded_room(surroundings_);
  if (figure == nullptr) {
    paint_words(pass, room, session_.headline(), {});
    return scene;
  }
  const std::string& caption = figure->common().caption;
  paint_words(pass, room, figure->status(moment), {caption.empty() ? figure->narration(moment) : caption});
  paint_cells(pass, room);
  return scene;
}

void Stage::paint_words(const Pass& pass, Rect& room, const figure::Message& headline,
                        const figure::Message& narration) {
  const float size = surroundings_.width < kNarrow ? 14 : kTextBody;
  const Font bold{size, theme_.tone(headline.tone), Face::Bold};
  const Font plain{size, theme_.tone(narration.tone)};
  const float line = plain.line_height();
  const float width = room.w - 2 * kGapSmall - pass.beside_words;
  if (session_.figure() == nullptr) {
    pass.scene.paragraph(room.inset(kGap), headline.text, bold);
    return;
  }

  const float headline_height = static_cast<float>(wrap(headline.text, bold, width).size()) * line;
  const float narration_height = static_cast<float>(wrap(narration.text, plain, width).size()) * line;
  const figure::Figure& figure = *session_.figure();
  const bool hands_on = figure.mode() == figure::Mode::Play || !session_.moment().tool.empty();
  const std::string key = cat(static_cast<int>(width), ' ', hands_on ? -1 : session_.revision());
  if (key != words_key_) words_height_ = 0;
  words_key_ = key;
  const float usual = !figure.common().caption.empty() ? 0 : width < kNarrow ? 2 * line : line;
  const float least = pass.beside_words > 0 ? 2 * line : 0;
  words_height_ = std::max({words_height_, least, headline_height + std::max(narration_height, usual)});

  Rect area = room.take_bottom(std::min(words_height_, std::max(line, room.h * 0.5F)) + kGapSmall).inset(kGapSmall, 0);
  area.w = width;
  room.take_bottom(kGap);
  if (!headline.text.empty()) area.take_top(pass.scene.paragraph(area, headline.text, bold));
  if (area.h >= line) pass.scene.paragraph(area, narration.text, plain);
}

void Stage::paint_cells(const Pass& pass, const Rect& room) {
  const figure::Figure* figure = session_.figure();
  if (figure == nullptr || room.w < 40 || room.h < 40) return;
  Texts views = figure->common().views;
  if (pass.live && figure->mode() == figure::Mode::Check) {
    views.insert(views.begin() + 1, std::string(kPasteView));
    // An empty box must not hide behind a tab.
    Pane& box = pane_of(views[1]);
    if (box.chosen == 0 && figure->settings().text("moves").empty()) box.chosen = ++choices_;
  }
  // A finger needs all the room that there is to edit the main picture.
  const std::string_view main = keyword_at(0, session_.puzzle().views);
  if (!pass.moment.tool.empty() && room.w < kNarrow && figure->common().shows(main)) views = {std::string(main)};
  for (const Cell& cell : arrange(views, session_.puzzle().pictures, room)) paint_cell(pass, cell);
}

void Stage::paint_cell(const Pass& pass, const Cell& cell) {
  Pane* front = &pane_of(cell.views.front());
  for (const std::string& view : cell.views) {
    if (pane_of(view).chosen > front->chosen) front = &pane_of(view);
  }
  const bool is_text = keyword_index(front->view, session_.puzzle().pictures) < 0;
  Rect area = cell.box;
  if (is_text) pass.scene.rect(area, {theme_.panel}, kCornerRadius);
  if (cell.views.size() > 1 && pass.live) {
    add_tabs(cell, *front, area.take_top(kTitleHeight).inset(kGapSmall, 0));
  } else if (is_text) {
    const Rect strip = area.take_top(kTitleHeight - kGapSmall);
    pass.scene.text({strip.x + kGapLarge, strip.centre().y + 2}, capitalised(front->view),
                    {kTextSmall, theme_.muted, Face::Bold});
  }
  if (is_text) area = area.inset(kGap, kGapSmall);

  if (front->view == kPasteView) {
    for (PlacedControl& placed : controls_) {
      if (placed.control.place == Control::Place::Paste) placed.box = {area.x, area.y, area.w, area.h - kGapSmall};
    }
    return;
  }
  Viewport copy = pass.live ? Viewport{} : front->viewport;
  Viewport& viewport = pass.live ? front->viewport : copy;
  viewport.zooms = viewport.scrolls = false;
  Panel panel{.view = front->view,
              .area = area,
              .scene = pass.scene,
              .theme = theme_,
              .moment = pass.moment,
              .motion = pass.motion,
              .carry = pass.live && carry && cell.box.inset(-40).contains(*carry) ? carry : std::nullopt,
              .viewport = viewport,
              .now = now_,
              .still = !pass.live || surroundings_.reduced_motion};
  pass.scene.clip(area);
  painter_(*session_.figure(), panel);
  pass.scene.unclip();
  if (!pass.live) return;
  front->area = area;
  animating_ = animating_ || panel.animating;
  if (viewport.zooms && session_.figure()->common().controls != figure::Chrome::None) add_zoom_buttons(*front);
}

void Stage::add_tabs(const Cell& cell, const Pane& front, Rect strip) {
  figure::Controls tabs;
  tabs.at(Control::Place::Tabs);
  float total = 0;
  for (const std::string& view : cell.views) {
    Control& tab =
        tabs.add(Control::Kind::Toggle, cat("Show ", view), [this, pane = &pane_of(view)](const std::string&) {
          pane->chosen = ++choices_;
          return Effect();
        });
    tab.value = capitalised(view);
    tab.on = view == front.view;
    total += control_width(tab);
  }
  const float squeeze = std::min(1.0F, strip.w / total);
  for (const Control& tab : tabs.list) controls_.push_back({tab, strip.take_left(control_width(tab) * squeeze)});
}

void Stage::add_zoom_buttons(Pane& pane) {
  figure::Controls buttons;
  buttons.at(Control::Place::Zoom);
  // Larger steps where there is a long way to go.
  const double step = std::clamp(std::pow(pane.viewport.most_zoom, 0.125), 1.8, 4.0);
  const auto add = [&](const char* label, figure::Icon icon, double factor) {
    Control& button = buttons.button(cat(label, pane.view), [&pane, factor](const std::string&) {
      pane.zoom_by(factor, pane.area.centre());
      return Effect();
    });
    button.icon = icon;
    button.enabled = factor < 1 || pane.viewport.zoom < pane.viewport.most_zoom;
  };
  add("Zoom in on the ", figure::Icon::ZoomIn, step);
  if (pane.viewport.zoom > 1) {
    add("Zoom out of the ", figure::Icon::ZoomOut, 1 / step);
    add("Show the whole ", figure::Icon::Fit, 0);
  }
  Rect column = Rect(pane.area).take_right(kControlHeight - 2);
  for (const Control& button : buttons.list) controls_.push_back({button, column.take_top(kControlHeight)});
}

Pane* Stage::pane_at(Point at) const {
  for (const PlacedControl& placed : controls_) {
    if (placed.box.contains(at)) return nullptr;
  }
  for (const auto& pane : panes_) {
    if (pane->area.contains(at)) return pane.get();
  }
  return nullptr;
}

Region Stage::region_at(Point at) const {
  const Pane* pane = pane_at(at);
  Region found;
  if (pane == nullptr) return found;
  for (const Region& region : scene_.regions()) {
    if (region.area.contains(at)) found = region;
  }
  found.spot.x = static_cast<float>(pane->viewport.camera.x_of(at.x));
  found.spot.y = static_cast<float>(pane->viewport.camera.y_of(at.y));
  return found;
}

void Stage::paint_cursor() {
  if (!cursor) return;
  // A move makes a new figure, with spots of its own, and the cursor stays where it was.
  if (!session_.moment().pointed) session_.point(region_at(*cursor).spot);
  const Region* nearest = nullptr;
  for (const Region& region : scene_.regions()) {
    const auto distance = [&](const Region& other) { return (other.area.centre() - *cursor).length(); };
    if (region.spot == session_.moment().pointed && (nearest == nullptr || distance(region) < distance(*nearest))) {
      nearest = &region;
    }
  }
  if (nearest == nullptr) return;
  cursor = nearest->area.centre();
  scene_.rect(nearest->area.inset(1), {{}, theme_.ink, 2}, kGapSmall);
}

void Stage::activate(std::string_view control_id, const std::string& value) {
  // Actions belong to the figure that declared them, which may have been replaced since the last frame.
  compose(0);
  for (const PlacedControl& placed : controls_) {
    if (placed.control.id == control_id && placed.control.enabled) return session_.apply(placed.control.action(value));
  }
}

}  // namespace tt::scene
