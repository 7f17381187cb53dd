#include "scene/layers.h"

#include <algorithm>

namespace tt::scene {

Fingerprint& Fingerprint::add_bytes(std::span<const std::byte> bytes) {
  for (const std::byte byte : bytes) add(std::to_integer<std::uint64_t>(byte));
  return *this;
}

Point Layers::moved_since(const Camera& earlier) const {
  return {static_cast<float>(camera_.left - earlier.left), static_cast<float>(camera_.top - earlier.top)};
}

Rect Layers::begin(const std::shared_ptr<const void>& model, const Camera& camera, const Rect& area, Fingerprint look) {
  const bool same = model_.lock() == model && camera_.scale == camera.scale && look_ == look;
  model_ = model;
  look_ = look;
  window_ = window_.moved(moved_since(std::exchange(camera_, camera)));
  earlier_ = std::exchange(shown_, {});
  const Rect filled = area.within(window_);
  if (same && filled.w > area.w - 0.5F && filled.h > area.h - 0.5F) return window_;
  earlier_.clear();
  return window_ = same ? area.inset(-area.w / 4, -area.h / 4) : area;
}

void Layers::show(Scene& scene, Fingerprint content, const std::function<void()>& paint) {
  if (const auto kept = std::ranges::find(earlier_, content, &Kept::content); kept != earlier_.end()) {
    shown_.push_back(*kept);
  } else {
    Scene outer = std::exchange(scene, {});
    paint();
    shown_.push_back({content, camera_, std::make_shared<Scene>(std::exchange(scene, std::move(outer)))});
  }
  scene.layer(shown_.back().scene, moved_since(shown_.back().camera));
}

}  // namespace tt::scene
