// Parts of Dear ImGui and SDL2 that their start-up and frame code names, but that a figure never uses. These empty
// definitions are linked ahead of the libraries' own, which keeps the real ones out of the download.
#include <imgui.h>
#include <imgui_internal.h>

// NOLINTBEGIN(readability-identifier-naming): the names are the libraries'.

// Tables, tab bars, menus, trees, tooltips and multiple selection, which error recovery would close.
void ImGui::EndTable() {}
void ImGui::EndColumns() {}
void ImGui::TableSettingsAddSettingsHandler() {}
void ImGui::TableGcCompactSettings() {}
void ImGui::EndTabBar() {}
void ImGui::EndMenuBar() {}
void ImGui::TreePop() {}
ImGuiMultiSelectIO* ImGui::EndMultiSelect() { return nullptr; }
void ImGui::ErrorRecoveryTryToRecoverState(const ImGuiErrorRecoveryState* /*state*/) {}

// The parts of a decorated window. A figure's window has no decoration, and its keys go through the HTML twin.
void ImGui::Scrollbar(ImGuiAxis /*axis*/) {}
bool ImGui::CloseButton(ImGuiID /*id*/, const ImVec2& /*place*/) { return false; }
bool ImGui::CollapseButton(ImGuiID /*id*/, const ImVec2& /*place*/) { return false; }
bool ImGui::Selectable(const char* /*label*/, bool /*on*/, ImGuiSelectableFlags /*flags*/, const ImVec2& /*size*/) {
  return false;
}
void ImGui::SetTooltip(const char* /*format*/, ...) {}
void ImGui::LogText(const char* /*format*/, ...) {}
void ImGui::ErrorRecoveryTryToRecoverWindowState(const ImGuiErrorRecoveryState* /*state*/) {}
void ImGui::RenderMouseCursor(ImVec2 /*place*/, float /*scale*/, ImGuiMouseCursor /*cursor*/, ImU32 /*fill*/,
                              ImU32 /*border*/, ImU32 /*shadow*/) {}

extern "C" {
// SDL would listen to the whole page, which is not ours. Each element passes on its own input.
void Emscripten_RegisterEventHandlers(void* /*window*/) {}
void Emscripten_UnregisterEventHandlers(void* /*window*/) {}
void Emscripten_InitMouse() {}
int SDL_PushEvent(void* /*event*/) { return 0; }

// SDL's own drawing, and its loading of shared objects.
void SDL_DestroyRendererWithoutFreeing(void* /*renderer*/) {}
void SDL_DestroyRenderer(void* /*renderer*/) {}
void SDL_FreeSurface(void* /*surface*/) {}
int SDL_CalculateBlit(void* /*surface*/) { return -1; }
void SDL_UnloadObject(void* /*handle*/) {}
}

// NOLINTEND(readability-identifier-naming)
