#include "scene/signs.h"

#include <algorithm>

#include "figure/sign.h"

namespace tt::scene {
namespace {

using figure::Sign;

constexpr float kKeyRowHeight = 22;
constexpr float kSampleWidth = 18;

/// By Sign.
constexpr Phrase kMeanings[] = {Phrase("order of visit"),
                                Phrase("onward moves"),
                                Phrase("piece"),
                                Phrase("removed"),
                                Phrase("one colour"),
                                Phrase("the other"),
                                Phrase("used"),
                                Phrase("dropped"),
                                Phrase("supposed"),
                                Phrase("an end"),
                                Phrase("no end"),
                                Phrase("in the role of a"),
                                Phrase("now"),
                                Phrase("fails")};

void paint_sample(Sign sign, Point at, Scene& scene, const Theme& theme) {
  constexpr float kRadius = 8;
  const Point half{kSampleWidth / 2, 0};
  switch (sign) {
    case Sign::Order: return paint_badge(scene, at, kRadius, "1", {theme.ramp(0)}, ink_on(theme.ramp(0)));
    case Sign::Onward: return paint_badge(scene, at, kRadius, "2", {theme.paper, theme.accent, 1.2F}, theme.accent);
    case Sign::Piece: return paint_badge(scene, at, kRadius, "A", {theme.series[0]}, ink_on(theme.series[0]), true);
    case Sign::Removed: return paint_cross(scene, at, 5, theme.bad);
    case Sign::Colour:
    case Sign::OtherColour:
      return scene.rect(Rect::around(at, 14, 14), {group_fill(theme, sign == Sign::Colour ? 0 : 1, true)}, 3);
    case Sign::Used: return scene.line(at - half, at + half, used_colour(theme), 4);
    case Sign::Dropped: return scene.dashed(at - half * 1.1F, at + half * 1.1F, theme.muted, 0.9F);
    case Sign::Supposed:
      return paint_badge(scene, at, kRadius, "?", {supposed_colour(theme)}, ink_on(supposed_colour(theme)));
    case Sign::End: return paint_end(scene, at, 6, used_colour(theme), 2);
    case Sign::NoEnd: return paint_badge(scene, at, kRadius, "×", {theme.paper, theme.muted}, theme.muted, true);
    case Sign::Image: return paint_badge(scene, at, kRadius, "a", {image_colour(theme)}, ink_on(image_colour(theme)));
    case Sign::Now:
    case Sign::Fault: return scene.circle(at, kRadius, {glow(theme, sign == Sign::Fault)});
  }
}

/// Returns the height. With no scene it only measures.
float flow(unsigned signs, const Rect& room, Scene* scene, const Theme& theme) {
  const Font font{kTextSmall, theme.muted};
  Point at{room.x, room.y + kKeyRowHeight / 2 + 1};
  for (unsigned sign = 0; signs >> sign != 0; ++sign) {
    if ((signs >> sign & 1U) == 0) continue;
    const std::string meaning = kMeanings[sign].text();
    const float width = kSampleWidth + kGapSmall + text_width(meaning, font);
    if (at.x > room.x && at.x + width > room.right()) at = {room.x, at.y + kKeyRowHeight};
    if (scene != nullptr) {
      paint_sample(static_cast<Sign>(sign), at + Point{kSampleWidth / 2, 0}, *scene, theme);
      scene->text(at + Point{kSampleWidth + kGapSmall, 0}, meaning, font);
    }
    at.x += width + (room.w < 400 ? kGap : kGapHuge);
  }
  return signs == 0 ? 0 : at.y + kKeyRowHeight / 2 - 1 - room.y;
}

}  // namespace

Colour group_fill(const Theme& theme, int group, bool is_colour) {
  return mix(theme.paper, piece_colour(theme, group), is_colour && group == 0 ? 0.62F : 0.22F);
}

void paint_cross(Scene& scene, Point centre, float reach, Colour colour) {
  for (const float side : {-reach, reach}) {
    scene.line(centre - Point{reach, side}, centre + Point{reach, side}, colour, std::clamp(reach / 4, 1.8F, 3.0F));
  }
}

void paint_badge(Scene& scene, Point centre, float radius, std::string_view text, const Style& style, Colour ink,
                 bool square) {
  const Font font{radius * (text.size() > 1 ? 1.15F : 1.35F), ink, Face::Bold, Align::Centre};
  const std::string shown = shortened(text, font, 6 * radius);
  const float height = radius * (square ? 1.8F : 2);
  scene.rect(Rect::around(centre, std::max(height, text_width(shown, font) + kGapSmall), height), style,
             square ? 3 : radius);
  scene.text(centre, shown, font);
}

void paint_end(Scene& scene, Point centre, float radius, Colour colour, float width) {
  scene.rect(Rect::around(centre, radius * 2.1F, radius * 2.1F), {{}, colour, width}, radius / 4);
}

float key_height(unsigned signs, float width) { return flow(signs, {0, 0, width}, nullptr, {}); }

void paint_key(unsigned signs, const Rect& room, Scene& scene, const Theme& theme) { flow(signs, room, &scene, theme); }

}  // namespace tt::scene
