#include "puzzles/knight/figure/views/rolled_board.h"

#include <algorithm>
#include <cmath>

namespace tt::scene {
namespace {

using knight::Surface;

/// y is up, and z towards the reader.
struct Solid {
  float x;
  float y;
  float z;
};

Point heading(float turns) { return on_circle({}, 1, 2 * kPi * turns); }
Point rotated(Point point, Point by) { return point * by.x + point.turned() * by.y; }

/// `section`, whose x is the distance from the upright axis, swung round that axis.
Solid swung(Point section, float turns) {
  const Point way = heading(turns);
  return {section.x * way.y, section.y, section.x * way.x};
}

/// A tube that swells, bends back through its own wall, and meets its mouth from within.
Solid bottle(float along, float around) {
  constexpr float kHeight = 3.3F;
  constexpr float kWidth = 3.0F;
  const float laps = std::floor(along);
  const float part = ease(along - laps);
  const auto [cosine, sine] = heading(part / 2);
  const Point spine{kWidth * sine * sine * cosine, kHeight * sine - 2};
  const Point across = Point{kHeight * cosine, kWidth * sine * (1 - 3 * cosine * cosine)}.unit();
  const float radius = 0.5F / (1 - 2.2F * (1 - 2 * part) * std::sqrt(part * (1 - part)));
  const Point ring = heading(static_cast<int>(laps) % 2 == 0 ? around : -around) * radius;
  const Point at = spine + across * ring.y;
  return {at.x, at.y, ring.x};
}

}  // namespace

RolledBoard::RolledBoard(const knight::Board& board, Point front, Point turn, float rolled)
    : board_(board), size_{static_cast<float>(board.width), static_cast<float>(board.height)}, rolled_(rolled) {
  constexpr float kPitches[] = {0, 0.3F, 0.85F, 0.62F, -0.12F};
  front_ = {std::remainder(front.x / size_.x - 0.5F, 2.0F) + 0.5F,
            std::remainder(front.y / size_.y - 0.5F, 1.0F) + 0.5F};
  // The ranks cannot slide round a bottle, so it turns, and lingers where its handle is seen from the side.
  const float follows = board.surface == Surface::Klein ? 0.7F * heading(2 * front_.y).y - 2 * kPi * front_.y : 0;
  yaw_ = on_circle({}, 1, (turn.x + follows) * rolled);
  pitch_ = on_circle({}, 1, (turn.y + kPitches[static_cast<int>(board.surface)]) * rolled);
  front_ = mix(Point{0.5F, 0.5F}, front_, rolled);
}

Seen RolledBoard::see(Point on_board) const {
  const float along = on_board.x / size_.x - front_.x;
  const float up = on_board.y / size_.y - 0.5F;
  const float shape = size_.y / size_.x;
  const auto rolled = [&] {
    switch (board_.surface) {
      case Surface::Torus:
        return swung(Point{1, 0} + heading(up + 0.62F - front_.y) * std::clamp(shape, 0.25F, 0.48F), along);
      case Surface::Mobius:
        return swung(Point{1, 0} + heading(along / 2 + 0.3F) * (up * std::clamp(3 * shape, 0.4F, 1.05F)), along);
      case Surface::Klein: return bottle(along + 0.25F, up + 0.5F);
      default: return swung({1, up * std::clamp(4 * shape, 0.6F, 2.6F)}, along);
    }
  }();
  const Point turned =
      rotated({mix(0, rolled.z, rolled_), mix(3 * (on_board.x / size_.x - 0.5F), rolled.x, rolled_)}, yaw_);
  const Point tilted = rotated({mix(3 * up * std::min(shape, 2.0F), rolled.y, rolled_), turned.x}, pitch_);
  constexpr float kEyeDistance = 9;
  return {Point{turned.y, -tilted.x} * (kEyeDistance / (kEyeDistance - tilted.y)), tilted.y};
}

}  // namespace tt::scene
