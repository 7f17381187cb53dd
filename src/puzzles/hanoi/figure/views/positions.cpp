// The graph of all positions, with the best solution and the reader's own moves on it.
#include <algorithm>

#include "puzzles/hanoi/figure/views/views.h"

namespace tt::scene::tower {
namespace {

using figure::Spot;
using graph::Vertex;

/// More than the graph has vertices. Of a longer wander, the last part is drawn.
constexpr std::size_t kLongestTrail = 7000;

class PositionsView {
 public:
  PositionsView(const TowerMode& tower, Panel& panel)
      : tower_(tower),
        graph_(tower.map().graph),
        discs_(tower.puzzle().discs()),
        panel_(panel),
        scene_(panel.scene),
        theme_(panel.theme) {
    const graph::Place corner = graph_.places.back();
    const float label = static_cast<float>(discs_) * 7.2F + 10;
    camera_ = panel.camera({-corner.x - 0.4F, -0.3F, 2 * corner.x + 0.8F, corner.y + 0.6F},
                           panel.area.inset(kGapLarge, 22), discs_ > 3 ? label * 1.6 : 0);
    edge_ = static_cast<float>(camera_.scale);
    label_width_ = discs_ > 0 && edge_ >= label + 6 ? label : 0;
    near_ = panel.area.inset(-edge_);
  }

  void paint() {
    const bool one_way = tower_.puzzle().rule == hanoi::Rule::Cyclic;
    for (const graph::Edge edge : graph_.edges) {
      const Point from = at(edge.from);
      if (!near_.contains(from)) continue;
      const Point to = at(edge.to);
      scene_.line(from, to, theme_.line.faded(edge_ < 6 ? 0.75F : 0.6F), std::clamp(edge_ / 6, 0.6F, 1.25F));
      if (one_way && edge_ > 18)
        scene_.arrow_head(mix(from, to, 0.5F) + (to - from).unit() * 3, to - from, theme_.line, 6);
    }
    const Point here = paint_trails();
    paint_vertices();
    const float radius = std::clamp(edge_ / 4, 4.5F, 7.0F);
    if (label_width_ == 0) scene_.circle(at(hanoi::vertex_of(tower_.puzzle().goal)), radius + 1, {{}, theme_.good, 2});
    if (label_width_ == 0 || panel_.motion.progress < 1)
      scene_.circle(here, radius, {theme_.accent, theme_.paper, 1.5F});
    if (label_width_ == 0) paint_names();
  }

 private:
  Point at(Vertex vertex) const { return camera_.at(graph_.places[vertex].x, graph_.places[vertex].y); }
  std::string name_of(Vertex vertex) const { return hanoi::position_text(hanoi::position_of(vertex, discs_)); }

  /// Draws the trail as far as `end` moves, which may be part of the way along one, and returns its tip.
  Point paint_trail(const std::vector<Vertex>& trail, double end, Colour colour, float width) {
    const auto whole = static_cast<std::size_t>(end);
    const Point tip = mix(at(trail[whole]), at(trail[std::min(whole + 1, trail.size() - 1)]),
                          static_cast<float>(end - static_cast<double>(whole)));
    // Single lines, as a polyline's mitres would spike where the trail turns back on itself.
    for (std::size_t i = whole > kLongestTrail ? whole - kLongestTrail : 0; i <= whole; ++i) {
      const Point from = at(trail[i]);
      if (!near_.contains(from)) continue;
      scene_.line(from, i < whole ? at(trail[i + 1]) : tip, colour, width);
      if (width > 3) scene_.circle(from, width / 2, {colour});
    }
    return tip;
  }

  Point paint_trails() {
    const float width = std::clamp(edge_ / 4, 1.5F, 3.0F);
    if (tower_.reveals() && tower_.tells(panel_.moment.step)) {
      const std::vector<Vertex>& best = tower_.map().best_trail;
      const bool ours = tower_.follows_solution();
      paint_trail(best, static_cast<double>(best.size() - 1),
                  mix(theme_.paper, ours ? theme_.accent : theme_.good, edge_ < 8 ? 0.55F : 0.3F),
                  std::clamp(edge_ / 2.5F, 2.0F, 8.0F));
    }
    current_ = hanoi::vertex_of(tower_.position_shown(panel_.moment));
    if (panel_.moment.editing()) return at(current_);
    const figure::Motion& motion = panel_.motion;
    const double done = tower_.moves_done(motion.step).to_double();
    const double before = motion.progress < 1 ? tower_.moves_done(motion.step - 1).to_double() : done;
    return paint_trail(tower_.map().own_trail, before + (done - before) * ease(motion.progress), theme_.accent, width);
  }

