// What the browser does for the UI. web/element/viewer.ts is the other side.
#pragma once

#include <cstdint>

extern "C" {

/// Text that our fonts cannot draw: other scripts, and those that need shaping. `face` is a scene::Face.
float tt_host_text_width(const char* text, int length, int face, float size);
/// Fills `pixels` with white RGBA text whose baseline starts at (x, y).
void tt_host_draw_text(const char* text, int length, int face, float size, int x, int y, int width, int height,
                       std::uint8_t* pixels);
}
