#pragma once

#include "puzzles/knight/figure/board_model.h"
#include "tours/figure/views/overlay.h"

namespace tt::scene {

/// All that lies on the squares: the trail, its numbers, the signs and the piece.
void paint_moves(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel);
void paint_board(const TourMode& tour, const figure::BoardModel& model, const Trail& trail, Panel& panel);
/// Which squares can start a tour.
void paint_starts(const TourMode& tour, const figure::BoardModel& model, Panel& panel);
/// The board rolled up, so that its joined edges meet.
void paint_surface(const TourMode& tour, const figure::BoardModel& model, Panel& panel);

}  // namespace tt::scene
