// The views that a board and a graph have alike.
#pragma once

#include "tours/figure/views/overlay.h"

namespace tt::scene {

void paint_tour_moves(const TourMode& tour, Panel& panel);

using TrailPainter = std::function<void(const Trail& trail, Panel& panel)>;
/// The two searches side by side, each drawn by `paint`.
void paint_comparison(const TourMode& tour, Panel& panel, const TrailPainter& paint);

}  // namespace tt::scene
