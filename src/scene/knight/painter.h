#pragma once

#include "scene/painter.h"

namespace tt::scene {

void paint_knight(const figure::Figure& figure, Panel& panel);

}  // namespace tt::scene
