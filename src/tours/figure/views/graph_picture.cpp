#include "tours/figure/views/graph_picture.h"

#include <algorithm>
#include <cmath>

#include "tours/figure/views/proof_picture.h"

namespace tt::scene {
namespace {

using figure::kNoStop;

constexpr float kClosestDots = 3;
constexpr float kTagRoom = 16;
constexpr std::size_t kMostLabels = 300;
/// Edges that would cover the picture more often than this add nothing to it.
constexpr float kMostCoats = 8;

/// About how far a vertex is from its nearest neighbour in the crowded parts.
float spacing_of(const Places& places, const Rect& bounds, const Rect& world) {
  const float even = std::sqrt(world.w * world.h / static_cast<float>(places.size() + 1));
  if (places.size() > 200) {
    // The empty sides of a wide room give its vertices no more space.
    const float side = std::max(bounds.w, bounds.h) / std::sqrt(static_cast<float>(places.size()));
    return 0.6F * (side > 0 ? std::min(even, side) : even);
  }
  float inverse_squares = 0;
  float closest = even;
  for (const graph::Place& place : places) {
    float nearest = even;
    for (const graph::Place& other : places) {
      if (&other != &place)
        nearest = std::min(nearest, std::max(even / 4, Point{other.x - place.x, other.y - place.y}.length()));
    }
    inverse_squares += 1 / (nearest * nearest);
    closest = std::min(closest, nearest);
  }
  // Vertices are sized by this, and the closest two must keep their rings apart from each other's names.
  return places.empty() ? even
                        : std::min(closest * 1.2F, std::sqrt(static_cast<float>(places.size()) / inverse_squares));
}

/// The bounds, widened to the shape of the room so that all of the room is part of the picture.
Rect world_of(const Places& places, const Rect& bounds, const Rect& into, const Rect* kept) {
  if (kept != nullptr && kept->w > 0) {
    const Rect loose = kept->inset(-kept->w * 0.04F, -kept->h * 0.04F);
    if (places.empty() || (loose.contains({bounds.x, bounds.y}) && loose.contains({bounds.right(), bounds.bottom()})))
      return *kept;
  }
  const float scale = bounds.w + bounds.h > 0 ? std::max(bounds.w / into.w, bounds.h / into.h) : 0.01F;
  return Rect::around(bounds.centre(), into.w * scale, into.h * scale);
}

/// Then they are written under the vertices, and not inside.
bool has_long_names(const figure::TourModel& model) {
  for (Stop stop = 0; stop < std::min<Stop>(model.size(), kMostLabels); ++stop) {
    if (model.name(stop).size() > 2) return true;
  }
  return false;
}

/// One edge in so many is drawn.
int edge_stride(const graph::Graph& graph, const GraphGround& ground) {
  if (!ground.sampled()) return 1;
  const Rect& window = ground.window();
  int arcs = 0;
  float length = 0;
  for (const Stop from : ground.visible) {
    const auto onward = graph.neighbours(static_cast<graph::Vertex>(from));
    if (onward.empty()) continue;
    arcs += static_cast<int>(onward.size());
    const float typical = (ground.place(onward[onward.size() / 2]) - ground.place(from)).length();
    length += static_cast<float>(onward.size()) * std::min(typical, window.w);
  }
  return 1 + std::max(arcs / (2 * kMostEdgesDrawn), static_cast<int>(length / (kMostCoats * window.w * window.h + 1)));
}

void paint_edges(const graph::Graph& graph, const GraphGround& ground, const Panel& panel, bool quiet) {
  const float strength = std::clamp(std::sqrt(90 / static_cast<float>(graph.edge_count() + 1)), 0.45F, 1.0F);
  const Colour colour = mix(panel.theme.paper, panel.theme.line, strength * (quiet ? 0.7F : 1));
  const float width = std::clamp(ground.vertex_radius / 8, 0.8F, 1.4F);
  const bool all_in_view = std::ssize(ground.visible) == graph.size();
  const int stride = edge_stride(graph, ground);
  ground.each_stop(Fingerprint::of("edges", quiet, all_in_view, stride), false, [&](Stop from) {
    const auto onward = graph.neighbours(static_cast<graph::Vertex>(from));
    for (std::size_t next = Fingerprint().add(from).hash % stride; next < onward.size(); next += stride) {
      // An edge is left to its lower end only if that is sure to draw it.
      if (graph.directed() || from < onward[next] || !all_in_view) ground.link(from, onward[next], colour, width, 1);
    }
  });
}

/// Writes each name on that side of its vertex where it covers least of the rings and of the names before it.
void paint_tags(const figure::TourModel& model, const figure::Stops& stops, const Ground& ground, float most_width,
                Panel& panel) {
  constexpr float kHeight = 15;
  const Font font{kTextSmall, panel.theme.ink, Face::Regular, Align::Centre};
  std::vector<Rect> taken;
  for (const Stop stop : stops) taken.push_back(Rect::around(ground.place(stop), 2 * ground.radius, 2 * ground.radius));
  for (const Stop stop : stops) {
    const std::string text = shortened(model.name(stop), font, most_width);
    const float width = text_width(text, font) + kGapSmall;
    const Point reach{ground.radius + 1 + width / 2, ground.radius + 1 + kHeight / 2};
    Rect best;
    float least = INFINITY;
    for (const Point side : {Point{0, reach.y}, {0, -reach.y}, {reach.x, 0}, {-reach.x, 0}}) {
      Rect box = Rect::around(ground.place(stop) + side, width, kHeight);
      if (panel.area.contains(ground.place(stop)))
        box.x = std::max(panel.area.x, std::min(box.x, panel.area.right() - width));
      float covered = width * (kHeight - box.within(panel.area).h);
      for (const Rect& other : taken) covered += box.within(other).w * box.within(other).h;
      if (covered >= least - 1) continue;
      least = covered;
      best = box;
    }
    taken.push_back(best);
    panel.scene.rect(best, {panel.theme.paper.faded(0.85F)}, kGapSmall);
    panel.scene.text(best.centre(), text, font);
  }
}

/// Returns those whose names are still to be written.
figure::Stops paint_vertices(const TourMode& tour, const Trail& trail, const GraphPicture& picture,
                             const GraphGround& ground, float spacing, Panel& panel) {
  const Theme& theme = panel.theme;
  const float radius = ground.vertex_radius;
  const Rect view = ground.window().inset(-radius);
  const bool named = radius >= kSmallestNamedVertex;
  figure::Stops shown;
  if (named) {
    for (const Stop stop : ground.visible) {
      if (view.contains(ground.place(stop))) shown.push_back(stop);
    }
  }
  Font font{std::min(kTextSmall + 1, std::round(radius * 1.05F)), {}, Face::Bold, Align::Centre};
  bool inside = named && shown.size() <= kMostLabels;
  for (const Stop stop : shown) inside = inside && text_width(tour.model().name(stop), font) <= radius * 1.85F;

  const graph::Graph& graph = *tour.model().graph();
  const float reach = std::clamp(spacing, 6.0F, 2 * kLargestVertex + 10);
  // Plain dots that touch would only hide the edges and the path.
  const bool too_dense = spacing < kClosestDots && !picture.fill;
  const Stop carried = tour.is(ModeName::Play) ? trail.head : kNoStop;
  const auto look = Fingerprint::of("vertices", picture.steady, trail.shows_colours(), tour.is(ModeName::Play));
  ground.each_stop(look, true, [&](Stop stop) {
    const Point centre = ground.place(stop);
    if (!view.contains(centre)) return;
    const bool carries = picture.steady || stop == carried;
    panel.scene.region(Rect::around(centre, reach, reach), {figure::kStopSpot, stop},
                       carries ? Drag::Carry : Drag::None);
    Style style{group_colour(trail, theme, stop), theme.muted, std::min(1.4F, radius / 4)};
    if (too_dense && !style.fill.visible() && graph.degree(static_cast<graph::Vertex>(stop)) > 0) return;
    if (!style.fill.visible() && reached(trail, panel, stop))
      style = {visit_colour(tour, theme, trail.route->index_of(stop))};
    if (!style.fill.visible()) style.fill = picture.fill ? picture.fill(stop) : radius < 4 ? theme.muted : theme.paper;
    if (radius < 2.5F) {
      panel.scene.rect(Rect::around(centre, 2 * radius, 2 * radius), {style.fill});
    } else {
      panel.scene.circle(centre, radius, style);
    }
    if (inside) {
      font.colour = ink_on(style.fill);
      panel.scene.text(centre, tour.model().name(stop), font);
    }
  });
  if (inside || spacing < 26 || shown.size() > kMostLabels) shown.clear();
  return shown;
}

/// The added vertex is joined to every vertex at which the path may start or end.
void paint_reduction(const TourMode& tour, const Trail& trail, const GraphGround& ground, Point added, Panel& panel) {
  const Theme& theme = panel.theme;
  const figure::Ask& ask = tour.ask();
  const bool both_given = !ask.prefix.empty() && ask.end != kNoStop;
  for (const Stop stop : ground.visible) {
    if (both_given ? stop == ask.prefix[0] || stop == ask.end : ground.visible.size() <= kMostLabels) {
      panel.scene.dashed(added, ground.place(stop), theme.mark.faded(0.4F), 1);
    }
  }
  if (trail.shown > 0) panel.scene.line(added, ground.place(trail.route->at(0)), theme.mark, ground.trail_width);
  if (trail.shown > 0 && trail.shown == tour.model().size() && panel.motion.progress >= 1) {
    panel.scene.line(added, ground.place(trail.route->at(trail.shown - 1)), theme.mark, ground.trail_width);
  }
  panel.scene.circle(added, 12, {theme.mark});
  panel.scene.text(added, "+", {17, ink_on(theme.mark), Face::Bold, Align::Centre});
}

}  // namespace

Places fitted(Places places, const Rect& box) {
  const Rect bounds = bounds_of(places);
  const float scale = std::max({box.w, box.h, 1e-3F}) / std::max({bounds.w, bounds.h, 1e-6F});
  for (graph::Place& place : places) {
    const Point moved = box.centre() + (Point{place.x, place.y} - bounds.centre()) * scale;
    place = {moved.x, moved.y};
  }
  return places;
}

void paint_graph_picture(const TourMode& tour, const Trail& trail, const GraphPicture& picture, Panel& panel) {
  const graph::Graph& graph = *tour.model().graph();
  Rect into = panel.area.inset(std::min(kLargestVertex + 10, std::min(panel.area.w, panel.area.h) * 0.11F));
  if (has_long_names(tour.model())) into.take_bottom(kTagRoom);
  const float right = into.right();
  if (picture.reduction) into.take_right(into.w * 0.16F);
  const Rect bounds = bounds_of(picture.places);
  const Rect world = world_of(picture.places, bounds, into, picture.steady ? &panel.viewport.world : nullptr);
  const float unit = spacing_of(picture.places, bounds, world);
  const Camera camera = panel.camera(world, into, (graph.size() > 64 ? 110 : 40) / unit);
  const auto spacing = static_cast<float>(unit * camera.scale);

  const GraphGround ground(tour, trail, picture.places, camera, spacing, panel);
  if (!draws_all_edges(trail, ground)) paint_edges(graph, ground, panel, trail.shown > 1 || trail.explains());
  if (picture.reduction)
    paint_reduction(tour, trail, ground, {right, std::max(into.y, camera.at(0, bounds.y).y)}, panel);
  paint_lines(tour, trail, ground, panel);
  const Stop pointed = pointed_stop(tour, panel);
  if (panel.carry && pointed != kNoStop && panel.area.contains(*panel.carry)) {
    panel.scene.dashed(ground.place(pointed), *panel.carry, panel.theme.accent, 2);
  }
  const figure::Stops unnamed = paint_vertices(tour, trail, picture, ground, spacing, panel);
  paint_signs(tour, trail, ground, panel);
  if (trail.head != kNoStop && !picture.steady) {
    const Point at = trail.came_from == kNoStop
                         ? ground.place(trail.head)
                         : ground.along(trail.came_from, trail.head, ease(panel.motion.progress));
    panel.scene.circle(at, std::max(5.0F, ground.radius), {{}, panel.theme.ink, 2.2F});
  }
  paint_tags(tour.model(), unnamed, ground, spacing * 2.2F, panel);
  if (pointed != kNoStop && (ground.vertex_radius < kSmallestNamedVertex || tour.model().name(pointed).size() > 3)) {
    paint_tags(tour.model(), {pointed}, ground, panel.area.w - kGapHuge, panel);
  }
}

}  // namespace tt::scene
