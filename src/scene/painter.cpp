#include "scene/painter.h"

#include <algorithm>
#include <cmath>

namespace tt::scene {
namespace {

constexpr double kGlideSeconds = 1.3;
constexpr float kRowHeight = 24;
constexpr std::int64_t kMostRows = 1000;

/// Keeps the picture from being dragged out of view.
double clamp_centre(double centre, double start, double size, double visible) {
  return visible >= size ? start + size / 2 : std::clamp(centre, start + visible / 2, start + size - visible / 2);
}

}  // namespace

Point Camera::at(double x, double y) const {
  return {static_cast<float>(left + x * scale), static_cast<float>(top + y * scale)};
}

Camera Panel::camera(const Rect& world, const Rect& into, double closest) {
  const double fit =
      std::max(1e-9, std::min<double>(into.w / std::max(world.w, 1e-6F), into.h / std::max(world.h, 1e-6F)));
  const Rect& before = viewport.world;
  if (before.x != world.x || before.y != world.y || before.w != world.w || before.h != world.h) viewport.zoom = 1;
  viewport.world = world;
  viewport.most_zoom = std::max(1.0, closest / fit);
  viewport.zooms = viewport.most_zoom > 1.5;
  viewport.zoom = viewport.zooms ? std::clamp(viewport.zoom, 1.0, viewport.most_zoom) : 1;
  const double scale = fit * viewport.zoom;
  viewport.centre_x = clamp_centre(viewport.centre_x, world.x, world.w, into.w / scale);
  viewport.centre_y = clamp_centre(viewport.centre_y, world.y, world.h, into.h / scale);
  viewport.camera = {scale, into.centre().x - viewport.centre_x * scale, into.centre().y - viewport.centre_y * scale};
  return viewport.camera;
}

float Panel::scroll(float content_height, float keep_top, float keep_bottom) {
  if (viewport.followed != moment.step) {
    viewport.followed = moment.step;
    viewport.scroll = std::min(std::max(viewport.scroll, keep_bottom - area.h), keep_top);
  }
  const float most = std::max(0.0F, content_height - area.h);
  viewport.scroll = std::clamp(viewport.scroll, 0.0F, most);
  viewport.scrolls = most >= 1;
  if (viewport.scrolls) {
    const float thumb = std::max(20.0F, area.h * area.h / content_height);
    const float top = area.y + (area.h - thumb) * viewport.scroll / most;
    scene.rect({area.right() - 3, top, 3, thumb}, {theme.line}, 1.5F);
  }
  return viewport.scroll;
}

std::vector<Point> Panel::glide(const std::vector<Point>& targets, const std::vector<Point>& origins) {
  const auto current = [&] {
    std::vector<Point> places = viewport.glide_to;
    const auto progress = static_cast<float>((now - viewport.glide_start) / kGlideSeconds);
    if (still || progress >= 1) return places;
    animating = true;
    for (std::size_t i = 0; i < places.size(); ++i) places[i] = mix(viewport.glide_from[i], places[i], ease(progress));
    return places;
  };
  if (viewport.glide_to != targets) {
    viewport.glide_from = viewport.glide_to.size() == targets.size() ? current() : origins;
    viewport.glide_to = targets;
    viewport.glide_start = viewport.glide_from == targets ? -kGlideSeconds : now;
  }
  return current();
}

void Panel::note(std::string_view text) const {
  const Font font{kTextMedium, theme.muted, Face::Regular, Align::Centre};
  const float width = std::min(area.w - kGapHuge, 320.0F);
  const float height = static_cast<float>(wrap(text, font, width).size()) * font.line_height();
  scene.paragraph(Rect::around(area.centre(), width, std::min(height, area.h)), text, font);
}

void paint_growing_list(Panel& panel, const Count& count, const std::function<ListRow(const Count& index)>& row) {
  if (count == 0) return panel.note("The moves will be listed here.");
  const Theme& theme = panel.theme;
  const int shown = static_cast<int>(count.at_most(kMostRows));
  const Font number_font{kTextSmall, theme.muted, Face::Regular, Align::Right};
  const Font text_font{kTextMedium - 0.5F, theme.ink, Face::Mono};
  const ListRow last = row(count - 1);
  const float room = panel.area.w - kGap;
  const float number_width =
      std::min(room * 0.45F, static_cast<float>(std::max<std::size_t>(2, last.number.size())) * 7.5F + kGapSmall);
  // Widths come in coarse sizes, so that the columns hold still as the list grows.
  const float wanted = number_width + std::ceil(text_width(last.text, text_font) / 32) * 32 + 2 * kGap;
  const int columns = std::max(1, static_cast<int>(room / wanted));
  const float width = room / static_cast<float>(columns);
  const int lines = (shown + columns - 1) / columns;
  const float height = static_cast<float>(lines) * kRowHeight;
  const float offset = panel.scroll(height, height - kRowHeight, height);
  for (int i = static_cast<int>(offset / kRowHeight) * columns; i < shown; ++i) {
    const int line = i / columns;
    const Rect cell{panel.area.x + static_cast<float>(i % columns) * width,
                    panel.area.y + static_cast<float>(line) * kRowHeight - offset, width, kRowHeight};
    if (cell.y > panel.area.bottom()) break;
    const ListRow entry = row(count - (shown - i));
    const figure::Spot spot{figure::Spot::kStep, entry.step};
    const bool current = i == shown - 1;
    if (current || spot == panel.moment.pointed) {
      panel.scene.rect(cell.inset(0, 1),
                       {current ? theme.soft : theme.border.faded(0.5F), current ? theme.accent : Colour{}}, 5);
    }
    const float middle = cell.centre().y;
    panel.scene.text({cell.x + number_width, middle}, shortened(entry.number, number_font, number_width), number_font);
    panel.scene.text({cell.x + number_width + kGap, middle},
                     shortened(entry.text, text_font, width - number_width - kGap), text_font);
    panel.scene.region(cell, spot);
  }
}

}  // namespace tt::scene
