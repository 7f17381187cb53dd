// The views that a board and a graph have alike.
#pragma once

#include "scene/tour/overlay.h"

namespace tt::scene {

void paint_tour_moves(const TourFigure& figure, Panel& panel);

using TrailPainter = void (*)(const TourFigure& figure, const Trail& trail, Panel& panel);
/// The two searches side by side, each drawn by `paint`.
void paint_comparison(const TourFigure& figure, Panel& panel, TrailPainter paint);

}  // namespace tt::scene
