// What is drawn alike over a board and over a graph: the trail, the choices, reasons and marks.
#pragma once

#include "scene/signs.h"
#include "scene/views.h"
#include "tours/figure/tour_mode.h"

namespace tt::scene {

using figure::Stop;
using figure::TourMode;
using figure::Trail;

/// Where a picture has its stops.
class Ground {
 public:
  /// As a link's `part`: all of it, with no arrowhead.
  static constexpr float kBare = 0.999F;

  virtual ~Ground() = default;
  virtual Point place(Stop stop) const = 0;
  /// Draws the first `part` of the edge between two stops.
  virtual void link(Stop from, Stop to, Colour colour, float width, float part) const = 0;
  /// Where a piece is, `part` of the way through a move.
  virtual Point along(Stop from, Stop to, float part) const { return mix(place(from), place(to), part); }
  /// Whether the two share a side, so that a wall can stand between them.
  virtual bool touch(Stop /*one*/, Stop /*other*/) const { return false; }
  /// How wide the stop's square is on screen; 0 if something is in front of it.
  virtual float room_at(Stop /*stop*/) const { return 2 * radius; }
  /// Calls `paint` for each visible stop. A ground may keep what that paints, for as long as `look` stays the same
  /// and, if it `reads_trail`, what the trail does at that stop.
  virtual void each_stop(Fingerprint /*look*/, bool /*reads_trail*/, const std::function<void(Stop)>& paint) const {
    for (const Stop stop : visible) paint(stop);
  }
  /// A badge at the shoulder of the stop at `centre`, if there is room.
  void badge(Scene& scene, Point centre, std::string_view text, const Style& style, Colour ink,
             bool square = false) const;

  /// The stops in view, or near enough for their edges to be.
  figure::Stops visible;
  /// Of a ring that goes round a stop.
  float radius = 0;
  float trail_width = 0;
  /// Stops are drawn as discs, with names that signs must leave readable.
  bool has_vertices = false;
  /// Moves fade with age, where the whole trail would be a tangle.
  bool recedes = false;
};

/// The stop under the pointer, or the one that is held; else kNoStop.
Stop pointed_stop(const TourMode& tour, const Panel& panel);
/// The trail to draw in this frame, which differs from that of `panel.moment` while a step is taken back.
Trail moving_trail(const TourMode& tour, const Panel& panel);
Colour visit_colour(const TourMode& tour, const Theme& theme, std::int64_t index);
/// Whether the piece has arrived there yet.
bool reached(const Trail& trail, const Panel& panel, Stop stop);
/// The fill that shows a stop's piece or colour; transparent if it has none.
Colour group_colour(const Trail& trail, const Theme& theme, Stop stop);

/// Under the stops.
void paint_lines(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel);
/// Over the stops.
void paint_signs(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel);

}  // namespace tt::scene
