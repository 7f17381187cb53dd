#include "tours/figure/views/graph_ground.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tt::scene {
namespace {

/// A step repaints the layers of the stops that it changes, and each layer is a call to the GPU.
constexpr std::size_t kStopsInLayer = 1024;
constexpr std::size_t kMostStopsPaintedAfresh = 512;
constexpr int kMostVerticesAvoided = 100;

}  // namespace

GraphGround::GraphGround(const TourMode& tour, const Trail& trail, const Places& places, const Camera& camera,
                         float spacing, const Panel& panel)
    : vertex_radius(std::clamp(spacing * 0.34F, 0.8F, kLargestVertex)),
      graph_(*tour.model().graph()),
      places_(places),
      camera_(camera),
      scene_(panel.scene),
      window_(panel.area) {
  radius = vertex_radius + std::min(4.0F, vertex_radius * 0.4F);
  has_vertices = true;
  trail_width = std::clamp(vertex_radius * 0.32F, 1.2F, 4.0F);
  if (places.size() > kMostStopsPaintedAfresh && vertex_radius < kSmallestNamedVertex) layers_ = panel.layers;
  if (layers_ != nullptr)
    window_ = layers_->begin(tour.shared_model(), camera, panel.area, Fingerprint::of(panel.theme, spacing));
  if (sampled()) {
    visible = sample();
  } else {
    visible.resize(places.size());
    std::iota(visible.begin(), visible.end(), 0);
  }
  if (layers_ == nullptr) return;
  visits_.resize((visible.size() + kStopsInLayer - 1) / kStopsInLayer);
  const auto move = Fingerprint::of(trail.head, trail.came_from, trail.backed_up, trail.closes, panel.motion.progress);
  for (std::size_t i = 0; i < visible.size(); ++i) {
    const Stop stop = visible[i];
    Fingerprint& visits = visits_[i / kStopsInLayer];
    arrangement_.add(stop).add(std::bit_cast<std::uint64_t>(places[stop]));
    const std::int64_t index = trail.route->index_of(stop);
    if (index >= 0 && index < trail.shown) visits.add(stop).add(index).add(trail.after(index));
    if (stop == trail.head || stop == trail.came_from) visits.add(move.hash);
    if (trail.explains()) visits.add(trail.group(stop));
  }
}

figure::Stops GraphGround::sample() const {
  const Rect near = window_.inset(-kGapHuge * 4);
  const auto left = static_cast<float>(camera_.x_of(near.x));
  const auto right = static_cast<float>(camera_.x_of(near.right()));
  const auto top = static_cast<float>(camera_.y_of(near.y));
  const auto bottom = static_cast<float>(camera_.y_of(near.bottom()));
  figure::Stops stops;
  int stride = 1;
  int skip = 0;
  for (const graph::Place& one : places_) {
    if (one.x < left || one.x > right || one.y < top || one.y > bottom || skip-- > 0) continue;
    if (stops.size() == kMostVerticesDrawn) {
      for (std::size_t i = 0; 2 * i < stops.size(); ++i) stops[i] = stops[2 * i];
      stops.resize(stops.size() / 2);
      stride *= 2;
    }
    stops.push_back(&one - places_.data());
    skip = stride - 1;
  }
  return stops;
}

void GraphGround::link(Stop from, Stop to, Colour colour, float width, float part) const {
  const Point a = place(from);
  const Point b = mix(a, place(to), part);
  if (std::max(a.x, b.x) < window_.x || std::min(a.x, b.x) > window_.right() || std::max(a.y, b.y) < window_.y ||
      std::min(a.y, b.y) > window_.bottom())
    return;
  const bool has_arrow = graph_.directed() && part >= 1 && vertex_radius >= 4;
  const float bow = bow_of(from, to);
  if (bow == 0) {
    has_arrow ? scene_.arrow(a, b - (b - a).unit() * (vertex_radius + 1), colour, width)
              : scene_.line(a, b, colour, width);
    return;
  }
  constexpr int kPieces = 16;
  const float reach = has_arrow ? 1 - (vertex_radius + 1) / (b - a).length() : part;
  std::vector<Point> curve;
  for (int piece = 0; piece <= kPieces; ++piece)
    curve.push_back(on_bow(from, to, bow, reach * static_cast<float>(piece) / kPieces));
  scene_.polyline(curve, colour, width);
  if (has_arrow) scene_.arrow(curve[kPieces - 2], curve[kPieces], colour, width);
}

Point GraphGround::on_bow(Stop from, Stop to, float bow, float part) const {
  const Point way = (place(std::max(from, to)) - place(std::min(from, to))).unit();
  return mix(place(from), place(to), part) + Point{-way.y, way.x} * (bow * 4 * part * (1 - part));
}

float GraphGround::bow_of(Stop from, Stop to) const {
  if (graph_.size() > kMostVerticesAvoided || graph_.edge_count() > 4 * kMostVerticesAvoided || from == to) return 0;
  const Stop low = std::min(from, to);
  const Stop high = std::max(from, to);
  const Point way = place(high) - place(low);
  const auto clearance = [&](float bow) {
    float least = vertex_radius + 2;
    for (Stop other = 0; other < graph_.size(); ++other) {
      const Point offset = place(other) - place(low);
      const float part = (offset.x * way.x + offset.y * way.y) / (way.x * way.x + way.y * way.y);
      if (other != low && other != high && part > 0 && part < 1)
        least = std::min(least, (place(other) - on_bow(low, high, bow, part)).length());
    }
    return least;
  };
  float best = 0;
  float most = clearance(0);
  for (const float radii : {1.6F, -1.6F, 2.4F, -2.4F, 3.4F, -3.4F}) {
    if (most >= vertex_radius + 2) break;
    const float bow = radii * (vertex_radius + 1);
    if (const float clear = clearance(bow); clear > most) best = bow, most = clear;
  }
  return best;
}

void GraphGround::each_stop(Fingerprint look, bool reads_trail, const std::function<void(Stop)>& paint) const {
  if (layers_ == nullptr) return Ground::each_stop(look, reads_trail, paint);
  // What no step changes need not be in parts.
  const std::size_t most = reads_trail ? kStopsInLayer : visible.size();
  for (std::size_t first = 0; first < visible.size(); first += most) {
    const auto stops = std::span(visible).subspan(first, std::min(most, visible.size() - first));
    const Fingerprint content =
        Fingerprint(look).add(arrangement_.hash).add(first).add(reads_trail ? visits_[first / most].hash : 0);
    layers_->show(scene_, content, [&] {
      for (const Stop stop : stops) paint(stop);
    });
  }
}

}  // namespace tt::scene
