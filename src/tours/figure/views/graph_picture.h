#pragma once

#include "tours/figure/views/graph_ground.h"

namespace tt::scene {

struct GraphPicture {
  /// One for each stop, in any units.
  const Places& places;
  /// A vertex's fill before it is visited. Paper if there is no function.
  std::function<Colour(Stop)> fill;
  /// The reader is drawing, so the camera holds still.
  bool steady = false;
  /// Adds the vertex that turns a path into a cycle.
  bool reduction = false;
};

/// Of points or of places.
Rect bounds_of(const auto& points) {
  Point low = points.empty() ? Point{} : Point{points[0].x, points[0].y};
  Point high = low;
  for (const auto& [x, y] : points) {
    low = {x < low.x ? x : low.x, y < low.y ? y : low.y};
    high = {x > high.x ? x : high.x, y > high.y ? y : high.y};
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

/// Moves and scales `places` to the middle and the size of `box`.
Places fitted(Places places, const Rect& box);

void paint_graph_picture(const TourMode& tour, const Trail& trail, const GraphPicture& picture, Panel& panel);

}  // namespace tt::scene
