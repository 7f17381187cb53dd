// What the question gives: clues, an order, links and walls. And a second answer to it.
#pragma once

#include "tours/figure/views/overlay.h"

namespace tt::scene {

void paint_given_lines(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel);
void paint_given_signs(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel);

}  // namespace tt::scene
