// A picture as a list of shapes. The canvas and the SVG writer draw the same list.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "scene/geometry.h"
#include "scene/text_layout.h"

namespace tt::scene {

/// A stroke is centred on the outline.
struct Style {
  Colour fill;
  Colour stroke;
  float width = 1;
};

struct Shape {
  enum class Kind : std::uint8_t { Rect, Circle, Polyline, Polygon, Text, Layer, Clip, Unclip };
  Kind kind = Kind::Rect;
  /// A circle's centre, and a text's left end at the middle of its line, are at x and y. A layer is moved by them.
  Rect box;
  /// Of a circle or of a rectangle's corners; a text's size.
  float radius = 0;
  Style style;
  /// A range of the scene's points, or of its letters; the number of a layer.
  int first = 0;
  int count = 0;
  Face face = Face::Regular;
};

/// What dragging from a region does.
enum class Drag {
  /// It pans or scrolls the panel, and only a tap is a press.
  None,
  /// It presses here at once, and again where it is let go. Meanwhile Panel::carry follows the pointer.
  Carry,
  /// It presses each spot that it passes over.
  Paint,
};

/// Where a spot can be pointed at. Later regions lie on top, and the arrow keys move between them.
struct Region {
  Rect area;
  figure::Spot spot;
  Drag drag = Drag::None;
};

class Scene {
 public:
  void clear();

  void rect(const Rect& box, const Style& style, float corner_radius = 0);
  void circle(Point centre, float radius, const Style& style);
  void line(Point from, Point to, Colour colour, float width = 1);
  void dashed(Point from, Point to, Colour colour, float width = 1);
  /// Its tip is at `to`.
  void arrow(Point from, Point to, Colour colour, float width = 1);
  void arrow_head(Point tip, Point direction, Colour colour, float length);
  void polyline(std::span<const Point> points, Colour colour, float width = 1);
  /// It may be concave, but must not cross itself.
  void polygon(std::span<const Point> points, const Style& style);
  /// One line, with `at` at the middle of its height. Returns its width.
  float text(Point at, std::string_view text, const Font& font);
  /// Wraps from the top of `area`, ends in an ellipsis if it does not fit, and returns the height used.
  float paragraph(const Rect& area, std::string_view text, const Font& font);
  /// Another scene, which may outlast this one (scene/layers.h). It must be within a clip.
  void layer(std::shared_ptr<const Scene> scene, Point offset);
  /// Clips shapes and regions until the matching `unclip`.
  void clip(const Rect& area);
  void unclip();
  void region(const Rect& area, const figure::Spot& spot, Drag drag = Drag::None);

  const std::vector<Shape>& shapes() const { return shapes_; }
  /// Those of its layers come last.
  std::vector<Region> regions() const;
  const std::shared_ptr<const Scene>& layer_of(const Shape& shape) const { return layers_[shape.first].scene; }
  std::span<const Point> points_of(const Shape& shape) const {
    return {points_.data() + shape.first, points_.data() + shape.first + shape.count};
  }
  std::string_view text_of(const Shape& shape) const {
    return std::string_view(letters_).substr(shape.first, shape.count);
  }

 private:
  struct Layer {
    std::shared_ptr<const Scene> scene;
    Point offset;
    Rect clip;
  };
  void add_points(Shape::Kind kind, std::span<const Point> points, const Style& style);

  std::vector<Shape> shapes_;
  std::vector<Point> points_;
  std::string letters_;
  std::vector<Region> regions_;
  std::vector<Layer> layers_;
  std::vector<Rect> clips_;
};

}  // namespace tt::scene
