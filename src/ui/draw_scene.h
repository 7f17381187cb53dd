#pragma once

#include <imgui.h>

#include "scene/scene.h"

namespace tt::ui {

inline ImU32 packed(scene::Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }

/// A layer stands in a draw list as a callback with this as its data, so that the renderer can keep its triangles.
struct LayerCommand {
  const std::shared_ptr<const scene::Scene>* layer;
  ImVec2 offset;
  float pixel_ratio;
};

/// Adds the scene's shapes to a draw list, in device pixels.
void draw_scene(const scene::Scene& scene, float pixel_ratio, ImDrawList& list);

}  // namespace tt::ui