  void paint_label(Vertex vertex, Point centre, bool current, Colour edge) {
    scene_.rect(Rect::around(centre, static_cast<float>(discs_) * 7.2F + 10, 18),
                {current ? theme_.accent : theme_.paper, edge, 1.25F}, 9);
    scene_.text(centre, name_of(vertex),
                {kTextSmall, current ? ink_on(theme_.accent) : theme_.ink, Face::Mono, Align::Centre});
  }

  void paint_vertices() {
    const Vertex goal = hanoi::vertex_of(tower_.puzzle().goal);
    const bool any_marks = !tower_.look().marks.empty();
    for (Vertex vertex = 0; vertex < std::ssize(graph_.places); ++vertex) {
      const Point centre = at(vertex);
      if (!near_.contains(centre)) continue;
      const Spot spot{TowerMode::kVertex, vertex};
      scene_.region(Rect::around(centre, edge_, edge_ * 0.87F), spot);
      if (any_marks && tower_.is_marked(spot)) {
        scene_.rect(Rect::around(centre, std::max(label_width_, 8.0F) + 8, label_width_ > 0 ? 26 : 16),
                    {{}, theme_.mark, 2.5F}, 13);
      }
      if (label_width_ > 0) {
        const bool current = vertex == current_ && panel_.motion.progress >= 1;
        const bool pointed = spot == panel_.moment.pointed;
        if (vertex == goal)
          scene_.rect(Rect::around(centre, label_width_ + 5, 23), {theme_.paper, theme_.good, 1.5F}, 12);
        paint_label(vertex, centre, current, current || pointed ? theme_.accent : theme_.line);
      } else if (edge_ > 9) {
        scene_.circle(centre, std::min(edge_ / 7, 4.0F), {theme_.paper, theme_.line, 1.25F});
      }
    }
  }

  /// Where vertices are too close for names, only the corners and the one pointed at have theirs.
  void paint_names() {
    const Rect room = panel_.area.inset(static_cast<float>(discs_) * 3.6F + 6, 10);
    const auto beside = [&](Vertex vertex, float down) {
      const Point point = at(vertex);
      return Point{std::clamp(point.x, room.x, std::max(room.x, room.right())), point.y + down};
    };
    for (hanoi::Peg peg = 0; peg < 3; ++peg) {
      const Vertex corner = hanoi::vertex_of(hanoi::Position(discs_, peg));
      if (!panel_.area.contains(at(corner))) continue;
      scene_.text(beside(corner, peg == 0 ? -16 : 16), name_of(corner),
                  {kTextSmall, theme_.of_thing(peg), Face::Mono, Align::Centre});
    }
    const Spot& pointed = panel_.moment.pointed;
    if (pointed.kind != TowerMode::kVertex) return;
    const auto vertex = static_cast<Vertex>(pointed.number());
    scene_.circle(at(vertex), 5, {{}, theme_.accent, 2});
    paint_label(vertex, beside(vertex, at(vertex).y - 18 < room.y ? 18 : -18), false, theme_.accent);
  }

  const TowerMode& tower_;
  const hanoi::PositionGraph& graph_;
  int discs_;
  Panel& panel_;
  Scene& scene_;
  const Theme& theme_;
  Camera camera_;
  /// The length of an edge on screen.
  float edge_ = 0;
  /// 0 if there is no room for every vertex's name.
  float label_width_ = 0;
  Rect near_;
  Vertex current_ = 0;
};

}  // namespace

void paint_positions(const TowerMode& tower, Panel& panel) {
  if (!tower.map().own_trail.empty()) return PositionsView(tower, panel).paint();
  panel.note(tr("The graph of positions is drawn for 3 pegs and up to {most} discs.", hanoi::kMostDiscsInGraph));
}

}  // namespace tt::scene::tower
