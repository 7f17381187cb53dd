#pragma once

#include "tours/figure/views/overlay.h"

namespace tt::scene {

/// Past either of these, an even sample of what is in view is drawn. Past the first, vertices do not glide.
constexpr int kMostVerticesDrawn = 20'000;
constexpr int kMostEdgesDrawn = 40'000;
/// Radii.
constexpr float kLargestVertex = 15;
constexpr float kSmallestNamedVertex = 7.5F;

/// A graph under the panel's camera. A large one, too small to have names, is painted in layers.
class GraphGround final : public Ground {
 public:
  /// `spacing` is how far apart vertices are on screen.
  GraphGround(const TourMode& tour, const Trail& trail, const Places& places, const Camera& camera, float spacing,
              const Panel& panel);

  Point place(Stop stop) const override { return camera_.at(places_[stop].x, places_[stop].y); }
  void link(Stop from, Stop to, Colour colour, float width, float part) const override;
  Point along(Stop from, Stop to, float part) const override { return on_bow(from, to, bow_of(from, to), part); }
  void each_stop(Fingerprint look, bool reads_trail, const std::function<void(Stop)>& paint) const override;

  /// What has to be painted: the panel's area, or more.
  const Rect& window() const { return window_; }
  bool sampled() const { return graph_.size() > kMostVerticesDrawn || graph_.edge_count() > kMostEdgesDrawn; }

  float vertex_radius = 0;

 private:
  figure::Stops sample() const;
  /// How far the middle of an edge bends aside, so as to pass through no other vertex. On a large graph it never does.
  float bow_of(Stop from, Stop to) const;
  Point on_bow(Stop from, Stop to, float bow, float part) const;

  const graph::Graph& graph_;
  const Places& places_;
  Camera camera_;
  Scene& scene_;
  Rect window_;
  Layers* layers_ = nullptr;
  /// Which stops are visible, and where.
  Fingerprint arrangement_;
  /// For each layer's share of those, what the trail does there.
  std::vector<Fingerprint> visits_;
};

}  // namespace tt::scene
