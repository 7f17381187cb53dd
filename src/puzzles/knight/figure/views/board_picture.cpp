#include "puzzles/knight/figure/views/board_picture.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "puzzles/knight/figure/views/board_ground.h"

namespace tt::scene {
namespace {

using figure::kNoStop;
using hamilton::Verdict;

/// A knight that faces left, as x and y in hundredths of its square.
constexpr std::int8_t kKnightOutline[][2] = {
    {25, 90}, {25, 83}, {29, 79}, {31, 73}, {35, 68}, {41, 62}, {45, 56}, {46, 49}, {41, 53}, {35, 55}, {30, 58},
    {27, 63}, {23, 65}, {18, 64}, {14, 60}, {13, 55}, {17, 48}, {22, 40}, {25, 32}, {31, 25}, {32, 11}, {40, 19},
    {45, 9},  {51, 19}, {58, 21}, {65, 26}, {71, 33}, {75, 42}, {77, 53}, {78, 65}, {77, 79}, {81, 83}, {81, 90}};

void paint_piece(Scene& scene, const Theme& theme, Point centre, float size) {
  const auto at = [&](float x, float y) { return centre + Point{x - 48, y - 50} * (size / 100); };
  std::vector<Point> outline;
  for (const auto& [x, y] : kKnightOutline) outline.push_back(at(x, y));
  scene.polygon(outline, {{}, theme.paper, std::clamp(size / 12, 2.0F, 4.0F)});
  scene.polygon(outline, {theme.ink});
  if (size < 26) return;
  scene.circle(at(34, 35), size * 0.028F, {theme.paper});
  scene.line(at(31, 81), at(75, 81), theme.paper, size * 0.022F);
  scene.polyline(std::array{at(54, 26), at(62, 31), at(68, 40), at(71, 52), at(71, 68)}, theme.paper.faded(0.6F),
                 size * 0.022F);
}

void paint_number(const TourMode& tour, const Trail& trail, const Ground& ground, Stop stop, Panel& panel) {
  const std::int64_t index = trail.route->index_of(stop);
  const Colour colour = visit_colour(tour, panel.theme, index);
  const float cell = ground.room_at(stop);
  const auto digits = static_cast<float>(cat(tour.model().size()).size());
  const float size = std::floor(std::min({cell * 0.36F, cell * 1.25F / digits, 19.0F}));
  if (size < 8) {
    if (cell >= 12) panel.scene.circle(ground.place(stop), cell * 0.14F, {colour});
    return;
  }
  const Font font{size, ink_on(colour), Face::Bold, Align::Centre};
  const std::string number = cat(index + tour.first_number());
  const float height = size * 1.7F;
  panel.scene.rect(Rect::around(ground.place(stop), std::max(height, text_width(number, font) + size * 0.45F), height),
                   {colour}, height);
  panel.scene.text(ground.place(stop), number, font);
}

void add_regions(const figure::BoardModel& model, const BoardGround& ground, Stop carried, Panel& panel) {
  // A piece that steps to touching squares is played by drawing its path.
  const bool is_traced = carried != kNoStop && model.board().reach() == 1;
  ground.each_cell([&](knight::Square square) {
    const Rect room = ground.box(square).within(ground.frame());
    const Stop stop = model.stop(square);
    if (panel.moment.tool == figure::kHolesTool) {
      const figure::Spot spot{figure::kCellSpot, model.board().cell(square)};
      panel.scene.region(room, spot, Drag::Paint);
      if (spot == panel.moment.pointed) panel.scene.rect(room.inset(1), {{}, panel.theme.ink, 1.5F});
    } else if (stop != kNoStop) {
      panel.scene.region(room, {figure::kStopSpot, stop}, stop == carried && !is_traced ? Drag::Carry : Drag::None);
      // The margin lets a diagonal stroke pass between two squares.
      if (is_traced) panel.scene.region(room.inset(room.w / 7), {figure::kStopSpot, stop}, Drag::Paint);
    }
  });
}

void paint_indices(const figure::BoardModel& model, const BoardGround& ground, Panel& panel) {
  if (model.labels() != knight::Labels::Index || ground.cell() < 26) return;
  for (const Stop stop : ground.visible) {
    const Point corner = ground.place(stop) - Point{ground.cell() / 2 - 3, ground.cell() / 2 - 7};
    panel.scene.text(corner, model.name(stop), {9.5F, panel.theme.muted});
  }
}

}  // namespace

void paint_moves(const TourMode& tour, const Trail& trail, const Ground& ground, Panel& panel) {
  paint_lines(tour, trail, ground, panel);
  // Among given numbers, the last number matters more than the piece.
  const bool has_piece = !tour.ask().constraints.order_stops();
  const bool resting = has_piece && (panel.motion.progress > 0.85F || trail.came_from == kNoStop) && !panel.carry;
  for (const Stop stop : ground.visible) {
    if (reached(trail, panel, stop) && (stop != trail.head || !resting)) paint_number(tour, trail, ground, stop, panel);
  }
  if (trail.head != kNoStop && !has_piece)
    panel.scene.circle(ground.place(trail.head), ground.radius * 0.92F, {{}, panel.theme.accent, 5});
  paint_signs(tour, trail, ground, panel);
  if (trail.head != kNoStop && has_piece) {
    const float progress = trail.came_from == kNoStop ? 1 : ease(panel.motion.progress);
    const Point on_board =
        progress < 1 ? ground.along(trail.came_from, trail.head, progress) : ground.place(trail.head);
    const float lift = 4 * progress * (1 - progress);
    const float size = std::max(18.0F, ground.radius * 2.42F) * (1 + 0.15F * lift);
    const bool carried = panel.carry && panel.area.contains(*panel.carry);
    paint_piece(panel.scene, panel.theme, carried ? *panel.carry : on_board - Point{0, size * 0.18F * lift}, size);
  }
}

void paint_board(const TourMode& tour, const figure::BoardModel& model, const Trail& trail, Panel& panel) {
  Scene& scene = panel.scene;
  const BoardGround ground(model, panel, panel.view == "board");
  ground.paint_squares([&](Stop stop) {
    const std::int64_t index = trail.route->index_of(stop);
    const bool painted = !ground.detailed() && index >= 0 && index < trail.shown;
    return painted ? visit_colour(tour, panel.theme, index) : group_colour(trail, panel.theme, stop);
  });

  scene.clip(panel.viewport.zoom > 1 ? ground.frame() : panel.area);
  paint_indices(model, ground, panel);
  paint_moves(tour, trail, ground, panel);
  scene.unclip();
  add_regions(model, ground, tour.is(ModeName::Play) ? trail.head : kNoStop, panel);
}

void paint_starts(const TourMode& tour, const figure::BoardModel& model, Panel& panel) {
  const Theme& theme = panel.theme;
  const Font font{kTextSmall + 0.5F, theme.muted, Face::Regular, Align::Centre};
  panel.scene.text(panel.area.take_bottom(20).centre(),
                   cat("✓ ", tour.ask().closed ? tr("a closed tour can start here") : tr("a tour can start here")),
                   font);
  const BoardGround ground(model, panel, true);
  ground.paint_squares([&](Stop stop) {
    return tour.can_start(stop) == Verdict::Found ? mix(theme.paper, theme.good, 0.3F) : Colour{};
  });
  panel.scene.clip(ground.frame());
  for (const Stop stop : ground.visible) {
    const Point centre = ground.place(stop);
    const float reach = ground.cell() * 0.17F;
    const Verdict verdict = tour.can_start(stop);
    if (reach < 2) break;
    if (verdict == Verdict::Found) {
      panel.scene.polyline(std::array{centre + Point{-reach, 0}, centre + Point{-0.3F, 0.7F} * reach,
                                      centre + Point{1.1F, -0.8F} * reach},
                           theme.good, std::clamp(reach / 3, 1.2F, 3.0F));
    } else if (verdict == Verdict::Impossible) {
      paint_cross(panel.scene, centre, reach * 0.6F, theme.muted);
    } else {
      panel.scene.text(centre, "?", {std::floor(reach * 2.4F), theme.muted, Face::Bold, Align::Centre});
    }
  }
  if (const Stop pointed = pointed_stop(tour, panel); pointed != kNoStop) {
    panel.scene.circle(ground.place(pointed), ground.radius + 1, {{}, theme.ink, 1.6F});
  }
  panel.scene.unclip();
  add_regions(model, ground, kNoStop, panel);
}

}  // namespace tt::scene
