#include "scene/geometry.h"

#include <algorithm>
#include <cmath>

namespace tt::scene {

float Point::length() const { return std::sqrt(x * x + y * y); }

Point Point::unit() const {
  const float size = length();
  return size > 0 ? *this * (1 / size) : Point{};
}

Point on_circle(Point centre, float radius, float angle) {
  return centre + Point{std::cos(angle), std::sin(angle)} * radius;
}

Rect Rect::around(Point centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

bool Rect::contains(Point point) const {
  return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
}

Rect Rect::inset(float across, float down) const {
  return around(centre(), std::max(0.0F, w - 2 * across), std::max(0.0F, h - 2 * down));
}

Rect Rect::within(const Rect& other) const {
  const float left = std::max(x, other.x);
  const float top = std::max(y, other.y);
  return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
          std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
}

Rect Rect::take_top(float height) {
  const Rect strip{x, y, w, std::min(height, h)};
  y += strip.h;
  h -= strip.h;
  return strip;
}

Rect Rect::take_bottom(float height) {
  const float taken = std::min(height, h);
  h -= taken;
  return {x, bottom(), w, taken};
}

Rect Rect::take_left(float width) {
  const Rect strip{x, y, std::min(width, w), h};
  x += strip.w;
  w -= strip.w;
  return strip;
}

Rect Rect::take_right(float width) {
  const float taken = std::min(width, w);
  w -= taken;
  return {right(), y, taken, h};
}

float ease(float progress) {
  const float t = std::clamp(progress, 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

}  // namespace tt::scene
