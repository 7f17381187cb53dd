// The call tree. A subtree that fits the width is drawn whole. Above that, each row holds the parts of one call on the
// stack and the other calls stay folded, so the picture is as readable at 64 discs as at 3.
#include <algorithm>

#include "scene/calls/views.h"

namespace tt::scene::calls {
namespace {

constexpr float kBoxHeight = 38;
constexpr float kNarrowestCall = 54;
constexpr float kWidestCall = 132;
/// Deeper than this, drawing begins just above what is in view, and not at the root.
constexpr std::size_t kMostLevelsAbove = 120;

class TreeView {
 public:
  TreeView(const CallTrace& trace, const std::vector<CallNode>& stack, Panel& panel)
      : trace_(trace),
        stack_(stack),
        step_(panel.moment.step),
        panel_(panel),
        scene_(panel.scene),
        theme_(panel.theme) {
    const Rect room = panel.area.inset(kGap, 0);
    span_ = Rect::around(room.centre(), std::min(room.w, std::max(stack[0].leaves, 3.0F) * kWidestCall), room.h);
  }

  void paint() {
    const auto levels = static_cast<float>(std::max<std::size_t>(stack_[0].levels, stack_.size()));
    pitch_ =
        std::clamp((span_.h - kBoxHeight - kGapHuge) / std::max(levels - 1, 1.0F), kBoxHeight + 16, kBoxHeight + 46);
    const float height = pitch_ * (levels - 1) + kBoxHeight + kGapHuge;
    const float current = pitch_ * static_cast<float>(stack_.size() - 1);
    const float offset = panel_.scroll(height, current - pitch_, current + pitch_ + kBoxHeight + kGapHuge);
    top_ = span_.y + kGap + std::max(0.0F, span_.h - height) / 2 - offset;
    const auto above = std::min(static_cast<std::size_t>(offset / pitch_), stack_.size() - 1);
    const std::size_t first = above > kMostLevelsAbove ? above - 2 : 0;
    paint_node(stack_[first], first, span_.x, span_.w, false);
  }

 private:
  float y_of(std::size_t level) const { return top_ + pitch_ * static_cast<float>(level); }

  bool is_on_stack(const CallNode& node, std::size_t level) const {
    return level < stack_.size() && !node.is_move && stack_[level].id == node.id && stack_[level].first == node.first;
  }

  /// Leaves the children around the present one, and says how many went before and after them.
  std::pair<std::size_t, std::size_t> thin_out(std::vector<CallNode>& children) const {
    const auto most = static_cast<std::size_t>(std::max(3.0F, span_.w / (kNarrowestCall * trace_.breadth())));
    if (children.size() <= most) return {};
    const auto present = static_cast<std::size_t>(
        std::ranges::count_if(children, [&](const CallNode& child) { return child.last < step_; }));
    const std::size_t before = std::min(present - std::min(present, most / 2), children.size() - most);
    const std::size_t after = children.size() - most - before;
    children.erase(children.begin(), children.begin() + static_cast<std::ptrdiff_t>(before));
    children.resize(most);
    return {before, after};
  }

  /// Draws a node in the middle of a stretch of its row, and whatever is unfolded under it. With `keeps_width`, that
  /// stays within the stretch; otherwise each row is the panel's whole width.
  void paint_node(const CallNode& node, std::size_t level, float left, float width, bool keeps_width) {
    const float x = left + width / 2;
    if (node.is_move) return paint_move(node, {x, y_of(level) + kBoxHeight / 2}, width);
    const bool on_stack = is_on_stack(node, level);
    const bool unfolds = (keeps_width || on_stack) && y_of(level) < span_.bottom();
    std::vector<CallNode> children = unfolds ? trace_.children(node) : std::vector<CallNode>();
    const float stretch = keeps_width ? width : span_.w;
    const float narrowest = kNarrowestCall * trace_.breadth();
    const bool fits = node.leaves * narrowest <= stretch + 1;
    if (keeps_width && !fits && static_cast<float>(children.size()) * narrowest > stretch) children.clear();
    const auto [before, after] = fits ? std::pair<std::size_t, std::size_t>() : thin_out(children);
    const auto weight = [&](const CallNode& child) { return fits || child.is_move ? child.leaves : 1; };
    float total = 0;
    for (const CallNode& child : children) total += weight(child);
    float next = keeps_width ? left : span_.x;
    for (const CallNode& child : children) {
      const float share = stretch * weight(child) / total;
      if (trace_.hides_later_calls() && child.first > step_) break;
      const bool taken = on_stack && (is_on_stack(child, level + 1) || (child.is_move && child.last == step_));
      paint_branch({x, y_of(level) + kBoxHeight}, {next + share / 2, y_of(level + 1) + (child.is_move ? 8.0F : 0.0F)},
                   taken);
      // Nothing on the stack needs the rows under the running call, so its finished calls unfold as far as they fit.
      const bool has_free_rows = trace_.hides_later_calls() && level + 1 >= stack_.size();
      paint_node(child, level + 1, next, share, fits || has_free_rows);
      next += share;
    }
    const float between = y_of(level + 1) - 7;
    if (before > 0) scene_.text({span_.x, between}, cat('+', grouped(before)), {kTextSmall - 1, theme_.muted});
    if (after > 0)
      scene_.text({span_.right(), between}, cat('+', grouped(after)),
                  {kTextSmall - 1, theme_.muted, Face::Regular, Align::Right});
    if (y_of(level) + kBoxHeight + kGap < span_.y) return;
    const Rect box =
        Rect::around({x, y_of(level) + kBoxHeight / 2}, std::min(width - kGapSmall, kWidestCall), kBoxHeight);
    paint_call(node, box, on_stack, on_stack && level + 1 == stack_.size(), children.empty() && node.levels > 1);
  }

