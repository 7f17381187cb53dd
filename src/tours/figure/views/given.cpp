#include "tours/figure/views/given.h"

#include <algorithm>

namespace tt::scene {

void paint_given_lines(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel) {
  const Theme& theme = panel.theme;
  for (const graph::Edge edge : tour.ask().constraints.use)
    ground.link(edge.from, edge.to, theme.ink.faded(0.35F), ground.trail_width + 6, 1);
  for (const graph::Edge edge : tour.ask().constraints.avoid) {
    const Point middle = ground.along(edge.from, edge.to, 0.5F);
    if (ground.touch(edge.from, edge.to)) {
      const Point half = ground.place(edge.to) - middle;
      panel.scene.line(middle + Point{half.y, half.x}, middle - Point{half.y, half.x}, theme.ink,
                       std::max(3.0F, half.length() / 5));
    } else {
      if (!ground.has_vertices) ground.link(edge.from, edge.to, theme.muted, 1, 1);
      paint_cross(panel.scene, middle, 5, theme.ink);
    }
  }
  for (std::int64_t index = 1; trail.other != nullptr && index < trail.other->length(); ++index) {
    const Stop from = trail.other->at(index - 1);
    const Stop to = trail.other->at(index);
    if (std::abs(trail.route->index_of(from) - trail.route->index_of(to)) != 1)
      panel.scene.dashed(ground.place(from), ground.place(to), theme.mark, 2.5F);
  }
}

void paint_given_signs(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel) {
  const Theme& theme = panel.theme;
  const hamilton::Constraints& given = tour.ask().constraints;
  const auto print = [&](Stop stop, const std::string& text, bool is_letter) {
    const Point centre = ground.place(stop);
    if (ground.room_at(stop) <= 0) return;
    // On a board it has the square to itself until the piece comes.
    if (ground.has_vertices || (reached(trail, panel, stop) && is_letter)) {
      ground.badge(panel.scene, centre, text, {theme.ink}, theme.paper, is_letter);
    } else if (reached(trail, panel, stop)) {
      panel.scene.circle(centre, ground.radius * 0.92F, {{}, theme.ink, 1.5F});
    } else if (const float size = std::floor(ground.radius * (text.size() > 2 ? 0.8F : 1.05F)); size >= 7) {
      panel.scene.text(centre, text, {std::min(size, 30.0F), theme.ink, Face::Bold, Align::Centre});
    }
  };
  for (const hamilton::Clue clue : given.clues) print(clue.vertex, cat(clue.place + 1), false);
  for (int index = 0; index < std::ssize(given.through); ++index)
    print(given.through[index], figure::group_name(index), true);
}

}  // namespace tt::scene
