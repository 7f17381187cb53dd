// Text is drawn by Dear ImGui where our fonts have every letter, and otherwise by the browser, into the same atlas.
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

struct Typeface {
  ImFont* font = nullptr;
  /// Dear ImGui sizes a font by the height of its line, and CSS by its em.
  float line_in_ems = 1;
};

/// A string that the browser has drawn.
struct Run {
  std::string text;
  Face face;
  float size;
  ImFontAtlasRectId rect;
};

struct Fonts {
  ImFontAtlas* atlas = nullptr;
  std::array<Typeface, 3> faces;
  std::vector<Run> runs;
  float pixel_ratio = 1;
};

Fonts fonts;

const Typeface& typeface(Face face) { return fonts.faces[static_cast<int>(face)]; }

float line_pixels(Face face, float size) {
  const float exact = std::clamp(size * fonts.pixel_ratio * typeface(face).line_in_ems, 4.0F, 400.0F);
  // Each size is rasterised anew, so zooming must not ask for every one.
  const float step = exact > 64 ? 4 : 1;
  return std::round(exact / step) * step;
}

bool covers(Face face, std::string_view text) {
  for (std::size_t index = 0; index < text.size();) {
    const char32_t letter = next_code_point(text, index);
    if (letter > 0x7E && (letter > 0xFFFF || !typeface(face).font->IsGlyphInFont(static_cast<ImWchar>(letter))))
      return false;
  }
  return true;
}

float measure(std::string_view text, Face face, float size) {
  if (!covers(face, text))
    return tt_host_text_width(text.data(), static_cast<int>(text.size()), static_cast<int>(face), size);
  ImFontBaked* baked = typeface(face).font->GetFontBaked(line_pixels(face, size));
  float width = 0;
  for (std::size_t index = 0; index < text.size();) {
    width += baked->GetCharAdvance(static_cast<ImWchar>(next_code_point(text, index)));
  }
  return width / fonts.pixel_ratio;
}

ImVec2 run_origin(float pixels) { return {2, std::ceil(pixels * 1.15F)}; }

ImFontAtlasRectId run_of(std::string_view text, Face face, float pixels) {
  for (const Run& run : fonts.runs) {
    if (run.size == pixels && run.face == face && run.text == text) return run.rect;
  }
  const int length = static_cast<int>(text.size());
  const int width = std::min(
      kWidestRun, static_cast<int>(tt_host_text_width(text.data(), length, static_cast<int>(face), pixels)) + 5);
  const int height = static_cast<int>(pixels * 1.6F) + 1;
  ImFontAtlasRect rect;
  const ImFontAtlasRectId id = fonts.atlas->AddCustomRect(width, height, &rect);
  if (id == ImFontAtlasRectId_Invalid) return id;

  std::vector<std::uint8_t> image(static_cast<std::size_t>(width) * height * 4);
  const ImVec2 origin = run_origin(pixels);
  tt_host_draw_text(text.data(), length, static_cast<int>(face), pixels, static_cast<int>(origin.x),
                    static_cast<int>(origin.y), width, height, image.data());
  ImTextureData& texture = *fonts.atlas->TexData;
  ImFontAtlasTextureBlockConvert(image.data(), ImTextureFormat_RGBA32, width * 4,
                                 static_cast<unsigned char*>(texture.GetPixelsAt(rect.x, rect.y)), texture.Format,
                                 texture.GetPitch(), width, height);
  fonts.runs.push_back({std::string(text), face, pixels, id});
  return id;
}

}  // namespace

void load_fonts(ImFontAtlas& atlas) {
  fonts.atlas = &atlas;
  atlas.TexMaxWidth = atlas.TexMaxHeight = 4096;
  for (std::size_t i = 0; i < fonts.faces.size(); ++i) {
    const FontFile& file = kFontFiles[i];
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    fonts.faces[i] = {atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.bytes), file.size, 16, &config),
                      file.line_in_ems};
  }
  scene::set_text_measure(measure);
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
  if (covers(face, text)) {
    ImFont* font = typeface(face).font;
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
