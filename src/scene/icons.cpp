// Icons, drawn in a square of about 16 pixels.
#include "scene/control_look.h"

namespace tt::scene {

void paint_icon(Scene& scene, figure::Icon icon, Point centre, Colour colour) {
  using figure::Icon;
  constexpr float kStroke = 1.8F;
  const float facing = icon == Icon::Back || icon == Icon::Restart ? -1 : 1;
  const auto placed = [&](std::initializer_list<Point> outline) {
    std::vector<Point> points;
    for (const Point point : outline) points.push_back(centre + Point{point.x * facing, point.y});
    return points;
  };
  const auto stroke = [&](std::initializer_list<Point> outline) { scene.polyline(placed(outline), colour, kStroke); };

  switch (icon) {
    case Icon::None: break;
    case Icon::Play: scene.polygon(placed({{-4.5F, -7.5F}, {8, 0}, {-4.5F, 7.5F}}), {colour}); break;
    case Icon::Pause:
      for (const float x : {-3.5F, 3.5F}) scene.rect(Rect::around(centre + Point{x, 0}, 4, 14), {colour}, 1);
      break;
    case Icon::Back:
    case Icon::Forward: stroke({{-3, -6.5F}, {3.5F, 0}, {-3, 6.5F}}); break;
    case Icon::Restart:
    case Icon::End:
      scene.polygon(placed({{-6, -6}, {3, 0}, {-6, 6}}), {colour});
      stroke({{5, -6}, {5, 6}});
      break;
    case Icon::Settings:
      for (const float y : {-4.0F, 4.0F}) {
        const float knob = y * 0.75F;
        stroke({{-8, y}, {knob - 2.5F, y}});
        stroke({{knob + 2.5F, y}, {8, y}});
        scene.circle(centre + Point{knob, y}, 2.5F, {{}, colour, 1.6F});
      }
      break;
    case Icon::Share:
      stroke({{-6.5F, 0}, {-6.5F, 7}, {6.5F, 7}, {6.5F, 0}});
      stroke({{0, 3}, {0, -7}});
      stroke({{-3.5F, -4}, {0, -7.5F}, {3.5F, -4}});
      break;
    case Icon::ZoomIn: stroke({{0, -6}, {0, 6}}); [[fallthrough]];
    case Icon::ZoomOut: stroke({{-6, 0}, {6, 0}}); break;
    case Icon::Fit:
      for (const float x : {-1.0F, 1.0F}) {
        for (const float y : {-1.0F, 1.0F}) stroke({{2 * x, 6 * y}, {6 * x, 6 * y}, {6 * x, 2 * y}});
      }
      break;
  }
}

}  // namespace tt::scene
