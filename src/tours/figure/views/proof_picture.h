// A step of a proof by cases, over a board or a graph.
#pragma once

#include "tours/figure/views/overlay.h"

namespace tt::scene {

/// Whether a proof's picture has every edge in it, so that the graph's own are not needed.
bool draws_all_edges(const Trail& trail, const Ground& ground);
/// Under the stops: the shaded part, the glow on what the step is about, and the edges by what is known of them.
void paint_proof_lines(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel);
/// Over them: what is supposed, the ends, and a symmetry.
void paint_proof_signs(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel);

}  // namespace tt::scene
