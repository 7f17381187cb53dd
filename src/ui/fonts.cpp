// Dear ImGui draws text letter by letter, and the browser supplies the letters that our fonts lack. Text that needs
// shaping is drawn whole by the browser, into the same atlas.
#include "ui/fonts.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "font_data.h"
#include "ui/host.h"

namespace tt::ui {
namespace {

using scene::Face;

constexpr std::size_t kMostRuns = 400;
constexpr int kWidestRun = 4000;
constexpr char32_t kFirstIcon = 0xE000;

/// A string that the browser has drawn.
struct Run {
  std::string text;
  Face face;
  float size;
  ImFontAtlasRectId rect;
};

struct Fonts {
  ImFontAtlas* atlas = nullptr;
  std::array<ImFont*, 3> faces{};
  std::vector<Run> runs;
  float pixel_ratio = 1;
};

Fonts fonts;

ImFont* font_of(Face face) { return fonts.faces[static_cast<int>(face)]; }
/// Dear ImGui sizes a font by the height of its line, and CSS by its em.
float line_in_ems(Face face) { return kFontFiles[static_cast<int>(face)].line_in_ems; }

float line_pixels(Face face, float size) {
  const float exact = std::clamp(size * fonts.pixel_ratio * line_in_ems(face), 4.0F, 400.0F);
  // Each size is rasterised anew, so zooming must not ask for every one.
  const float step = exact > 64 ? 4 : 1;
  return std::round(exact / step) * step;
}

/// Latin, Greek, Cyrillic, signs, and the scripts of China, Japan and Korea need none.
bool needs_shaping(std::string_view text) {
  for (std::size_t index = 0; index < text.size();) {
    const char32_t letter = next_code_point(text, index);
    const auto in = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter >= 0x300 && !in(0x370, 0x482) && !in(0x48A, 0x52F) && !in(0x1E00, 0x1FFF) && !in(0x2010, 0x20CF) &&
        !in(0x2100, 0x25FF) && letter != U'✓' && !in(0x3000, 0xE0FF) && !in(0xFF00, 0xFFEF))
      return true;
  }
  return false;
}

float browser_width(std::string_view text, Face face, float pixels) {
  return tt_host_text_width(text.data(), static_cast<int>(text.size()), static_cast<int>(face), pixels);
}

float measure(std::string_view text, Face face, float size) {
  if (needs_shaping(text)) return browser_width(text, face, size);
  ImFontBaked* baked = font_of(face)->GetFontBaked(line_pixels(face, size));
  float width = 0;
  for (std::size_t index = 0; index < text.size();) {
    width += baked->GetCharAdvance(static_cast<ImWchar>(next_code_point(text, index)));
  }
  return width / fonts.pixel_ratio;
}

ImVec2 run_origin(float pixels) { return {2, std::ceil(pixels * 1.15F)}; }

/// The size of the picture of a text, in whole pixels.
std::pair<int, int> run_size(std::string_view text, Face face, float pixels) {
  return {std::min(kWidestRun, static_cast<int>(browser_width(text, face, pixels)) + 5),
          static_cast<int>(pixels * 1.6F) + 1};
}

std::vector<std::uint8_t> draw_in_browser(std::string_view text, Face face, float pixels) {
  const auto [width, height] = run_size(text, face, pixels);
  std::vector<std::uint8_t> image(static_cast<std::size_t>(width) * height * 4);
  const ImVec2 origin = run_origin(pixels);
  tt_host_draw_text(text.data(), static_cast<int>(text.size()), static_cast<int>(face), pixels,
                    static_cast<int>(origin.x), static_cast<int>(origin.y), width, height, image.data());
  return image;
}

ImFontAtlasRectId run_of(std::string_view text, Face face, float pixels) {
  for (const Run& run : fonts.runs) {
    if (run.size == pixels && run.face == face && run.text == text) return run.rect;
  }
  const auto [width, height] = run_size(text, face, pixels);
  ImFontAtlasRect rect;
  const ImFontAtlasRectId id = fonts.atlas->AddCustomRect(width, height, &rect);
  if (id == ImFontAtlasRectId_Invalid) return id;
  ImTextureData& texture = *fonts.atlas->TexData;
  ImFontAtlasTextureBlockConvert(draw_in_browser(text, face, pixels).data(), ImTextureFormat_RGBA32, width * 4,
                                 static_cast<unsigned char*>(texture.GetPixelsAt(rect.x, rect.y)), texture.Format,
                                 texture.GetPitch(), width, height);
  fonts.runs.push_back({std::string(text), face, pixels, id});
  return id;
}

bool load_browser_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/, ImWchar letter,
                        ImFontGlyph* glyph, float* advance) {
  const auto face = static_cast<Face>(source->FontNo);
  const float pixels = baked->Size / line_in_ems(face);
  std::string text;
  append_code_point(text, letter);
  *(advance != nullptr ? advance : &glyph->AdvanceX) = browser_width(text, face, pixels);
  if (advance != nullptr) return true;
  const auto [width, height] = run_size(text, face, pixels);
  glyph->PackId = ImFontAtlasPackAddRect(atlas, width, height);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
  glyph->Codepoint = letter;
  glyph->Visible = 1;
  glyph->X0 = -run_origin(pixels).x;
  glyph->Y0 = std::round(baked->Ascent) - run_origin(pixels).y;
  glyph->X1 = glyph->X0 + static_cast<float>(width);
  glyph->Y1 = glyph->Y0 + static_cast<float>(height);
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                     draw_in_browser(text, face, pixels).data(), ImTextureFormat_RGBA32, width * 4);
  return true;
}

}  // namespace

