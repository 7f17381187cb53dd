#include "scene/words.h"

#include "scene/signs.h"

namespace tt::scene {
namespace {

constexpr float kNarrowWords = 460;

Font body_font(float width) { return {width < kNarrowWords ? 14 : kTextBody}; }

std::vector<std::pair<std::string, Font>> paragraphs(const figure::Words& words, const Theme& theme, float width) {
  const float size = body_font(width).size;
  std::vector<std::pair<std::string, Font>> all{
      {words.headline.text, {size, theme.tone(words.headline.tone), Face::Bold}}};
  for (const std::string& doubt : words.doubts) all.push_back({tr("Check this: {doubt}", doubt), {size, theme.mark}});
  all.push_back({words.narration.text, {size, theme.tone(words.narration.tone)}});
  all.push_back({words.aside, {kTextSmall + 0.5F, theme.muted}});
  return all;
}

}  // namespace

float words_line_height(float width) { return body_font(width).line_height(); }

float words_height(const figure::Words& words, float width) {
  float height = key_height(words.key, width - kGap);
  for (const auto& [text, font] : paragraphs(words, {}, width)) height += paragraph_height(text, font, width - kGap);
  return height;
}

void paint_words(const figure::Words& words, Panel& panel) {
  const float height = words_height(words, panel.area.w);
  Rect room{panel.area.x, panel.area.y - panel.scroll(height, 0, 0), panel.area.w - kGap, height + 1};
  for (const auto& [text, font] : paragraphs(words, panel.theme, panel.area.w)) {
    room.take_top(panel.scene.paragraph(room, text, font));
  }
  paint_key(words.key, room, panel.scene, panel.theme);
}

}  // namespace tt::scene
