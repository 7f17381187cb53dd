#pragma once

#include <imgui.h>

#include "scene/text_layout.h"

namespace tt::ui {

/// Adds the three faces to the atlas, and makes scenes measure text with them.
void load_fonts(ImFontAtlas& atlas);
/// Text is measured at the size it will be rasterised, which depends on the pixel ratio. Call it between frames.
void prepare_text(float pixel_ratio);
/// `at` is the left end of the line's middle, in device pixels; `size` is in CSS pixels.
void draw_text(ImDrawList& list, ImVec2 at, std::string_view text, scene::Face face, float size, ImU32 colour);

}  // namespace tt::ui
