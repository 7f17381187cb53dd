// Lengths are CSS pixels, with y growing downwards.
#pragma once

namespace tt::scene {

/// The one spacing scale.
constexpr float kGapSmall = 4;
constexpr float kGap = 8;
constexpr float kGapLarge = 12;
constexpr float kGapHuge = 16;
constexpr float kCornerRadius = 8;
constexpr float kPi = 3.14159265F;

struct Point {
  float x = 0;
  float y = 0;

  bool operator==(const Point& other) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  float length() const;
  /// Of length 1, or 0 if this is.
  Point unit() const;
  Point turned() const { return {-y, x}; }
};

Point on_circle(Point centre, float radius, float angle);

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Point centre, float width, float height);
  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  bool contains(Point point) const;
  Rect inset(float by) const { return inset(by, by); }
  Rect inset(float across, float down) const;
  /// The part inside `other`, which may be empty.
  Rect within(const Rect& other) const;

  /// Each cuts a strip off this rectangle and returns it.
  Rect take_top(float height);
  Rect take_bottom(float height);
  Rect take_left(float width);
  Rect take_right(float width);
};

/// Maps a picture's own coordinates to the screen. It uses doubles, because a board may be a million squares wide.
struct Camera {
  /// Pixels for one unit.
  double scale = 1;
  /// Where the picture's origin is on screen.
  double left = 0;
  double top = 0;

  Point at(double x, double y) const {
    return {static_cast<float>(left + x * scale), static_cast<float>(top + y * scale)};
  }
  double x_of(float screen_x) const { return (screen_x - left) / scale; }
  double y_of(float screen_y) const { return (screen_y - top) / scale; }
};

inline float mix(float from, float to, float part) { return from + (to - from) * part; }
inline Point mix(Point from, Point to, float part) { return from + (to - from) * part; }
/// Slow at both ends. Clamps to between 0 and 1.
float ease(float progress);

}  // namespace tt::scene
