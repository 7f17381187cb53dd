#include "ui/display.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "ui/fonts.h"

namespace tt::ui {
namespace {

struct Display {
  ImFontAtlas* atlas = nullptr;
  /// Holds the renderer, and has no frames of its own.
  ImGuiContext* renderer = nullptr;
  SDL_Window* window = nullptr;
  SDL_GLContext gl = nullptr;
  int frames = 0;
};

Display display;

ImGuiContext* new_context() {
  ImGuiContext* context = ImGui::CreateContext(display.atlas);
  ImGui::SetCurrentContext(context);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  return context;
}

void start() {
  if (display.atlas != nullptr) return;
  display.atlas = IM_NEW(ImFontAtlas)();
  display.renderer = new_context();
  load_fonts(*display.atlas);
}

void close_display() {
  if (display.gl != nullptr) {
    ImGui_ImplOpenGL3_Shutdown();
    SDL_GL_DeleteContext(display.gl);
    // The textures went with the context, but their pixels are still here.
    for (ImTextureData* texture : display.atlas->TexList) {
      texture->SetTexID(ImTextureID_Invalid);
      texture->SetStatus(texture->WantDestroyNextFrame ? ImTextureStatus_Destroyed : ImTextureStatus_WantCreate);
    }
  }
  if (display.window != nullptr) SDL_DestroyWindow(display.window);
  display.gl = nullptr;
  display.window = nullptr;
}

}  // namespace

bool open_display() {
  start();
  ImGui::SetCurrentContext(display.renderer);
  close_display();

  if (SDL_WasInit(SDL_INIT_VIDEO) == 0 && SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // A null title leaves the page's title alone.
  display.window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);

  if (display.window != nullptr) display.gl = SDL_GL_CreateContext(display.window);
  return display.gl != nullptr && ImGui_ImplOpenGL3_Init("#version 100");
}

ImGuiContext* make_context() {
  start();
  return new_context();
}

void begin_display_frame() { ImFontAtlasUpdateNewFrame(display.atlas, ++display.frames, true); }

void present(ImDrawData& data) {
  if (display.gl == nullptr) return;
  ImGui::SetCurrentContext(display.renderer);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_RenderDrawData(&data);
}

}  // namespace tt::ui
