#include "tours/figure/views/proof_picture.h"

#include <algorithm>

namespace tt::scene {
namespace {

using graph::Edge;
using hamilton::Mark;
using hamilton::StoryStep;

constexpr std::size_t kMostStopsWithEdges = 1000;
/// Among small stops, a larger symmetry shows only those at the edges that it is used for.
constexpr std::size_t kMostNamesMoved = 16;

void paint_dashes(const Ground& ground, Stop from, Stop to, Colour colour, float width, Scene& scene) {
  const float length = (ground.along(from, to, 0.05F) - ground.place(from)).length() * 20;
  const float period = 1 / std::clamp(length / 8, 3.0F, 30.0F);
  for (int dash = 0; static_cast<float>(dash) * period < 1; ++dash) {
    const Point start = ground.along(from, to, static_cast<float>(dash) * period);
    const Point end = ground.along(from, to, std::min(1.0F, (static_cast<float>(dash) + 0.55F) * period));
    // A move that wraps has a jump in it.
    if ((end - start).length() <= length * period) scene.line(start, end, colour, width);
  }
}

/// The edges about which nothing is known yet. A graph also keeps a trace of those that the given moves rule out.
void paint_open_edges(const TourMode& tour, const Trail& trail, const std::vector<Mark>& marks, const Ground& ground,
                      Panel& panel) {
  const bool directed = tour.model().directed();
  const auto key_of = [&](Stop from, Stop to) { return directed || from < to ? from << 32 | to : to << 32 | from; };
  figure::Stops known;
  for (const Mark& mark : marks) {
    if (mark.is_edge()) known.push_back(key_of(mark.edge.from, mark.edge.to));
  }
  std::sort(known.begin(), known.end());
  for (const Stop from : ground.visible) {
    for (const Stop to : tour.model().neighbours(from)) {
      if ((!directed && to < from) || std::binary_search(known.begin(), known.end(), key_of(from, to))) continue;
      if (trail.is_open(from, tour.ask().closed) && trail.is_open(to, tour.ask().closed)) {
        ground.link(from, to, panel.theme.line.faded(ground.has_vertices ? 1 : 0.75F), ground.has_vertices ? 1.3F : 1,
                    1);
      } else if (ground.has_vertices) {
        paint_dashes(ground, from, to, panel.theme.line.faded(0.5F), 1, panel.scene);
      }
    }
  }
}

void paint_region(const TourMode& tour, const StoryStep& step, const Ground& ground, Panel& panel) {
  const Colour shade = mix(panel.theme.paper, image_colour(panel.theme), 0.15F);
  for (const Stop stop : step.region) {
    panel.scene.circle(ground.place(stop), ground.radius * 1.3F, {shade});
    for (const Stop other : ground.has_vertices ? tour.model().neighbours(stop) : figure::Stops()) {
      if (!std::binary_search(step.region.begin(), step.region.end(), other)) continue;
      panel.scene.line(ground.place(stop), ground.place(other), shade, ground.radius * 2.6F);
    }
  }
}

/// Each name travels to the stop that now plays its part.
void paint_mapping(const TourMode& tour, const StoryStep& step, const Ground& ground, Panel& panel) {
  const Colour colour = image_colour(panel.theme);
  for (const auto [from, to] : step.mapping) {
    bool shown = step.mapping.size() <= kMostNamesMoved || ground.radius > 16;
    for (const Edge edge : step.evidence) shown = shown || edge.from == to || edge.to == to;
    const Point at = mix(ground.place(from), ground.place(to), ease(panel.motion.progress));
    if (shown) ground.badge(panel.scene, at, tour.model().name(from), {colour}, ink_on(colour));
  }
}

}  // namespace

bool draws_all_edges(const Trail& trail, const Ground& ground) {
  return trail.proof != nullptr && trail.proof->steps[0].reason == hamilton::Reason::Kind::None &&
         ground.visible.size() <= kMostStopsWithEdges;
}

void paint_proof_lines(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel) {
  const Theme& theme = panel.theme;
  const StoryStep& step = trail.proof->steps[trail.proof_step];
  const std::vector<Mark> marks = marks_at(*trail.proof, trail.proof_step);
  const float progress = ease(panel.motion.progress);
  paint_region(tour, step, ground, panel);

  const Colour light = glow(theme, step.is_fault()).faded(progress);
  const auto light_up = [&](Edge edge) {
    ground.link(edge.from, edge.to, light, ground.trail_width * 2.2F + 3, Ground::kBare);
  };
  for (const Stop stop : step.focus)
    panel.scene.circle(ground.place(stop), ground.radius * (ground.has_vertices ? 1.3F : 0.9F), {light});
  for (const Edge edge : step.evidence) light_up(edge);
  for (const Mark& mark : step.changes) {
    if (mark.is_edge() && std::ranges::find(step.evidence, mark.edge) == step.evidence.end()) light_up(mark.edge);
  }

  const bool all_edges = draws_all_edges(trail, ground);
  if (all_edges) paint_open_edges(tour, trail, marks, ground, panel);
  for (std::size_t index = marks.size(); index-- > 0;) {
    const auto& [edge, used, supposed] = marks[index];
    const bool is_new = index < step.changes.size();
    if (!marks[index].is_edge()) continue;
    if (used) {
      // The thick line grows along the thin one.
      if (is_new && all_edges && progress < 1) ground.link(edge.from, edge.to, theme.line, 1.3F, 1);
      ground.link(edge.from, edge.to, supposed ? supposed_colour(theme) : used_colour(theme), ground.trail_width,
                  is_new ? progress : 1);
    } else if (is_new || supposed) {
      paint_dashes(ground, edge.from, edge.to, supposed ? supposed_colour(theme) : theme.ink, 1.6F, panel.scene);
    } else if (all_edges) {
      paint_dashes(ground, edge.from, edge.to, theme.line.faded(0.5F), 1, panel.scene);
    }
  }
  for (const Stop stop : ground.visible) {
    if (!ground.has_vertices && !trail.visited(stop) && ground.room_at(stop) > 0)
      panel.scene.circle(ground.place(stop), ground.trail_width * 1.1F, {theme.muted});
  }
}

void paint_proof_signs(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel) {
  const Theme& theme = panel.theme;
  const StoryStep& step = trail.proof->steps[trail.proof_step];
  std::size_t age = 0;
  for (const Mark& mark : marks_at(*trail.proof, trail.proof_step)) {
    const bool is_new = age++ < step.changes.size() && step.changes.size() <= figure::kMostEndsRuledOut;
    const Colour colour = mark.supposed ? supposed_colour(theme) : mark.used ? used_colour(theme) : theme.muted;
    const Point at = mark.is_edge() ? ground.along(mark.edge.from, mark.edge.to, 0.5F)
                                    : ground.place(std::max(mark.edge.from, mark.edge.to));
    if (!mark.is_edge() && mark.used) paint_end(panel.scene, at, ground.radius, colour, 2);
    if (!mark.is_edge() && !mark.used && (is_new || mark.supposed)) {
      ground.badge(panel.scene, at, "×", {theme.paper, colour}, colour, true);
    } else if (mark.supposed && mark.is_edge()) {
      // It would hide a short edge, and so stands beside that.
      const Point half = at - ground.place(mark.edge.from);
      const Point aside = half.turned().unit() * (half.length() < ground.radius + 14 ? 9.0F : 0.0F);
      paint_badge(panel.scene, at + aside, std::clamp(ground.radius * 0.5F, 6.0F, 9.0F), "?", {colour}, ink_on(colour));
    } else if (mark.supposed) {
      ground.badge(panel.scene, at, "?", {colour, theme.paper}, ink_on(colour));
    }
  }
  paint_mapping(tour, step, ground, panel);
}

}  // namespace tt::scene
