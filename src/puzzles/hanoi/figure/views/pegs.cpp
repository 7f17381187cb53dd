// The pegs, and the discs that lift, travel and drop.
#include <algorithm>
#include <cmath>

#include "figure/calls.h"
#include "puzzles/hanoi/figure/views/views.h"

namespace tt::scene::tower {
namespace {

using figure::Spot;
using hanoi::Peg;
using hanoi::Position;

constexpr float kChipHeight = 22;
constexpr float kRoleHeight = 18;

class PegsView {
 public:
  PegsView(const TowerMode& tower, Panel& panel)
      : tower_(tower),
        puzzle_(tower.puzzle()),
        panel_(panel),
        scene_(panel.scene),
        theme_(panel.theme),
        editing_(panel.moment.editing()),
        position_(editing_ ? tower.position_shown(panel.moment) : tower.position_at(panel.motion.step)),
        held_(figure::held_disc(panel.moment)),
        discs_in_call_(editing_ ? std::nullopt : tower.discs_in_call(panel.moment.step)) {
    const bool with_calls = tower.shows("code") || tower.shows("stack") || tower.shows("tree") || discs_in_call_;
    if (const figure::CallTrace* calls = tower.calls(); calls != nullptr && with_calls && !editing_) {
      const auto stack = calls->stack(panel.moment.step);
      if (!stack.empty()) roles_ = calls->face(stack.back(), panel.moment.step).arguments;
      // Whole positions are no pegs.
      if (std::ranges::count(roles_, "now", &figure::Argument::name) > 0) roles_.clear();
    }
    lay_out();
  }

  void paint() {
    paint_stand();
    paint_labels();
    paint_goal();
    paint_arrows();
    paint_discs();
    if (editing_ || tower_.is(ModeName::Play)) add_regions();
  }

 private:
  void lay_out() {
    Rect room = panel_.area.inset(kGapSmall);
    const auto discs = static_cast<float>(puzzle_.discs());
    column_ = std::min(room.w / static_cast<float>(puzzle_.pegs), 300.0F);
    left_ = room.centre().x - column_ * static_cast<float>(puzzle_.pegs) / 2;
    slab_ = std::clamp(column_ / 16, 6.0F, 12.0F);
    const float below = slab_ + kGap + kChipHeight + kRoleHeight;
    const float tip = std::clamp(room.h / 20, 8.0F, 22.0F);
    thickness_ = std::min({(room.h - below - tip - kGap) / (discs + 0.7F), std::max(column_ / 5.5F, 18.0F), 42.0F});
    headroom_ = std::max(std::min(thickness_ + kGap, room.h / 6), std::min(room.h / 7, 48.0F));
    thickness_ = std::min(thickness_, (room.h - below - tip - headroom_) / std::max(discs, 1.0F));
    const float rod = std::min(std::max(discs * thickness_ + tip, column_ * 0.6F), room.h - below - headroom_);
    top_ = room.y + (room.h - below - rod - headroom_) / 2 + headroom_;
    floor_ = top_ + rod;
  }

  float x_of(int peg) const { return left_ + column_ * (static_cast<float>(peg) + 0.5F); }
  /// The middle of a disc that has `below` discs under it.
  float y_of(int below) const { return floor_ - thickness_ * (static_cast<float>(below) + 0.5F); }
  float lifted_y() const { return top_ - thickness_ / 2 - kGapSmall; }
  float share_of(int disc) const {
    return puzzle_.discs() > 1 ? static_cast<float>(disc - 1) / static_cast<float>(puzzle_.discs() - 1) : 0.5F;
  }
  Rect box_of(int disc, Point centre) const {
    const float smallest = std::max(0.16F, 0.9F / (1 + 0.5F * static_cast<float>(puzzle_.discs())));
    return Rect::around(centre, column_ * mix(smallest, 0.92F, share_of(disc)),
                        thickness_ - (thickness_ > 5 ? 1.5F : 0));
  }

