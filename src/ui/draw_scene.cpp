#include "ui/draw_scene.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "ui/fonts.h"

namespace tt::ui {
namespace {

using scene::Shape;

float pixel_at(float place, float ratio) { return std::floor(place * ratio + 0.5F); }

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

/// One quad, with its soft edges from the atlas. A large graph has tens of thousands of these.
void draw_segment(ImDrawList& list, scene::Point from, scene::Point to, const scene::Style& style, float ratio) {
  const float width = style.width * ratio;
  const int baked = std::clamp(static_cast<int>(width), 1, IM_DRAWLIST_TEX_LINES_WIDTH_MAX - 1);
  const float stretch = std::max(width, 1.0F) / static_cast<float>(baked);
  const float length =
      std::max(1e-6F, std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)));
  const float reach = (static_cast<float>(baked) / 2 + 1) * stretch / length;
  const ImVec2 side{(to.y - from.y) * reach, (from.x - to.x) * reach};
  const ImVec2 a{from.x * ratio, from.y * ratio};
  const ImVec2 b{to.x * ratio, to.y * ratio};
  const ImVec4& uv = list._Data->TexUvLines[baked];
  list.PrimReserve(6, 4);
  list.PrimQuadUV({a.x + side.x, a.y + side.y}, {b.x + side.x, b.y + side.y}, {b.x - side.x, b.y - side.y},
                  {a.x - side.x, a.y - side.y}, {uv.x, uv.y}, {uv.x, uv.y}, {uv.z, uv.w}, {uv.z, uv.w},
                  packed(width < 1 ? style.stroke.faded(width) : style.stroke));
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
    const ImVec2 corner{pixel_at(box.x, pixel_ratio), pixel_at(box.y, pixel_ratio)};
    const ImVec2 far_corner{pixel_at(box.x + box.w, pixel_ratio), pixel_at(box.y + box.h, pixel_ratio)};
    if (shape.kind == Shape::Kind::Clip) {
      list.PushClipRect(corner, far_corner, true);
    } else if (shape.kind == Shape::Kind::Unclip) {
      list.PopClipRect();
    } else if (shape.kind == Shape::Kind::Layer) {
      LayerCommand command{&scene.layer_of(shape), {box.x * pixel_ratio, box.y * pixel_ratio}, pixel_ratio};
      list.AddCallback([](const ImDrawList*, const ImDrawCmd*) {}, &command, sizeof command);
    } else if (shape.kind == Shape::Kind::Text) {
      draw_text(list, {box.x * pixel_ratio, box.y * pixel_ratio}, scene.text_of(shape), shape.face, shape.radius,
                packed(shape.style.fill));
    } else if (shape.kind == Shape::Kind::Rect && shape.radius == 0 && !shape.style.stroke.visible()) {
      list.AddRectFilled(corner, far_corner, packed(shape.style.fill));
    } else if (shape.kind == Shape::Kind::Polyline && shape.count == 2) {
      const auto ends = scene.points_of(shape);
      draw_segment(list, ends[0], ends[1], shape.style, pixel_ratio);
    } else {
      draw_outline(list, scene, shape, pixel_ratio);
    }
  }
}

}  // namespace tt::ui
