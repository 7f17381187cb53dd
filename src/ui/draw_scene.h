#pragma once

#include <imgui.h>

#include "scene/scene.h"

namespace tt::ui {

/// Adds the scene's shapes to a draw list, in device pixels.
void draw_scene(const scene::Scene& scene, float pixel_ratio, ImDrawList& list);

}  // namespace tt::ui
