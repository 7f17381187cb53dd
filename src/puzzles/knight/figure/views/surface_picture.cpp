// The solid is cut into small facets, which are painted from the back. What lies on it is painted afterwards, and is
// faint where a coarse map of depths says that the solid is in front.
#include <algorithm>
#include <array>
#include <cmath>

#include "puzzles/knight/figure/views/board_ground.h"
#include "puzzles/knight/figure/views/board_picture.h"
#include "puzzles/knight/figure/views/rolled_board.h"
#include "tours/figure/views/graph_picture.h"

namespace tt::scene {
namespace {

using figure::kNoStop;
using knight::Surface;

/// Shading would drown the quiet squares of the flat board.
constexpr Colour kWood = Colour::hex(0xc9a56a);
constexpr int kLongestSide = 100;
constexpr int kFewestColumns = 64;
constexpr int kFewestRows = 32;
constexpr int kDepthCells = 128;
/// More than the depth of a facet, and less than that of the thinnest tube.
constexpr float kDepthSlack = 0.13F;

Point middle_of(knight::Square square) {
  return {static_cast<float>(square.x) + 0.5F, static_cast<float>(square.y) + 0.5F};
}
float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

Point leap_of(const figure::BoardModel& model, Stop from, Stop to) {
  const knight::Leap leap = model.board().leap_between(model.square(from), model.square(to)).value_or(knight::Leap{});
  return {static_cast<float>(leap.dx), static_cast<float>(leap.dy)};
}

/// Where the piece would be if the edges led on to more copies of the board. Unlike its square, that never jumps.
Point unrolled_place(const figure::BoardModel& model, const Trail& trail, float progress) {
  const knight::Board& board = model.board();
  if (trail.head == kNoStop) return {0.5F, static_cast<float>(board.height) / 2};
  Point place = middle_of(model.square(trail.route->at(0)));
  const auto go = [&](Stop from, Stop to, float part) {
    const Point leap = leap_of(model, from, to) * part;
    const bool mirrored =
        board.flips() && static_cast<int>(std::floor(place.x / static_cast<float>(board.width))) % 2 != 0;
    place = place + Point{leap.x, mirrored ? -leap.y : leap.y};
  };
  const std::int64_t moves = trail.shown - (trail.closes ? 0 : 1);
  const bool arriving = trail.came_from != kNoStop && !trail.backed_up;
  for (std::int64_t move = 1; move <= moves; ++move) {
    go(trail.route->at(move - 1), trail.route->at(move % trail.shown), move == moves && arriving ? progress : 1);
  }
  if (trail.backed_up) go(trail.head, trail.came_from, 1 - progress);
  return place;
}

class SurfaceGround final : public Ground {
 public:
  SurfaceGround(const figure::BoardModel& model, const RolledBoard& rolled, Panel& panel)
      : model_(model),
        board_(model.board()),
        rolled_(rolled),
        panel_(panel),
        across_((kFewestColumns - 1) / board_.width + 1),
        down_((kFewestRows - 1) / board_.height + 1),
        columns_(across_ * board_.width),
        depths_(kDepthCells * kDepthCells, -INFINITY) {
    for (int row = 0; row <= down_ * board_.height; ++row) {
      for (int column = 0; column <= columns_; ++column) {
        const Seen corner = rolled.see({static_cast<float>(column) / static_cast<float>(across_),
                                        static_cast<float>(row) / static_cast<float>(down_)});
        corners_.push_back(corner.at);
        corner_depths_.push_back(corner.z);
      }
    }
    bounds_ = bounds_of(corners_);
    scale_ = std::min(panel.area.w / bounds_.w, panel.area.h / bounds_.h) * 0.92F;
    const float cell = std::min(scale_ * 4 / static_cast<float>(std::max(board_.width, board_.height)), 52.0F);
    radius = cell * 0.42F;
    trail_width = std::clamp(cell * 0.08F, 1.1F, 3.5F);
    for (Stop stop = 0; stop < model.size(); ++stop) visible.push_back(stop);
  }

  Point place(Stop stop) const override { return on_screen(rolled_.see(middle_of(model_.square(stop))).at); }

  Point along(Stop from, Stop to, float part) const override {
    return on_screen(rolled_.see(middle_of(model_.square(from)) + leap_of(model_, from, to) * part).at);
  }