  void paint_branch(Point from, Point to, bool taken) {
    if (to.y < span_.y) return;
    constexpr int kPieces = 12;
    std::vector<Point> curve;
    for (int i = 0; i <= kPieces; ++i) {
      const float along = static_cast<float>(i) / kPieces;
      curve.push_back(
          {mix(from.x, to.x, ease(along)), mix(from.y, to.y, 2 * along - ease(along) * 0.6F - along * 0.4F)});
    }
    scene_.polyline(curve, taken ? theme_.accent : theme_.line.faded(0.7F), taken ? 2.0F : 1.0F);
  }

  /// Says whether it is pointed at.
  bool add_region(const CallNode& node, const Rect& box) {
    scene_.region(box, spot_of(node));
    return spot_of(node) == panel_.moment.pointed;
  }

  void paint_move(const CallNode& node, Point centre, float width) {
    const bool done = node.last <= step_;
    const bool current = node.last == step_;
    const Font font{kTextSmall, done ? theme_.ink : theme_.muted, current ? Face::Bold : Face::Regular, Align::Centre};
    const std::string text = shortened(trace_.face(node, step_).name, font, width - 2);
    const Rect box = Rect::around(centre, std::min(width - 1, text_width(text, font) + kGapLarge), 22);
    const bool pointed = add_region(node, box);
    const Colour fill = current ? theme_.soft : done ? theme_.panel : theme_.paper;
    scene_.rect(box, {fill, current || pointed ? theme_.accent : theme_.border}, 11);
    scene_.text(centre, text, font);
  }

  /// The arguments' values, each in its colour, after the name if there is room for it.
  void paint_title(const CallFace& face, const Rect& box, float y, Colour ink) {
    Font font{kTextMedium - 0.5F, ink, Face::Bold};
    Texts pieces;
    for (const figure::Argument& argument : face.arguments) pieces.push_back(argument.value);
    const float room = box.w - kGapSmall;
    for (std::string& piece : pieces) {
      if (text_width(join(pieces, " "), font) > room && pieces.size() > 1 && piece.size() > 3)
        piece = figure::initials({piece})[0] + "…";
    }
    const bool named = pieces.empty() || text_width(cat(face.name, ' ', join(pieces, " ")), font) <= room - kGapSmall;
    if (named) pieces.insert(pieces.begin(), face.name);
    if (text_width(join(pieces, " "), font) > room) font.size = kTextSmall - 1;
    const std::string line = shortened(join(pieces, " "), font, room);
    Point at{box.centre().x - text_width(line, font) / 2, y};
    if (line != join(pieces, " ")) return void(scene_.text(at, line, font));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const int colour = named && i == 0 ? -1 : face.arguments[i - (named ? 1 : 0)].colour;
      font.colour = colour < 0 ? ink : theme_.of_thing(colour);
      at.x += scene_.text(at, pieces[i], font) + text_width(" ", font);
    }
  }

  void paint_call(const CallNode& node, const Rect& box, bool on_stack, bool current, bool folded) {
    const CallFace face = trace_.face(node, step_);
    const bool returned = !face.results.empty();
    const bool pointed = add_region(node, box);
    const Colour edge = on_stack || pointed ? theme_.accent : returned ? theme_.line : theme_.border;
    if (folded) scene_.rect({box.x + 4, box.y + 4, box.w - 8, box.h}, {theme_.paper, edge}, 6);
    const Colour rest = face.is_repeat ? mix(theme_.paper, theme_.mark, 0.2F) : returned ? theme_.panel : theme_.paper;
    scene_.rect(box, {current ? theme_.soft : rest, edge, current ? 2.0F : 1.0F}, 6);
    if (face.is_repeat) {
      const Point badge{box.right() - 4, box.y + 1};
      scene_.circle(badge, 7, {theme_.mark});
      scene_.text(badge, "=", {kTextSmall - 1, ink_on(theme_.mark), Face::Bold, Align::Centre});
    }
    paint_title(face, box, box.y + (returned || on_stack ? 12 : box.h / 2),
                returned || on_stack ? theme_.ink : theme_.muted);
    const Font small{kTextSmall - 1, returned ? theme_.tone(face.tone) : theme_.muted, Face::Regular, Align::Centre};
    std::string result = on_stack ? "…" : "";
    for (const std::string& form : face.results) {
      result = shortened(form, small, box.w - kGapSmall);
      if (result == form) break;
    }
    scene_.text({box.centre().x, box.y + 28}, result, small);
  }

  const CallTrace& trace_;
  const std::vector<CallNode>& stack_;
  Count step_;
  Panel& panel_;
  Scene& scene_;
  const Theme& theme_;
  Rect span_;
  float pitch_ = 0;
  float top_ = 0;
};

}  // namespace

void paint_tree(const figure::Mode& mode, Panel& panel) {
  if (const auto stack = stack_or_note(mode, panel); !stack.empty()) TreeView(*mode.calls(), stack, panel).paint();
}

}  // namespace tt::scene::calls
