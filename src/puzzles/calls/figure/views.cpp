// The two views that only this figure has: the growth of the calls, and the whole tree at once.
#include "puzzles/calls/figure/views.h"

#include <algorithm>

#include "figure/numbers.h"
#include "scene/calls/views.h"

namespace tt::scene {
namespace {

using figure::CallsRun;
using figure::RecordedCalls;

constexpr float kRowHeight = 22;

void paint_growth(const CallsRun& run, Panel& panel) {
  if (run.growth().empty()) return panel.note(tr("This needs a recursive function whose first argument has a size."));
  const trace::CallTrace& record = run.recorded()->record();
  const Theme& theme = panel.theme;
  const float height = kRowHeight * static_cast<float>(run.growth().size() + 1);
  Rect room{panel.area.x, panel.area.y - panel.scroll(height, 0, 0), panel.area.w - kGap, height};
  const auto write_row = [&](const Rect& row, std::string_view size, std::string_view calls, Colour ink) {
    panel.scene.text({row.x + kGapSmall, row.centre().y}, size, {kTextSmall, ink});
    panel.scene.text({row.right() - kGapSmall, row.centre().y}, calls, {kTextSmall, ink, Face::Regular, Align::Right});
  };
  const Rect titles = room.take_top(kRowHeight);
  write_row(titles, tr("size of {argument}", record.function_of(run.growth()[0].call).parameters[0]),
            trc("column", "calls"), theme.muted);
  panel.scene.line({titles.x, titles.bottom() - 1}, {titles.right(), titles.bottom() - 1}, theme.border);
  int most = 1;
  for (const tt::calls::Growth& growth : run.growth()) most = std::max(most, record.calls[growth.call].size);
  for (const tt::calls::Growth& growth : run.growth()) {
    const Rect row = room.take_top(kRowHeight);
    if (row.bottom() < panel.area.y || row.y > panel.area.bottom()) continue;
    const trace::Call& call = record.calls[growth.call];
    const figure::Spot spot{figure::Spot::kStep, call.first_step};
    if (spot == panel.moment.pointed) panel.scene.rect(row, {theme.border.faded(0.5F)}, 4);
    write_row(row, cat(growth.size), figure::compact(call.size), theme.ink);
    const float length = (row.w - 110) * static_cast<float>(call.size) / static_cast<float>(most);
    panel.scene.rect({row.x + 44, row.centre().y - 4, std::max(1.5F, length), 8}, {theme.accent}, 2);
    panel.scene.region(row, spot);
  }
}

/// Each call is a bar under its caller, as wide as the steps that it takes. Time runs from left to right.
class TreeMap {
 public:
  TreeMap(const RecordedCalls& calls, int levels, Panel& panel)
      : calls_(calls),
        record_(calls.record()),
        panel_(panel),
        area_(panel.area.inset(kGap)),
        step_(calls.index_of(panel.moment.step)) {
    constexpr float kHighestBar = 26;
    constexpr float kWidestStep = 40;
    const auto steps = static_cast<float>(record_.last_step() + 1);
    // Only the width zooms, so the world has next to no height.
    camera_ = panel.camera({0, 0, steps, steps * 1e-6F}, area_, kWidestStep);
    pitch_ = std::clamp(area_.h / static_cast<float>(levels), 1.0F, kHighestBar);
    top_ = area_.y + std::max(0.0F, area_.h - pitch_ * static_cast<float>(levels)) / 2;
  }

  void paint() {
    for (waiting_ = {trace::kMain}; !waiting_.empty();) {
      const trace::CallId call = waiting_.back();
      waiting_.pop_back();
      paint_bar(call);
      if (top_ + pitch_ * static_cast<float>(record_.calls[call].depth + 1) < area_.bottom()) add_children(call);
    }
    panel_.scene.line({x_of(step_ + 1), area_.y}, {x_of(step_ + 1), area_.bottom()}, panel_.theme.ink);
  }

 private:
  float x_of(int step) const {
    return static_cast<float>(std::clamp(camera_.left + step * camera_.scale, area_.x - 20.0, area_.right() + 20.0));
  }

  /// At most one for each pixel, so that a frame costs the same at a million calls.
  void add_children(trace::CallId parent) {
    const auto children = record_.children_of(parent);
    const auto end_of = [&](trace::CallId call) { return x_of(record_.calls[call].last_step + 1); };
    auto child = std::ranges::upper_bound(children, area_.x, {}, end_of);
    while (child != children.end() && record_.calls[*child].first_step <= step_) {
      const float left = x_of(record_.calls[*child].first_step);
      if (left > area_.right()) break;
      end_of(*child) - left >= 1.5F ? waiting_.push_back(*child) : paint_bar(*child);
      child = std::ranges::upper_bound(child + 1, children.end(), left + 1.5F, {}, end_of);
    }
  }

  void paint_bar(trace::CallId id) {
    const trace::Call& call = record_.calls[id];
    const Theme& theme = panel_.theme;
    const float left = x_of(call.first_step);
    const float width = x_of(call.last_step + 1) - left;
    const Rect box{left, top_ + pitch_ * static_cast<float>(call.depth), std::max(width - 1, 0.8F),
                   std::max(pitch_ - 1.5F, 1.0F)};
    const bool is_running = call.last_step >= step_;
    const Colour fill = is_running             ? theme.accent
                        : calls_.is_repeat(id) ? theme.mark.faded(0.45F)
                                               : theme.line.faded(0.55F);
    panel_.scene.rect(box, {fill}, width > 8 ? 3 : 0);
    if (width > 8) panel_.scene.region(box, {figure::Spot::kStep, call.first_step});
    if (width < 44 || pitch_ < 15) return;
    const Font font{kTextSmall - 1, is_running ? ink_on(theme.accent) : theme.ink, Face::Regular, Align::Centre};
    const std::string text =
        id == trace::kMain ? tr("program") : cat(calls_.is_repeat(id) ? "= " : "", record_.call_text(id));
    panel_.scene.text(box.centre(), shortened(text, font, box.w - kGapSmall), font);
  }

  const RecordedCalls& calls_;
  const trace::CallTrace& record_;
  Panel& panel_;
  Rect area_;
  int step_;
  Camera camera_;
  float pitch_ = 0;
  float top_ = 0;
  std::vector<trace::CallId> waiting_;
};

class CallsViews final : public figure::Views {
 public:
  explicit CallsViews(const CallsRun& run) : run_(run) {}

  void paint(Panel& panel) const override {
    const auto stack = calls::stack_or_note(run_, panel);
    if (stack.empty()) return;
    if (panel.view == "growth") paint_growth(run_, panel);
    if (panel.view == "map") TreeMap(*run_.recorded(), stack[0].levels, panel).paint();
  }
  std::optional<float> height_of(std::string_view view, float /*width*/) const override {
    return view == "map" ? 220 : kRowHeight * static_cast<float>(std::max<std::size_t>(run_.growth().size() + 1, 3));
  }
  std::string position(const figure::Moment& moment) const override {
    return run_.calls() != nullptr ? spoken_stack(*run_.calls(), moment.step) : tr("Press Run to see the calls.");
  }
  std::string describe(const figure::Moment& /*moment*/, const figure::Spot& /*spot*/) const override { return {}; }

 private:
  const CallsRun& run_;
};

}  // namespace

std::unique_ptr<figure::Views> calls_views(const CallsRun& run) { return std::make_unique<CallsViews>(run); }

}  // namespace tt::scene