  std::vector<Point> places_in(const Position& position) const {
    std::array<int, hanoi::kMostPegs> heights{};
    std::vector<Point> places(position.size());
    for (std::size_t i = position.size(); i-- > 0;) places[i] = {x_of(position[i]), y_of(heights[position[i]]++)};
    return places;
  }

  void paint_stand() {
    const float rod = std::clamp(column_ / 22, 4.0F, 10.0F);
    const Colour wood = mix(theme_.border, theme_.line, 0.45F);
    for (int peg = 0; peg < puzzle_.pegs; ++peg) {
      const Spot spot{TowerMode::kPeg, peg};
      const bool marked = tower_.is_marked(spot);
      if (marked || spot == panel_.moment.pointed) {
        scene_.rect({x_of(peg) - column_ / 2 + 1, top_ - kGap, column_ - 2, floor_ - top_ + kGap + slab_ / 2},
                    {marked ? theme_.mark.faded(0.13F) : theme_.panel}, kCornerRadius);
      }
      scene_.rect({x_of(peg) - rod / 2, top_, rod, floor_ - top_ + slab_ / 2}, {marked ? theme_.mark : wood}, rod / 2);
    }
    scene_.rect({left_, floor_, column_ * static_cast<float>(puzzle_.pegs), slab_}, {theme_.line}, slab_ / 2);
  }

  void paint_labels() {
    const float middle = floor_ + slab_ + kGap + kChipHeight / 2;
    const bool restricted = puzzle_.rule != hanoi::Rule::Classic;
    for (int peg = 0; peg < puzzle_.pegs; ++peg) {
      const float x = x_of(peg);
      paint_chip(panel_, Rect::around({x, middle}, column_ - (restricted ? 36 : 2), kChipHeight), puzzle_.names[peg],
                 theme_.of_thing(peg));
      const auto role = std::ranges::find(roles_, peg, &figure::Argument::colour);
      const bool is_goal = puzzle_.discs() > 0 && hanoi::is_tower(puzzle_.goal) && puzzle_.goal[0] == peg;
      const Point under{x, middle + kChipHeight / 2 + kRoleHeight / 2 + 1};
      if (role != roles_.end()) {
        scene_.text(under, shortened(role->name, {kTextSmall, {}, Face::Mono}, column_ + 4),
                    {column_ < 44 ? 10.5F : kTextSmall, theme_.ink, Face::Mono, Align::Centre});
      } else if (is_goal && roles_.empty() && !editing_) {
        scene_.text(under, trc("peg", "goal"), {kTextSmall, theme_.muted, Face::Regular, Align::Centre});
      }
      if (!restricted || peg == 2) continue;
      const Point between{x + column_ / 2, middle};
      scene_.arrow(between - Point{10, 0}, between + Point{14, 0}, theme_.line, 1.5F);
      if (puzzle_.rule == hanoi::Rule::Adjacent) scene_.arrow(between, between - Point{14, 0}, theme_.line, 1.5F);
    }
    if (puzzle_.rule != hanoi::Rule::Cyclic) return;
    // The way from the last peg back to the first leaves on the right and comes in on the left.
    scene_.arrow({left_ + 3 * column_ - 16, middle}, {left_ + 3 * column_, middle}, theme_.line, 1.5F);
    scene_.arrow({left_, middle}, {left_ + 16, middle}, theme_.line, 1.5F);
  }

  void paint_goal() {
    if (hanoi::is_tower(puzzle_.goal) || panel_.moment.tool == figure::kGoalTool) return;
    const std::vector<Point> places = places_in(puzzle_.goal);
    for (int disc = 1; disc <= puzzle_.discs(); ++disc) {
      const Colour colour = theme_.ramp(share_of(disc));
      scene_.rect(box_of(disc, places[disc - 1]).inset(0, thickness_ > 5 ? 0.5F : 0),
                  {colour.faded(thickness_ > 5 ? 0.07F : 0.25F), colour.faded(thickness_ > 5 ? 0.6F : 0)},
                  thickness_ / 2.6F);
    }
  }

