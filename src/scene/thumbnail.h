#pragma once

#include "scene/stage.h"

namespace tt::scene {

/// A preset's most telling picture, with no words. It never waits for the solver.
Scene thumbnail(const figure::Puzzle& puzzle, const figure::Preset& preset, const Theme& theme, const Rect& area);

}  // namespace tt::scene
