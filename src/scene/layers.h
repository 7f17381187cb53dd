// The bulk of a large picture is painted in layers, which are kept from frame to frame and move with the camera.
#pragma once

#include <functional>

#include "scene/scene.h"

namespace tt::scene {

/// A hash of all that decides what is painted.
struct Fingerprint {
  /// Of values that have no padding and no pointers.
  static Fingerprint of(const auto&... values) {
    Fingerprint print;
    (print.add_bytes(std::as_bytes(std::span(&values, 1))), ...);
    return print;
  }
  Fingerprint& add(std::uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 29U;
    return *this;
  }
  Fingerprint& add_bytes(std::span<const std::byte> bytes);
  bool operator==(const Fingerprint& other) const = default;

  std::uint64_t hash = 1;
};

class Layers {
 public:
  /// Begins a frame, and gives the window that layers must fill. Once the reader pans, it is larger than `area`.
  /// Nothing is kept across a change of model, scale or `look`.
  Rect begin(const std::shared_ptr<const void>& model, const Camera& camera, const Rect& area, Fingerprint look);
  /// Adds what `paint` would add to `scene`, without calling it if the last frame had the same `content`. A layer may
  /// have no text.
  void show(Scene& scene, Fingerprint content, const std::function<void()>& paint);

 private:
  struct Kept {
    Fingerprint content;
    Camera camera;
    std::shared_ptr<const Scene> scene;
  };
  Point moved_since(const Camera& earlier) const;

  std::weak_ptr<const void> model_;
  Fingerprint look_;
  Camera camera_;
  Rect window_;
  std::vector<Kept> earlier_;
  std::vector<Kept> shown_;
};

}  // namespace tt::scene
