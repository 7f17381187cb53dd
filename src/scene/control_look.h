// How large a control is on the canvas, and what it looks like.
#pragma once

#include "figure/control.h"
#include "scene/scene.h"

namespace tt::scene {

constexpr float kControlHeight = 34;

struct PlacedControl {
  figure::Control control;
  /// Empty if the control is in a sheet, or did not fit and has gone to one.
  Rect box;
};

enum class Touch { None, Hovered, Pressed };

float control_width(const figure::Control& control);
void paint_control(Scene& scene, const Theme& theme, const PlacedControl& placed, Touch touch);
/// The slider's value with the pointer at `x`.
float slider_fraction(const Rect& box, float x);
void paint_icon(Scene& scene, figure::Icon icon, Point centre, Colour colour);

}  // namespace tt::scene