  /// An arc over the pegs. Returns its highest point.
  Point paint_arc(hanoi::Move move, Colour colour, float width) {
    constexpr int kPieces = 20;
    const float lean = move.to > move.from ? kGap : -kGap;
    const Point from{x_of(move.from) + lean, top_ - kGapSmall};
    const Point to{x_of(move.to) - lean, top_ - kGapSmall};
    const float rise = std::min(headroom_ - kGapLarge, std::abs(to.x - from.x) / 4);
    std::vector<Point> arc;
    for (int i = 0; i <= kPieces; ++i) {
      const float along = static_cast<float>(i) / kPieces;
      arc.push_back(mix(from, to, along) - Point{0, 4 * rise * along * (1 - along)});
    }
    const Point heading = to - arc[kPieces - 1];
    arc.back() = to - heading.unit() * std::min(6.0F, heading.length());
    scene_.polyline(arc, colour, width);
    scene_.arrow_head(to, heading, colour, 6 + 2 * width);
    return arc[kPieces / 2];
  }

  void paint_arrows() {
    const figure::Moment& moment = panel_.moment;
    if (editing_ || panel_.motion.progress < 1) return;
    if (const auto refused = tower_.refused_move(moment.step)) {
      const Point middle = paint_arc(*refused, theme_.bad, 2);
      scene_.circle(middle, 9, {theme_.bad});
      for (const Point arm : {Point{3.5F, 3.5F}, Point{3.5F, -3.5F}})
        scene_.line(middle - arm, middle + arm, theme_.paper, 2);
    } else if (const auto hint = tower_.hinted_move(moment)) {
      paint_arc(*hint, theme_.mark, 2.5F);
    } else if (moment.step > 0 && held_ == 0) {
      const Position before = tower_.position_at(moment.step - 1);
      const int disc = hanoi::largest_difference(before, position_);
      if (disc > 0) paint_arc({0, before[disc - 1], position_[disc - 1]}, theme_.line, 1.25F);
    }
    if (held_ == 0 || tower_.look().assist == Assist::None) return;
    for (int peg = 0; peg < puzzle_.pegs; ++peg) {
      if (!hanoi::is_legal(puzzle_.rule, position_, {0, position_[held_ - 1], static_cast<Peg>(peg)})) continue;
      const Point slot{x_of(peg), y_of(static_cast<int>(std::ranges::count(position_, peg)))};
      scene_.rect(box_of(held_, slot), {theme_.soft, theme_.accent, 1.5F}, thickness_ / 2.6F);
    }
  }

  /// Up, across and down at an even pace, with the corners cut. A block that is too tall to clear the pegs rises as
  /// far as the room allows; `above` of its discs are above this one, and `below` under it.
  Point in_flight(Point from, Point to, int above, int below) const {
    const float ceiling = panel_.area.y + thickness_ * (static_cast<float>(above) + 0.5F) + 2;
    const float cruise =
        std::min({from.y, to.y, std::max(ceiling, lifted_y() - thickness_ * static_cast<float>(below))});
    const float progress = panel_.motion.progress;
    const float y = progress < 0.5F ? mix(from.y, cruise, ease(progress / 0.36F))
                                    : mix(cruise, to.y, ease((progress - 0.64F) / 0.36F));
    return {mix(from.x, to.x, ease((progress - 0.27F) / 0.46F)), y};
  }