void replace_face(Face face, std::string_view file) {
  static ImFontLoader browser;
  browser.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
  browser.FontBakedLoadGlyph = load_browser_glyph;
  ImFontConfig ours;
  ours.FontDataOwnedByAtlas = false;
  fonts.faces[static_cast<int>(face)] =
      font_atlas().AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), 16, &ours);
  ImFontConfig others;
  others.MergeMode = true;
  others.FontLoader = &browser;
  // Dear ImGui asks for a tab at every size, which would make the browser load a font.
  static constexpr ImWchar kControls[] = {1, ' ' - 1, 0};
  others.GlyphExcludeRanges = kControls;
  others.FontNo = static_cast<int>(face);
  font_atlas().AddFont(&others);
}

ImFontAtlas& font_atlas() {
  if (fonts.atlas != nullptr) return *fonts.atlas;
  fonts.atlas = IM_NEW(ImFontAtlas)();
  fonts.atlas->TexMaxWidth = fonts.atlas->TexMaxHeight = 4096;
  fonts.atlas->RendererHasTextures = true;
  for (const Face face : {Face::Regular, Face::Bold, Face::Mono}) {
    const FontFile& file = kFontFiles[static_cast<int>(face)];
    replace_face(face, {reinterpret_cast<const char*>(file.bytes), static_cast<std::size_t>(file.size)});
  }
  scene::set_text_measure(measure);
  return *fonts.atlas;
}

void push_font(Face face, float size) { ImGui::PushFont(font_of(face), line_pixels(face, size)); }

std::string icon_text(figure::Icon icon) {
  std::string text;
  append_code_point(text, kFirstIcon + static_cast<char32_t>(icon));
  return text;
}

void prepare_text(float pixel_ratio) {
  fonts.pixel_ratio = pixel_ratio;
  if (fonts.runs.size() < kMostRuns) return;
  for (const Run& run : fonts.runs) fonts.atlas->RemoveCustomRect(run.rect);
  fonts.runs.clear();
}

void draw_text(ImDrawList& list, ImVec2 at, std::string_view text, Face face, float size, ImU32 colour) {
  const float left = std::round(at.x);
  const float baseline = std::round(at.y + size * fonts.pixel_ratio * scene::kBaselineDrop);
  if (!needs_shaping(text)) {
    ImFont* font = font_of(face);
    const float pixels = line_pixels(face, size);
    const float top = baseline - std::round(font->GetFontBaked(pixels)->Ascent);
    list.AddText(font, pixels, {left, top}, colour, text.data(), text.data() + text.size());
    return;
  }
  const float pixels = std::round(size * fonts.pixel_ratio * 2) / 2;
  ImFontAtlasRect rect;
  if (!fonts.atlas->GetCustomRect(run_of(text, face, pixels), &rect)) return;
  const ImVec2 corner{left - run_origin(pixels).x, baseline - run_origin(pixels).y};
  list.AddImage(fonts.atlas->TexRef, corner,
                {corner.x + static_cast<float>(rect.w), corner.y + static_cast<float>(rect.h)}, rect.uv0, rect.uv1,
                colour);
}

}  // namespace tt::ui
