// The page's one SDL2 window and WebGL context. Browsers allow few contexts, so every figure is drawn here in turn,
// and the page copies the result to the figure's own canvas.
#pragma once

struct ImDrawData;
struct ImGuiContext;

namespace tt::ui {

/// Opens the window on the module's canvas, closing any earlier one. False if there is no WebGL.
bool open_display();
/// A context for one figure. All share the fonts.
ImGuiContext* make_context();
/// Call it before each frame of any figure.
void begin_display_frame();
/// Draws into the bottom left corner of the window.
void present(ImDrawData& data);

}  // namespace tt::ui
