#include "scene/scene.h"

#include <algorithm>
#include <array>

namespace tt::scene {

void Scene::clear() {
  shapes_.clear();
  points_.clear();
  letters_.clear();
  regions_.clear();
  layers_.clear();
  clips_.clear();
}

void Scene::rect(const Rect& box, const Style& style, float corner_radius) {
  if (box.w <= 0 || box.h <= 0) return;
  shapes_.push_back({Shape::Kind::Rect, box, std::min({corner_radius, box.w / 2, box.h / 2}), style});
}

void Scene::circle(Point centre, float radius, const Style& style) {
  if (radius > 0) shapes_.push_back({Shape::Kind::Circle, {centre.x, centre.y}, radius, style});
}

void Scene::add_points(Shape::Kind kind, std::span<const Point> points, const Style& style) {
  if (points.size() < 2) return;
  shapes_.push_back({kind, {}, 0, style, static_cast<int>(points_.size()), static_cast<int>(points.size())});
  for (const Point point : points) points_.push_back(point);
}

void Scene::line(Point from, Point to, Colour colour, float width) { polyline(std::array{from, to}, colour, width); }

void Scene::dashed(Point from, Point to, Colour colour, float width) {
  const int dashes = static_cast<int>(std::clamp((to - from).length() / (5 + 2 * width), 1.0F, 200.0F));
  const Point period = (to - from) * (1 / (static_cast<float>(dashes) - 0.4F));
  for (int i = 0; i < dashes; ++i) {
    const Point start = from + period * static_cast<float>(i);
    line(start, start + period * 0.6F, colour, width);
  }
}

void Scene::arrow(Point from, Point to, Colour colour, float width) {
  const float head = std::min(7 + 2 * width, (to - from).length());
  line(from, to - (to - from).unit() * (head * 0.9F), colour, width);
  arrow_head(to, to - from, colour, head);
}

void Scene::arrow_head(Point tip, Point direction, Colour colour, float length) {
  const Point back = direction.unit() * length;
  polygon(std::array{tip, tip - back + back.turned() * 0.45F, tip - back - back.turned() * 0.45F}, {colour});
}

void Scene::polyline(std::span<const Point> points, Colour colour, float width) {
  add_points(Shape::Kind::Polyline, points, {{}, colour, width});
}

void Scene::polygon(std::span<const Point> points, const Style& style) {
  add_points(Shape::Kind::Polygon, points, style);
}

float Scene::text(Point at, std::string_view text, const Font& font) {
  if (text.empty()) return 0;
  const float width = text_width(text, font);
  const float left = at.x - width * static_cast<float>(font.align) / 2;
  shapes_.push_back({Shape::Kind::Text,
                     {left, at.y, width},
                     font.size,
                     {font.colour},
                     static_cast<int>(letters_.size()),
                     static_cast<int>(text.size()),
                     font.face});
  for (const char letter : text) letters_ += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  return width;
}

float Scene::paragraph(const Rect& area, std::string_view text_to_wrap, const Font& font) {
  Texts lines = wrap(text_to_wrap, font, area.w);
  const auto room = static_cast<std::size_t>(std::max(1.0F, (area.h + 1) / font.line_height()));
  if (lines.size() > room) {
    lines[room - 1] = shortened(cat(lines[room - 1], ' ', lines[room], "…"), font, area.w);
    lines.resize(room);
  }
  Point at{area.x + area.w * static_cast<float>(font.align) / 2, area.y + font.line_height() / 2};
  for (const std::string& line_of_text : lines) {
    text(at, line_of_text, font);
    at.y += font.line_height();
  }
  return static_cast<float>(lines.size()) * font.line_height();
}

void Scene::layer(std::shared_ptr<const Scene> scene, Point offset) {
  shapes_.push_back(
      {.kind = Shape::Kind::Layer, .box = {offset.x, offset.y}, .first = static_cast<int>(layers_.size())});
  layers_.push_back({std::move(scene), offset, clips_.back()});
}

void Scene::clip(const Rect& area) {
  clips_.push_back(clips_.empty() ? area : area.within(clips_.back()));
  shapes_.push_back({Shape::Kind::Clip, clips_.back()});
}

void Scene::unclip() {
  clips_.pop_back();
  shapes_.push_back({Shape::Kind::Unclip});
}

void Scene::region(const Rect& area, const figure::Spot& spot, Drag drag) {
  const Rect visible = clips_.empty() ? area : area.within(clips_.back());
  if (visible.w > 0 && visible.h > 0) regions_.push_back({visible, spot, drag});
}

std::vector<Region> Scene::regions() const {
  std::vector<Region> all = regions_;
  for (const auto& [scene, offset, clip] : layers_) {
    for (const Region& region : scene->regions_) {
      const Rect visible = region.area.moved(offset).within(clip);
      if (visible.w > 0 && visible.h > 0) all.push_back({visible, region.spot, region.drag});
    }
  }
  return all;
}

}  // namespace tt::scene