  void paint_disc(int disc, Point centre) {
    const Rect box = box_of(disc, centre);
    Colour colour = mix(theme_.ramp(share_of(disc)), Colour::hex(0), theme_.dark ? 0 : 0.1F);
    // Call by call, the discs that the running call knows nothing of step back.
    if (discs_in_call_ && (disc < discs_in_call_->first || disc > discs_in_call_->second))
      colour = mix(colour, theme_.paper, 0.66F);
    const Spot spot{TowerMode::kDisc, disc};
    const float radius = thickness_ / 2.6F;
    if (tower_.is_marked(spot)) scene_.rect(box.inset(-2.5F), {theme_.paper, theme_.mark, 2.5F}, radius + 2.5F);
    const bool active = disc == held_ || spot == panel_.moment.pointed;
    scene_.rect(box, {thickness_ > 12 ? mix(colour, Colour::hex(0), 0.2F) : colour}, radius);
    if (thickness_ > 12) scene_.rect({box.x, box.y, box.w, box.h * 0.88F}, {colour}, radius);
    if (active) scene_.rect(box, {{}, theme_.ink, 1.5F}, radius);
    if (thickness_ < 12 || box.w < 12) return;
    scene_.text(centre - Point{0, thickness_ * 0.04F}, cat(tower_.disc_number(disc)),
                {std::min(std::floor(thickness_ * 0.7F + 1.5F), kTextBody), ink_on(colour), Face::Bold, Align::Centre});
  }

  void paint_discs() {
    std::vector<Point> places = places_in(position_);
    const bool moving = !editing_ && panel_.motion.progress < 1;
    const Position before = moving ? tower_.position_at(panel_.motion.step - 1) : position_;
    const std::vector<Point> origins = places_in(before);
    std::vector<int> flying;
    for (int disc = puzzle_.discs(); disc > 0; --disc) {
      if (before[disc - 1] != position_[disc - 1]) {
        flying.push_back(disc);
      } else if (disc != held_) {
        paint_disc(disc, mix(origins[disc - 1], places[disc - 1], ease(panel_.motion.progress)));
      }
    }
    const int count = static_cast<int>(flying.size());
    for (int i = 0; i < count; ++i) {
      const int disc = flying[i];
      if (disc != held_) paint_disc(disc, in_flight(origins[disc - 1], places[disc - 1], count - 1 - i, i));
    }
    if (held_ > 0) paint_disc(held_, panel_.carry.value_or(Point{places[held_ - 1].x, lifted_y()}));
  }

  /// A tap anywhere in a peg's column counts. Only its discs start a drag, so a finger can still scroll the page.
  void add_regions() {
    for (int peg = 0; peg < puzzle_.pegs; ++peg) {
      const Spot spot{TowerMode::kPeg, peg};
      const float left = x_of(peg) - column_ / 2;
      scene_.region({left, panel_.area.y, column_, panel_.area.h}, spot);
      const float pile = thickness_ * static_cast<float>(std::ranges::count(position_, peg));
      if (pile > 0 && !editing_)
        scene_.region({left, floor_ - pile - kGapLarge, column_, pile + kGapLarge}, spot, Drag::Carry);
    }
    if (!editing_ || held_ > 0) return;
    const std::vector<Point> places = places_in(position_);
    for (int disc = 1; disc <= puzzle_.discs(); ++disc) {
      scene_.region(Rect::around(places[disc - 1], column_, thickness_), {TowerMode::kDisc, disc}, Drag::Carry);
    }
  }

  const TowerMode& tower_;
  const hanoi::Puzzle& puzzle_;
  Panel& panel_;
  Scene& scene_;
  const Theme& theme_;
  bool editing_;
  Position position_;
  int held_;
  std::optional<std::pair<int, int>> discs_in_call_;
  /// The running call's arguments, while a view of the recursion is shown too.
  std::vector<figure::Argument> roles_;
  float column_ = 0;
  float left_ = 0;
  float slab_ = 0;
  float thickness_ = 0;
  float headroom_ = 0;
  /// The tips of the pegs, and the top of the slab.
  float top_ = 0;
  float floor_ = 0;
};

}  // namespace

void paint_pegs(const TowerMode& tower, Panel& panel) { PegsView(tower, panel).paint(); }

float pegs_height(const TowerMode& tower, float width) {
  return std::min(width * 0.9F, 140 + static_cast<float>(tower.puzzle().discs()) * std::max(18.0F, width / 17));
}

}  // namespace tt::scene::tower
