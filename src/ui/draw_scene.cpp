#include "ui/draw_scene.h"

#include <algorithm>
#include <cmath>

#include "ui/fonts.h"

namespace tt::ui {
namespace {

using scene::Shape;

ImU32 packed(scene::Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }

/// Dear ImGui draws no line thinner than a pixel, so a thinner one is made fainter.
void stroke(ImDrawList& list, const scene::Style& style, float ratio, ImDrawFlags flags) {
  const float width = style.width * ratio;
  list.PathStroke(packed(width < 1 ? style.stroke.faded(width) : style.stroke), flags, width);
}

void trace(ImDrawList& list, const scene::Scene& scene, const Shape& shape, float ratio) {
  const scene::Rect& box = shape.box;
  if (shape.kind == Shape::Kind::Rect) {
    // On whole pixels, or half ones under a stroke of odd width, edges are sharp.
    const float half = shape.style.stroke.visible() && std::lround(shape.style.width * ratio) % 2 == 1 ? 0.5F : 0;
    const auto snap = [&](float value) { return std::round(value * ratio - half) + half; };
    list.PathRect({snap(box.x), snap(box.y)}, {snap(box.right()), snap(box.bottom())}, shape.radius * ratio);
  } else if (shape.kind == Shape::Kind::Circle) {
    const float radius = shape.radius * ratio;
    const int sides = radius < 3 ? 6 : radius < 7 ? 12 : radius < 40 ? 24 : 48;
    list._PathArcToFastEx({box.x * ratio, box.y * ratio}, radius, 0, 48 - 48 / sides, 48 / sides);
  } else {
    const auto points = scene.points_of(shape);
    float area = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const scene::Point next = points[(i + 1) % points.size()];
      area +=
          (points[i].x - points[0].x) * (next.y - points[0].y) - (next.x - points[0].x) * (points[i].y - points[0].y);
      list.PathLineTo({points[i].x * ratio, points[i].y * ratio});
    }
    // Smooth edges need a clockwise outline.
    if (area < 0) std::reverse(list._Path.begin(), list._Path.end());
  }
}

void draw_outline(ImDrawList& list, const scene::Scene& scene, const Shape& shape, float ratio) {
  const scene::Style& style = shape.style;
  if (style.fill.visible()) {
    trace(list, scene, shape, ratio);
    shape.kind == Shape::Kind::Polygon ? list.PathFillConcave(packed(style.fill))
                                       : list.PathFillConvex(packed(style.fill));
  }
  if (style.stroke.visible()) {
    trace(list, scene, shape, ratio);
    stroke(list, style, ratio, shape.kind == Shape::Kind::Polyline ? ImDrawFlags_None : ImDrawFlags_Closed);
  }
}

}  // namespace

void draw_scene(const scene::Scene& scene, float pixel_ratio, ImDrawList& list) {
  for (const Shape& shape : scene.shapes()) {
    const scene::Rect& box = shape.box;
    const ImVec2 corner{std::round(box.x * pixel_ratio), std::round(box.y * pixel_ratio)};
    const ImVec2 far_corner{std::round(box.right() * pixel_ratio), std::round(box.bottom() * pixel_ratio)};
    if (shape.kind == Shape::Kind::Clip) {
      list.PushClipRect(corner, far_corner);
    } else if (shape.kind == Shape::Kind::Unclip) {
      list.PopClipRect();
    } else if (shape.kind == Shape::Kind::Text) {
      draw_text(list, {box.x * pixel_ratio, box.y * pixel_ratio}, scene.text_of(shape), shape.face, shape.radius,
                packed(shape.style.fill));
    } else if (shape.kind == Shape::Kind::Rect && shape.radius == 0 && !shape.style.stroke.visible()) {
      list.AddRectFilled(corner, far_corner, packed(shape.style.fill));
    } else {
      draw_outline(list, scene, shape, pixel_ratio);
    }
  }
}

}  // namespace tt::ui
