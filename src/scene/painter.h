// What a puzzle's painter is given to draw one view.
#pragma once

#include <optional>

#include "figure/mode.h"
#include "figure/player.h"
#include "graph/document.h"
#include "scene/layers.h"

namespace tt::scene {

using Places = std::vector<graph::Place>;

/// What the reader has done to one view. It outlives the figures that are shown in it.
struct Viewport {
  /// Set by the painter in each frame, and read by gestures.
  bool zooms = false;
  bool turns = false;
  float content_height = 0;
  Camera camera;
  double most_zoom = 1;

  /// 1 shows the whole picture. The centre is in the picture's own coordinates.
  double zoom = 1;
  double centre_x = 0;
  double centre_y = 0;
  Rect world;

  /// How far a solid has been turned, in radians, across and down.
  Point turn;

  float scroll = 0;
  /// The scroll follows the current row again when this changes.
  std::optional<Count> followed;

  Places glide_from;
  Places glide_to;
  double glide_start = 0;
};

struct Panel {
  /// The `view` keyword, and its room. Shapes are clipped to it.
  std::string_view view;
  Rect area;
  Scene& scene;
  const Theme& theme;
  const figure::Moment& moment;
  /// Animate with this, and write text from `moment.step`. They differ while a step is being taken back.
  figure::Motion motion;
  /// The pointer, while it drags from a Drag::Carry region.
  std::optional<Point> carry;
  Viewport& viewport;
  /// In seconds. With `still` (exports, reduced motion) nothing is under way.
  double now = 0;
  bool still = false;
  /// Null in a picture that is painted only once.
  Layers* layers = nullptr;
  /// Set by a painter that needs another frame.
  bool animating = false;

  /// Fits `world` into `into`, under the reader's pan and zoom. Zooming is offered if that leaves a unit smaller
  /// than `closest` pixels, and goes on until it is that large.
  Camera camera(const Rect& world, const Rect& into, double closest);
  /// Makes the area scroll over `content_height`, and returns how far it has scrolled. Whenever the step changes,
  /// the content from `keep_top` to `keep_bottom` is brought into view. Call it before drawing.
  float scroll(float content_height, float keep_top, float keep_bottom);
  /// The places on their way to `targets`. They start from `origins` when the view is new or their number changes.
  Places glide(const Places& targets, const Places& origins);
  /// A quiet sentence in the middle, for a view that has nothing to show.
  void note(std::string_view text) const;
};

/// The text in a pill of that colour, no wider than `room`.
void paint_chip(Panel& panel, const Rect& room, std::string_view text, Colour colour);

}  // namespace tt::scene
