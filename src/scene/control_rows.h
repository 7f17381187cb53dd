// Lays controls out in rows. Each function cuts its row off `room`, and takes nothing if it has no controls.
#pragma once

#include "scene/control_look.h"

namespace tt::scene {

using PlacedControls = std::vector<PlacedControl>;

void place_header(PlacedControls& controls, Rect& room, Scene& scene, const Theme& theme);
/// `counter` is "3 / 7", and `widest_counter` the widest that it will be.
void place_player(PlacedControls& controls, Rect& room, Scene& scene, const Theme& theme, std::string_view counter,
                  std::string_view widest_counter);
/// Those that do not fit go behind a button "More". Where they leave room for the words beside them, they take none
/// of `room`, and their width is returned.
float place_actions(PlacedControls& controls, Rect& room);

}  // namespace tt::scene
