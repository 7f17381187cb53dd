// The call stack. Learners think that n is one shared variable, so every call has a box of its own for it. They lose
// track of the swapped pegs, so a thread in each peg's colour runs from its role in one call to its role in the next.
#include <algorithm>

#include "scene/calls/views.h"

namespace tt::scene::calls {
namespace {

using figure::Argument;

constexpr float kHeadHeight = 18;
constexpr float kChipHeight = 20;
constexpr float kCardHeight = 26;
constexpr float kTightPitch = kCardHeight + 4;
constexpr float kLoosePitch = kCardHeight + 18;
constexpr int kMostDots = 8;
constexpr Font kValueFont{kTextMedium, {}, Face::Bold, Align::Centre};

std::string text_of(const Argument& argument) {
  return argument.colour >= 0 || argument.name.empty() ? argument.value : cat(argument.name, " = ", argument.value);
}

class StackView {
 public:
  StackView(const CallTrace& trace, const std::vector<CallNode>& stack, Panel& panel)
      : stack_(stack), panel_(panel), scene_(panel.scene), theme_(panel.theme) {
    const Rect& area = panel.area;
    innermost_ = trace.face(stack.back(), panel.moment.step);
    const bool threaded =
        std::ranges::any_of(innermost_.arguments, [](const Argument& one) { return one.colour >= 0; });
    const auto deepest = static_cast<float>(std::max<std::size_t>(stack[0].levels, stack.size()));
    pitch_ =
        threaded ? std::clamp((area.h - kHeadHeight + kGapLarge) / deepest, kTightPitch + 6, kLoosePitch) : kTightPitch;
    const float height = kHeadHeight + pitch_ * static_cast<float>(stack.size() - 1) + kCardHeight + 2;
    const float offset = panel.scroll(height, height - area.h, height);
    top_ = area.y + kHeadHeight + 1 - offset;
    first_ = static_cast<std::size_t>(offset / pitch_);
    for (std::size_t i = first_; i < stack.size() && card(i).y < area.bottom() + pitch_; ++i) {
      faces_.push_back(trace.face(stack[i], panel.moment.step));
    }
    lay_out_columns();
  }

  void paint() {
    paint_head();
    const Rect& area = panel_.area;
    scene_.clip({area.x, area.y + kHeadHeight, area.w, area.h - kHeadHeight});
    for (std::size_t i = 0; i < faces_.size(); ++i) paint_card(i);
    for (std::size_t i = 1; i < faces_.size(); ++i) paint_threads(i);
    for (std::size_t i = 0; i < faces_.size(); ++i) paint_arguments(i);
    scene_.unclip();
  }

 private:
  Rect card(std::size_t index) const {
    return {panel_.area.x + 1, top_ + pitch_ * static_cast<float>(index), panel_.area.w - kGap - 2, kCardHeight};
  }
  /// Calls of the running function have their arguments in columns. Any other is written out in a line.
  bool in_columns(const CallFace& face) const {
    return edges_.size() > 1 && face.name == innermost_.name && face.arguments.size() + 1 == edges_.size();
  }
  float middle_of(std::size_t column) const { return (edges_[column] + edges_[column + 1]) / 2; }

  void lay_out_columns() {
    std::vector<float> widths(innermost_.arguments.size());
    float total = 0;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const bool chip = innermost_.arguments[column].colour >= 0;
      widths[column] =
          chip ? std::max(text_width(innermost_.arguments[column].name, {kTextSmall, {}, Face::Mono}) + kGap,
                          std::clamp(panel_.area.w / 9, 32.0F, 50.0F))
               : 58;
      for (const CallFace& face : faces_) {
        if (face.name != innermost_.name || face.arguments.size() != widths.size()) continue;
        widths[column] =
            std::max(widths[column], std::min(text_width(text_of(face.arguments[column]), kValueFont) + 18, 150.0F));
      }
      total += widths[column];
    }
    const float squeeze =
        std::min(1.0F, (panel_.area.w - (innermost_.parts > 0 ? 56 : kGapHuge)) / std::max(total, 1.0F));
    edges_ = {panel_.area.x + kGapSmall};
    for (const float width : widths) edges_.push_back(edges_.back() + width * squeeze);
  }

  void paint_head() {
    const float y = panel_.area.y + kHeadHeight / 2 - 2;
    const std::vector<Argument>& arguments = innermost_.arguments;
    for (std::size_t column = 0; column < arguments.size(); ++column) {
      const bool chip = arguments[column].colour >= 0;
      if (column > 0 && (!chip || arguments[column].name == arguments[column - 1].name)) continue;
      const Font font{kTextSmall, theme_.muted, Face::Mono, Align::Centre};
      scene_.text(
          {middle_of(column), y},
          shortened(chip ? arguments[column].name : innermost_.name, font, edges_[column + 1] - edges_[column] + 6),
          font);
    }
    if (innermost_.parts == 0) return;
    // The key to the dots.
    const Font font{kTextSmall, theme_.muted};
    Point at{edges_.back() + kGap, y};
    for (const auto& [text, done] :
         {std::pair(trc("part of a call", "done"), true), std::pair(trc("part of a call", "now"), false)}) {
      if (at.x + kGap + text_width(text, font) > panel_.area.right()) break;
      paint_dot(at, done, !done);
      at.x += kGap + scene_.text(at + Point{kGap, 0}, text, font) + kGapLarge;
    }
  }

