// The signs on a board or a graph, and the key that says what they mean. Both draw them with these.
#pragma once

#include "scene/scene.h"

namespace tt::scene {

/// The colours of a proof.
inline Colour used_colour(const Theme& theme) { return theme.accent; }
inline Colour supposed_colour(const Theme& theme) { return theme.series[3]; }
inline Colour image_colour(const Theme& theme) { return theme.series[2]; }
/// Behind what the present step is about.
inline Colour glow(const Theme& theme, bool is_fault = false) {
  return is_fault ? theme.bad.faded(0.3F) : Colour::hex(0xffb300).faded(0.42F);
}
inline Colour piece_colour(const Theme& theme, int group) { return theme.series[group % theme.series.size()]; }
/// The ground of a stop of that piece. Two colours differ in lightness as well as hue.
Colour group_fill(const Theme& theme, int group, bool is_colour);

void paint_cross(Scene& scene, Point centre, float reach, Colour colour);
/// A count or a sign in a small disc. A piece's letter is in a square, so that it is taken for neither.
void paint_badge(Scene& scene, Point centre, float radius, std::string_view text, const Style& style, Colour ink,
                 bool square = false);
/// The frame round a stop at which the tour ends.
void paint_end(Scene& scene, Point centre, float radius, Colour colour, float width);

/// `signs` is a figure::Words::key.
float key_height(unsigned signs, float width);
void paint_key(unsigned signs, const Rect& room, Scene& scene, const Theme& theme);

}  // namespace tt::scene
