#include "tours/figure/views/overlay.h"

#include <algorithm>

#include "tours/figure/views/given.h"
#include "tours/figure/views/proof_picture.h"

namespace tt::scene {
namespace {

using figure::kNoStop;
using Kind = hamilton::Reason::Kind;

constexpr std::size_t kMostStopsWithPieceEdges = 200;
constexpr std::size_t kMostEdgesLit = 2'000;

/// Older moves than this have faded as far as they will.
constexpr float kMovesRemembered = 10;

void paint_reason_lines(const TourMode& tour, const Trail& trail, const Ground& ground, const Theme& theme) {
  const float width = ground.trail_width * 0.7F;
  for (const Stop stop : ground.visible) {
    if (ground.visible.size() > kMostStopsWithPieceEdges) break;
    const int group = trail.shows_pieces() ? trail.group(stop) : -1;
    const bool dead_end = trail.reason() == Kind::DeadEnds && trail.marked(stop);
    for (const Stop other : tour.model().neighbours(stop)) {
      if (group >= 0 && trail.group(other) == group) {
        ground.link(stop, other, piece_colour(theme, group), width, 1);
      } else if (dead_end && trail.is_open(other, tour.ask().closed)) {
        ground.link(stop, other, theme.bad, width, 1);
      }
    }
  }
  if (trail.obstacle == nullptr) return;
  for (const graph::Edge edge : trail.obstacle->edges)
    ground.link(edge.from, edge.to, theme.bad, ground.trail_width, 1);
}

void paint_trail(const TourMode& tour, const Trail& trail, const Ground& ground, const Panel& panel) {
  const float progress = ease(panel.motion.progress);
  const bool arriving = trail.came_from != kNoStop && !trail.backed_up;
  const float opacity = trail.options.empty() && !trail.explains() ? 0.9F : trail.proof != nullptr ? 0.3F : 0.6F;
  ground.each_stop(Fingerprint::of("trail", opacity, trail.reversed), true, [&](Stop stop) {
    const std::int64_t index = trail.route->index_of(stop);
    const Stop next = trail.after(index);
    if (next == kNoStop) return;
    const float part = arriving && stop == trail.came_from ? progress : 1;
    // A whole link may have an arrowhead, which must point along the edge.
    const bool turned = trail.reversed && part >= 1;
    const float age = ground.recedes ? ease(static_cast<float>(trail.shown - index - 2) / kMovesRemembered) : 0;
    ground.link(turned ? next : stop, turned ? stop : next,
                visit_colour(tour, panel.theme, index).faded(opacity * mix(1, 0.28F, age)),
                ground.trail_width * mix(1, 0.45F, age), part);
  });
  if (trail.backed_up && progress < 1) {
    ground.link(trail.head, trail.came_from, panel.theme.bad, ground.trail_width, 1 - progress);
  }
}

void paint_options(const Trail& trail, const Ground& ground, Panel& panel) {
  const Theme& theme = panel.theme;
  for (const figure::Option& option : trail.options) {
    const float appear = ease(panel.motion.progress * 2 - 1) * (ground.room_at(option.stop) > 0 ? 1 : 0.45F);
    const Point centre = ground.place(option.stop);
    const Colour strong = option.tried                            ? theme.muted
                          : option.chosen && panel.moment.hinting ? theme.mark
                                                                  : theme.accent;
    const Colour colour = strong.faded(appear);
    panel.scene.circle(centre, ground.radius,
                       {option.chosen ? colour.faded(0.2F) : Colour{}, colour, option.chosen ? 3.0F : 1.5F});
    if (option.tried) {
      paint_cross(panel.scene, centre, ground.radius * 0.45F, colour);
    } else if (option.onward >= 0) {
      const Style style{option.chosen ? colour : theme.paper.faded(appear), colour, 1.2F};
      ground.badge(panel.scene, centre, cat(option.onward), style,
                   option.chosen ? ink_on(strong).faded(appear) : colour);
    }
  }
}

void paint_reason_signs(const Trail& trail, const Ground& ground, Panel& panel) {
  const Theme& theme = panel.theme;
  const bool cut = trail.reason() == Kind::Cut;
  for (const Stop stop : ground.visible) {
    if (ground.room_at(stop) <= 0) continue;
    const Point centre = ground.place(stop);
    // In a proof by cases the glow marks them.
    if (trail.marked(stop) && (trail.obstacle != nullptr || trail.proof->steps[0].reason != Kind::None)) {
      if (cut && !ground.has_vertices && stop != trail.head) {
        paint_cross(panel.scene, centre, ground.radius * 0.6F, theme.bad);
      } else {
        panel.scene.circle(centre, ground.radius, {{}, theme.bad, std::min(2.5F, ground.radius / 3)});
        if (cut) ground.badge(panel.scene, centre, "×", {theme.paper, theme.bad, 1.2F}, theme.bad);
      }
    }
    const int group = trail.group(stop);
    if (group < 0 || !trail.shows_pieces() || ground.visible.size() > kMostStopsWithPieceEdges) continue;
    const Colour colour = piece_colour(theme, group);
    if (!ground.has_vertices && !trail.visited(stop)) panel.scene.circle(centre, ground.trail_width * 1.3F, {colour});
    ground.badge(panel.scene, centre, figure::group_name(group), {colour}, ink_on(colour), true);
  }
}

}  // namespace

void Ground::badge(Scene& scene, Point centre, std::string_view text, const Style& style, Colour ink,
                   bool square) const {
  if (radius < 6) return;
  const float size = std::clamp(radius * 0.5F, 7.0F, 11.0F);
  // On a small vertex it stands further out, clear of the name.
  const float reach = has_vertices ? std::max(radius * 0.78F, radius * 0.45F + size * 0.8F) : radius * 0.78F;
  paint_badge(scene, centre + Point{reach, -reach}, size, text, style, ink, square);
}

Stop pointed_stop(const TourMode& tour, const Panel& panel) {
  const figure::Spot& spot = panel.moment.held ? panel.moment.held : panel.moment.pointed;
  return spot.kind == figure::kStopSpot && spot.number() < tour.model().size() ? spot.number() : kNoStop;
}

Trail moving_trail(const TourMode& tour, const Panel& panel) {
  figure::Moment moment = panel.moment;
  moment.hinting = moment.hinting && moment.step == panel.motion.step;
  moment.step = panel.motion.step;
  return tour.trail(moment);
}

Colour visit_colour(const TourMode& tour, const Theme& theme, std::int64_t index) {
  return theme.ramp(static_cast<float>(index) / static_cast<float>(std::max<std::int64_t>(1, tour.model().size() - 1)));
}

bool reached(const Trail& trail, const Panel& panel, Stop stop) {
  const bool under_way = stop == trail.head && trail.came_from != kNoStop && !trail.backed_up && !trail.closes;
  return trail.visited(stop) && (!under_way || panel.motion.progress > 0.85F);
}

Colour group_colour(const Trail& trail, const Theme& theme, Stop stop) {
  const int group = trail.group(stop);
  return group < 0 ? Colour{} : group_fill(theme, group, trail.shows_colours());
}

void paint_lines(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel) {
  const Theme& theme = panel.theme;
  for (const auto& [from, to] : tour.marks()) {
    if (from != to) ground.link(from, to, theme.mark.faded(0.55F), ground.trail_width + 6, 1);
  }
  paint_given_lines(tour, trail, ground, panel);
  if (trail.proof != nullptr) paint_proof_lines(tour, trail, ground, panel);
  if (trail.explains()) paint_reason_lines(tour, trail, ground, theme);
  paint_trail(tour, trail, ground, panel);
  for (const figure::Option& option : trail.options) {
    if (trail.head == kNoStop || option.tried || panel.motion.progress < 1) continue;
    ground.link(trail.reversed ? option.stop : trail.head, trail.reversed ? trail.head : option.stop,
                theme.accent.faded(option.chosen ? 0.8F : 0.45F), option.chosen ? 2 : 1.2F, 1);
  }
  if (trail.wrong != kNoStop && trail.wrong != trail.head) {
    panel.scene.dashed(ground.place(trail.head), ground.place(trail.wrong), theme.bad, 2.5F);
  }
  const Stop pointed = pointed_stop(tour, panel);
  // On a finished game they would pass for a part of its path.
  const bool is_unwanted = tour.look().assist == Assist::None || trail.shown == tour.model().size();
  if (pointed == kNoStop || (tour.is(ModeName::Play) && is_unwanted)) return;
  const figure::Stops neighbours = tour.model().neighbours(pointed);
  for (const Stop other : std::span(neighbours).first(std::min(neighbours.size(), kMostEdgesLit))) {
    ground.link(pointed, other, theme.ink.faded(0.75F), 1.6F, 1);
    panel.scene.circle(ground.place(other), std::min(4.0F, ground.radius / 3), {theme.ink});
  }
}

void paint_signs(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel) {
  Scene& scene = panel.scene;
  const Theme& theme = panel.theme;
  const float radius = ground.radius;
  paint_given_signs(tour, trail, ground, panel);
  if (trail.explains()) paint_reason_signs(trail, ground, panel);
  if (trail.proof != nullptr) paint_proof_signs(tour, trail, ground, panel);
  paint_options(trail, ground, panel);
  if (trail.shows_missed) {
    for (const Stop stop : ground.visible) {
      if (!trail.visited(stop) && ground.room_at(stop) > 0)
        scene.circle(ground.place(stop), radius * 0.9F, {{}, theme.mark, 2});
    }
  }
  if (const Stop end = tour.ask().end; end != kNoStop) paint_end(scene, ground.place(end), radius, theme.ink, 1.5F);
  for (const auto& [from, to] : tour.marks()) {
    if (from == to) scene.circle(ground.place(from), std::max(6.0F, radius + 2), {{}, theme.mark, 3});
  }
  if (trail.wrong != kNoStop) paint_cross(scene, ground.place(trail.wrong), std::max(5.0F, radius * 0.7F), theme.bad);
  if (trail.dead_end && panel.motion.progress >= 1)
    scene.circle(ground.place(trail.head), radius + 2, {{}, theme.bad, 3});
  if (const Stop pointed = pointed_stop(tour, panel); pointed != kNoStop) {
    scene.circle(ground.place(pointed), radius + 1,
                 {{}, panel.moment.held ? theme.accent : theme.ink, panel.moment.held ? 3.5F : 1.6F});
  }
}

}  // namespace tt::scene
