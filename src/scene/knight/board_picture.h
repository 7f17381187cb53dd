#pragma once

#include "figure/knight/knight_figure.h"
#include "scene/tour/overlay.h"

namespace tt::scene {

void paint_board(const figure::KnightFigure& figure, const Trail& trail, Panel& panel);
/// Which squares can start a tour.
void paint_starts(const figure::KnightFigure& figure, Panel& panel);

}  // namespace tt::scene