  void link(Stop from, Stop to, Colour colour, float width, float part) const override {
    curve(middle_of(model_.square(from)), leap_of(model_, from, to) * part, colour, width);
  }

  float room_at(Stop stop) const override {
    const Point middle = middle_of(model_.square(stop));
    const Seen seen = rolled_.see(middle);
    if (is_hidden(seen)) return 0;
    const auto side = [&](Point way) { return (rolled_.see(middle + way * 0.05F).at - seen.at) * (20 * scale_); };
    const Point wide = side({1, 0});
    const Point high = side({0, 1});
    return std::min(1.3F * std::abs(cross(wide, high)) / std::max({wide.length(), high.length(), 1.0F}), radius * 2.3F);
  }

  void paint_solid(const Trail& trail) {
    constexpr int kIndexBits = 20;
    std::vector<std::int64_t> order;
    for (int corner = 0; corner + columns_ + 1 < std::ssize(corners_); ++corner) {
      if (corner % (columns_ + 1) == columns_) continue;
      order.push_back(static_cast<std::int64_t>((depth_of(corner) + 8) * 1e5F) << kIndexBits | corner);
    }
    std::sort(order.begin(), order.end());
    for (const std::int64_t key : order) paint_facet(trail, static_cast<int>(key % (1 << kIndexBits)));
    const Point size = middle_of({board_.width, board_.height}) - middle_of({});
    paint_seam({0, size.y}, 1);
    if (board_.surface == Surface::Torus || board_.surface == Surface::Klein) paint_seam({size.x, 0}, 2);
  }

 private:
  Point on_screen(Point at) const { return panel_.area.centre() + (at - bounds_.centre()) * scale_; }
  Point on_depth_map(Point at) const {
    return Point{(at.x - bounds_.x) / bounds_.w, (at.y - bounds_.y) / bounds_.h} * (kDepthCells - 1);
  }
  float depth_of(int facet) const { return (corner_depths_[facet] + corner_depths_[facet + columns_ + 2]) / 2; }

  bool is_hidden(const Seen& seen) const {
    const Point cell = on_depth_map(seen.at);
    const auto index = [](float at) { return std::clamp(static_cast<int>(std::round(at)), 0, kDepthCells - 1); };
    return seen.z < depths_[index(cell.y) * kDepthCells + index(cell.x)] - kDepthSlack;
  }

  /// A line that is straight on the flat board.
  void curve(Point start, Point way, Colour colour, float width) const {
    const float facets = std::abs(way.x) * static_cast<float>(across_) + std::abs(way.y) * static_cast<float>(down_);
    const int pieces = std::clamp(static_cast<int>(facets), 1, 200);
    std::vector<Point> run;
    bool was_hidden = false;
    for (int piece = 0; piece <= pieces; ++piece) {
      const Seen seen = rolled_.see(start + way * (static_cast<float>(piece) / static_cast<float>(pieces)));
      const bool hidden = is_hidden(seen);
      run.push_back(on_screen(seen.at));
      if (hidden == was_hidden && piece < pieces) continue;
      panel_.scene.polyline(run, colour.faded(was_hidden ? 0.14F : 1), was_hidden ? width / 2 : width);
      run.front() = run.back();
      run.resize(1);
      was_hidden = hidden;
    }
  }

  /// With the arrows that its two edges have on the flat board.
  void paint_seam(Point way, int heads) const {
    curve({}, way, panel_.theme.ink, 2);
    for (const float part : {0.17F, 0.5F, 0.83F}) {
      const Seen seen = rolled_.see(way * part);
      const Point onward = (rolled_.see(way * (part + 0.01F)).at - seen.at).unit();
      for (int head = 0; head < heads && !is_hidden(seen); ++head) {
        panel_.scene.arrow_head(on_screen(seen.at) + onward * (static_cast<float>(head) * 8), onward, panel_.theme.ink,
                                10);
      }
    }
  }

  /// From 0 to 1, for whichever side faces the reader. The light is above, and to the left.
  float light_on(const std::array<int, 4>& corners) const {
    const Point a = corners_[corners[2]] - corners_[corners[0]];
    const Point b = corners_[corners[3]] - corners_[corners[1]];
    const Point slope = a.turned() * (corner_depths_[corners[3]] - corner_depths_[corners[1]]) -
                        b.turned() * (corner_depths_[corners[2]] - corner_depths_[corners[0]]);
    const float facing = cross(a, b);
    const float light =
        (0.28F * slope.x + 0.45F * slope.y + 0.85F * facing) / (Point{slope.length(), facing}.length() + 1e-9F);
    return std::max(0.0F, facing < 0 ? -light : light);
  }