  void paint_dot(Point at, bool done, bool now) {
    scene_.circle(at, now ? 3.5F : 2.5F,
                  {done ? theme_.muted : Colour{}, now ? theme_.accent : theme_.line, now ? 2.0F : 1.0F});
  }

  void paint_card(std::size_t shown) {
    const CallFace& face = faces_[shown];
    const CallNode& node = stack_[first_ + shown];
    const bool running = first_ + shown + 1 == stack_.size() && node.first <= panel_.moment.step;
    const Rect box = card(first_ + shown);
    const Colour edge = face.tone == figure::Tone::Bad ? theme_.bad : running ? theme_.accent : theme_.border;
    scene_.rect(box, {running ? theme_.soft : theme_.paper, edge}, 6);
    scene_.region(box, spot_of(node));
    Point at{edges_.back() + kGap, box.centre().y};
    if (!in_columns(face)) {
      const Font font{kTextMedium, theme_.ink, Face::Bold};
      at.x = box.x + kGap;
      at.x += scene_.text(at, shortened(figure::call_text(face), font, box.w - kGapHuge), font) + kGapLarge;
    }
    const int dots = face.parts <= kMostDots ? face.parts : 0;
    const float step = std::min(10.0F, (box.right() - at.x) / static_cast<float>(std::max(dots, 1)));
    for (int part = 0; part < dots && step > 4; ++part) {
      paint_dot(at, part < face.active, part == face.active);
      at.x += step;
    }
    const Font font{kTextSmall, running ? theme_.ink : theme_.muted, Face::Regular, Align::Right};
    const float room = box.right() - kGap - at.x;
    if (room > 36) scene_.text({box.right() - kGap, at.y}, shortened(face.state, font, room), font);
  }

  void paint_threads(std::size_t shown) {
    constexpr int kPieces = 10;
    const std::vector<Argument>& outer = faces_[shown - 1].arguments;
    const std::vector<Argument>& inner = faces_[shown].arguments;
    if (!in_columns(faces_[shown - 1]) || !in_columns(faces_[shown])) return;
    for (std::size_t column = 0; column < inner.size(); ++column) {
      const auto before = std::ranges::find(outer, inner[column].colour, &Argument::colour);
      if (inner[column].colour < 0 || before == outer.end()) continue;
      std::vector<Point> thread;
      for (int i = 0; i <= kPieces; ++i) {
        const float along = static_cast<float>(i) / kPieces;
        thread.push_back({mix(middle_of(before - outer.begin()), middle_of(column), mix(along, ease(along), 0.6F)),
                          mix(card(first_ + shown - 1).centre().y + 6, card(first_ + shown).centre().y - 6, along)});
      }
      scene_.polyline(thread, theme_.of_thing(inner[column].colour), 1.75F);
    }
  }

  void paint_arguments(std::size_t shown) {
    const CallFace& face = faces_[shown];
    for (std::size_t column = 0; column < face.arguments.size() && in_columns(face); ++column) {
      const Argument& argument = face.arguments[column];
      const Rect room = Rect::around({middle_of(column), card(first_ + shown).centre().y},
                                     edges_[column + 1] - edges_[column] - 2, kChipHeight);
      if (argument.colour >= 0) {
        paint_chip(panel_, room, argument.value, theme_.of_thing(argument.colour));
        continue;
      }
      Font font = kValueFont;
      font.colour = theme_.ink;
      scene_.text(room.centre(), shortened(text_of(argument), font, room.w), font);
    }
  }

  const std::vector<CallNode>& stack_;
  Panel& panel_;
  Scene& scene_;
  const Theme& theme_;
  CallFace innermost_;
  /// Those in view, from the call numbered `first_`.
  std::vector<CallFace> faces_;
  std::size_t first_ = 0;
  std::vector<float> edges_;
  float pitch_ = 0;
  float top_ = 0;
};

}  // namespace

float stack_height(const figure::Mode& mode, float /*width*/) {
  const auto stack = mode.calls() != nullptr ? mode.calls()->stack(mode.length()) : std::vector<CallNode>();
  if (stack.empty()) return 110;
  return kHeadHeight + kLoosePitch * static_cast<float>(mode.progress().growing ? 100 : std::max(stack[0].levels, 2)) -
         kGapLarge;
}

void paint_stack(const figure::Mode& mode, Panel& panel) {
  if (const auto stack = stack_or_note(mode, panel); !stack.empty()) StackView(*mode.calls(), stack, panel).paint();
}

}  // namespace tt::scene::calls
