#include "ui/sdl/display.h"

#include <SDL.h>
#include <emscripten/html5.h>
#include <imgui_impl_sdl2.h>

#include "ui/fonts.h"
#include "ui/sdl/renderer.h"

namespace tt::ui {
namespace {

struct Display {
  SDL_Window* window = nullptr;
  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE gl = 0;
};

Display display;

void close_display() {
  if (display.gl == 0) return;
  emscripten_webgl_destroy_context(display.gl);
  // The textures went with the context, but their pixels are still here.
  for (ImTextureData* texture : font_atlas().TexList) {
    texture->SetTexID(ImTextureID_Invalid);
    texture->SetStatus(texture->WantDestroyNextFrame ? ImTextureStatus_Destroyed : ImTextureStatus_WantCreate);
  }
}

}  // namespace

void open_window() {
  // The last context to go takes the atlas with it, so this one stays. It has no frames.
  ImGui::SetCurrentContext(ImGui::CreateContext(&font_atlas()));
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return;
  // A null title leaves the page's title alone.
  display.window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, 0);
  // SDL listens to the whole page, which is not ours. Each element passes on its own input (ui/sdl/input.h).
  emscripten_html5_remove_all_event_listeners();
}

bool open_display() {
  close_display();
  // Through SDL it would take an emulation of EGL, and with it a download of every function of GL.
  const EmscriptenWebGLContextAttributes attributes{.majorVersion = 1};
  display.gl = emscripten_webgl_create_context("#canvas", &attributes);
  if (display.gl == 0) return false;
  emscripten_webgl_make_context_current(display.gl);
  emscripten_webgl_enable_extension(display.gl, "OES_element_index_uint");
  prepare_renderer();
  return true;
}

void attach_context() {
  if (display.window != nullptr) ImGui_ImplSDL2_InitForOther(display.window);
}

void detach_context() {
  if (display.window != nullptr) ImGui_ImplSDL2_Shutdown();
}

void begin_display_frame() {
  if (display.window != nullptr) ImGui_ImplSDL2_NewFrame();
}

void present() {
  if (display.gl != 0) render(*ImGui::GetDrawData());
}

std::uint32_t window_id() { return SDL_GetWindowID(display.window); }

}  // namespace tt::ui
