#include "scene/control_look.h"

#include <algorithm>

namespace tt::scene {
namespace {

using figure::Control;
using Place = Control::Place;

constexpr float kKnobRadius = 8;

std::string_view caption_of(const Control& control) { return control.value.empty() ? control.label : control.value; }

Font font_of(const Control& control, Colour colour) {
  const bool small = control.place == Place::Tabs || control.place == Place::Views;
  return {small ? kTextSmall + 0.5F : kTextMedium, colour, control.place == Place::Views ? Face::Regular : Face::Bold,
          Align::Centre};
}

void paint_slider(Scene& scene, const Theme& theme, const PlacedControl& placed, Touch touch) {
  const Rect track = Rect::around(placed.box.centre(), placed.box.w - 2 * kKnobRadius, 4);
  const float filled = track.w * static_cast<float>(parse_decimal(placed.control.value).value_or(0));
  const Point knob{track.x + filled, track.centre().y};
  scene.rect(track, {mix(theme.border, theme.line, 0.3F)}, 2);
  scene.rect({track.x, track.y, filled, track.h}, {theme.accent}, 2);
  if (touch != Touch::None) scene.circle(knob, kKnobRadius + 5, {theme.accent.faded(0.18F)});
  scene.circle(knob, kKnobRadius, {theme.accent, theme.paper, 2});
}

}  // namespace

float control_width(const Control& control) {
  if (control.icon != figure::Icon::None) return control.id == "player/play" ? 44 : 36;
  const float padding = control.place == Place::Tabs ? 16 : control.place == Place::Views ? 32 : 22;
  const float width = text_width(caption_of(control), font_of(control, {})) + padding;
  return control.place == Place::Player ? std::max(width, 56.0F) : width;
}

float slider_fraction(const Rect& box, float x) {
  return std::clamp((x - box.x - kKnobRadius) / (box.w - 2 * kKnobRadius), 0.0F, 1.0F);
}

void paint_control(Scene& scene, const Theme& theme, const PlacedControl& placed, Touch touch) {
  const auto& [control, box] = placed;
  if (control.kind == Control::Kind::Slider) return paint_slider(scene, theme, placed, touch);
  if (control.kind == Control::Kind::Area) return;

  const float shade = !control.enabled || touch == Touch::None ? 0 : touch == Touch::Hovered ? 0.07F : 0.14F;
  Colour ink = control.enabled ? theme.ink : theme.ink.faded(0.32F);
  Point middle = box.centre();
  if (control.id == "player/play") {
    scene.circle(middle, box.h / 2, {mix(theme.accent, theme.ink, shade * 2)});
    ink = ink_on(theme.accent);
  } else if (control.place == Place::Modes) {
    scene.rect(box.inset(2, 3), {control.on ? theme.accent : theme.ink.faded(shade)}, kCornerRadius - 2);
    ink = control.on ? ink_on(theme.accent) : theme.muted;
  } else if (control.place == Place::Tabs) {
    scene.rect(box.inset(0, 3), {theme.ink.faded(shade)}, kCornerRadius - 2);
    if (control.on) scene.rect({box.x + 7, box.bottom() - 4, box.w - 14, 2}, {theme.accent}, 1);
    ink = control.on ? theme.ink : theme.muted;
  } else if (control.place == Place::Views) {
    scene.rect(box.inset(0, 4), {control.on ? mix(theme.soft, theme.ink, shade) : theme.ink.faded(shade)}, box.h);
    ink = control.on ? theme.accent : theme.muted;
    scene.circle({box.x + 13, middle.y}, 3, {control.on ? ink : Colour{}, ink, 1.2F});
    middle.x += 6;
  } else if (control.place == Place::Actions || control.place == Place::Zoom) {
    const Colour ground = mix(control.on ? theme.soft : theme.paper, theme.ink, shade);
    scene.rect(box.inset(0.5F, 1.5F), {ground, control.on ? theme.accent : theme.border}, kCornerRadius);
    if (control.on) ink = theme.accent;
  } else {
    scene.rect(box.inset(0, 1), {theme.ink.faded(shade)}, kCornerRadius);
  }

  if (control.icon != figure::Icon::None) {
    paint_icon(scene, control.icon, middle, ink);
  } else {
    scene.text(middle, caption_of(control), font_of(control, ink));
  }
}

}  // namespace tt::scene