  void paint_facet(const Trail& trail, int facet) {
    const Theme& theme = panel_.theme;
    const knight::Square square{facet % (columns_ + 1) / across_, facet / (columns_ + 1) / down_};
    const Stop stop = model_.stop(square);
    if (stop == kNoStop) return;
    const std::array corners{facet, facet + 1, facet + columns_ + 2, facet + columns_ + 1};
    Colour colour = knight::colour(square) == 0 ? mix(theme.dark_square, kWood, theme.dark ? 0 : 0.3F)
                                                : mix(theme.light_square, kWood, theme.dark ? 0.14F : 0);
    if (const Colour own = group_colour(trail, theme, stop); own.visible()) colour = mix(colour, own, 0.7F);
    const float light = light_on(corners) * mix(0.7F, 1, ease(depth_of(facet) / 2 + 0.6F));
    colour = mix(colour, theme.ink, theme.dark ? 0.02F + 0.2F * light * light : 0.36F * (1 - light));

    std::array<Point, 4> outline;
    std::vector<Point> cells;
    for (const int corner : corners) {
      // Facets overlap a little, or the ground would show between their smoothed edges.
      const Point at = on_screen(corners_[corner]);
      const auto outward = [&](int other) { return (at - on_screen(corners_[corners[other % 4]])).unit() * 0.6F; };
      const int index = static_cast<int>(cells.size());
      outline[index] = at + outward(index + 1) + outward(index + 3);
      cells.push_back(on_depth_map(corners_[corner]));
    }
    panel_.scene.polygon(outline, {colour});
    map_depth(cells, depth_of(facet));
  }

  void map_depth(const std::vector<Point>& outline, float depth) {
    const Rect box = bounds_of(outline);
    for (int y = static_cast<int>(box.y); static_cast<float>(y) <= box.bottom(); ++y) {
      for (int x = static_cast<int>(box.x); static_cast<float>(x) <= box.right(); ++x) {
        const Point cell{static_cast<float>(x), static_cast<float>(y)};
        int on_the_left = 0;
        for (int side = 0; side < 4; ++side)
          on_the_left += cross(outline[side] - cell, outline[(side + 1) % 4] - cell) > 0 ? 1 : 0;
        if (on_the_left % 4 == 0) depths_[y * kDepthCells + x] = depth;
      }
    }
  }

  const figure::BoardModel& model_;
  const knight::Board& board_;
  const RolledBoard& rolled_;
  Panel& panel_;
  /// How many facets make a square, and a row of the whole board.
  int across_;
  int down_;
  int columns_;
  /// Row by row. A facet has the number of its first corner.
  std::vector<Point> corners_;
  std::vector<float> corner_depths_;
  Rect bounds_;
  float scale_ = 1;
  std::vector<float> depths_;
};

}  // namespace

void paint_surface(const TourMode& tour, const figure::BoardModel& model, Panel& panel) {
  const knight::Board& board = model.board();
  if (board.surface == Surface::Plane)
    return panel.note(tr("This board is flat: no edges are joined, so it does not roll up."));
  if (std::max(board.width, board.height) > kLongestSide) {
    return panel.note(tr("The surface is drawn for boards of up to {most} squares a side.", kLongestSide));
  }
  panel.viewport.turns = true;
  const Trail trail = moving_trail(tour, panel);
  const RolledBoard rolled(board, unrolled_place(model, trail, ease(panel.motion.progress)), panel.viewport.turn,
                           panel.glide({{1, 0}}, {{0, 0}})[0].x);
  SurfaceGround ground(model, rolled, panel);
  ground.paint_solid(trail);
  paint_moves(tour, trail, ground, panel);
  const auto add_region = [&](Stop stop, float size) {
    panel.scene.region(Rect::around(ground.place(stop), size, size), {figure::kStopSpot, stop});
  };
  if (panel.moment.editing()) return;
  for (const Stop stop : ground.visible) add_region(stop, ground.room_at(stop));
  // A move to the far side can be made without turning.
  for (const figure::Option& option : trail.options) add_region(option.stop, 2 * ground.radius);
}

}  // namespace tt::scene
