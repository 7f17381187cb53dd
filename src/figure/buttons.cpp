#include "figure/buttons.h"

#include <algorithm>

#include "figure/puzzle.h"

namespace tt::figure {

int add_stepper(Controls& controls, std::string label, const Phrase& less, const Phrase& more, bool can_shrink,
                bool can_grow) {
  const bool shrinks =
      controls.at(Place::Size).button("less", less.text(), {.enabled = can_shrink, .icon = Icon::Minus});
  controls.add(Widget::Label, "size", std::move(label));
  const bool grows = controls.button("more", more.text(), {.enabled = can_grow, .icon = Icon::Plus});
  controls.at(Place::Actions);
  return shrinks ? -1 : grows ? 1 : 0;
}

void add_choices(const std::vector<Choice>& choices, Controls& controls) {
  for (const Choice& choice : choices) {
    if (controls.button(cat("reading-", &choice - choices.data()), choice.label, {.primary = true})) {
      controls.commands = {TypeIn{{choice.settings}}};
    }
  }
}

Commands toggle_view(const Mode& mode, std::string_view view) {
  Texts views;
  for (const std::string_view other : words(mode.kind().schema.row<&Look::views>().values)) {
    if (mode.shows(other) != (other == view)) views.emplace_back(other);
  }
  if (views.empty()) return {Message{tr("One view has to stay. Turn another on first.")}};
  return {mode.set(&Look::views, std::move(views))};
}

bool shows_calls(const Mode& mode) {
  return mode.shows("code") || mode.shows("stack") || mode.shows("tree") || mode.is(ModeName::Code);
}

Commands step_through(const Mode& mode, const Count& step, int kind) {
  if (mode.calls() == nullptr || kind < Spot::kInto || kind > Spot::kOut) return {};
  // The running call is the innermost that has begun by this step and is still there at the next.
  const std::vector<CallNode> stack = mode.calls()->stack(std::min(step + 1, mode.length()));
  std::size_t running = 0;
  while (running + 1 < stack.size() && stack[running + 1].first <= step) ++running;
  const std::size_t finished = running + (kind == Spot::kOver ? 1 : 0);
  return {Seek{kind != Spot::kInto && finished < stack.size() ? stack[finished].last : step + 1}};
}

bool add_stepping(const Mode& mode, const Moment& moment, Controls& controls) {
  if (mode.calls() == nullptr || !shows_calls(mode) || mode.look().chrome() != Chrome::Full) return false;
  const ControlStyle style{moment.step < mode.length()};
  if (controls.button("into", tr("Step into"), style)) controls.commands = mode.press(moment, {Spot::kInto});
  if (controls.button("over", tr("Step over"), style)) controls.commands = mode.press(moment, {Spot::kOver});
  if (controls.button("out", tr("Step out"), style)) controls.commands = mode.press(moment, {Spot::kOut});
  return true;
}

}  // namespace tt::figure
