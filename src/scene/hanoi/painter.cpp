#include "scene/hanoi/painter.h"

#include <algorithm>

#include "figure/hanoi/puzzle.h"
#include "scene/hanoi/views.h"
#include "scene/move_list.h"

namespace tt::scene {
namespace tower {
namespace {

void paint_moves(const TowerFigure& figure, Panel& panel) {
  paint_growing_list(panel, figure.moves_done(panel.moment.step), [&](const Count& index) {
    const Count number = index + 1;
    std::string digits = number.text();
    if (digits.size() > 7) digits = "…" + digits.substr(digits.size() - 4);
    return ListRow{digits, hanoi::move_text(figure.move(number), figure.notation(), figure.puzzle().names),
                   figure.step_of_move(number)};
  });
}

}  // namespace

Colour peg_colour(const Theme& theme, hanoi::Peg peg) {
  return peg < theme.series.size() ? theme.series[peg] : peg % 2 == 0 ? theme.muted : theme.ink;
}

void paint_chip(Panel& panel, const Rect& room, std::string_view text, Colour colour) {
  const Font font{room.h > 21 ? kTextBody : kTextMedium, colour, Face::Bold, Align::Centre};
  const std::string shown = shortened(text, font, room.w - kGapSmall);
  const float width = std::min(room.w, std::max(room.h + 2, text_width(shown, font) + kGapLarge));
  panel.scene.rect(Rect::around(room.centre(), width, room.h), {mix(panel.theme.paper, colour, 0.09F), colour},
                   room.h / 2);
  panel.scene.text(room.centre(), shown, font);
}

std::optional<hanoi::CallStack> calls_or_note(const TowerFigure& figure, Panel& panel) {
  auto calls = figure.calls_at(panel.moment.step);
  if (calls) return calls;
  panel.note(figure.mode() != figure::Mode::Watch ? "The calls of the recursion are shown in Watch mode."
             : figure.trace() != nullptr          ? "The recursion takes over after the moves already made."
                                                  : "No recursion is known to be best between these positions.");
  return calls;
}

std::vector<hanoi::Peg> pegs_of(const hanoi::Call& call, hanoi::Program program) {
  std::vector<hanoi::Peg> pegs{call.from, call.to};
  for (int i = 0; i < call.spare_count && program != hanoi::Program::AnyPosition; ++i) pegs.push_back(call.spares[i]);
  return pegs;
}

std::string_view role_name(std::size_t index, hanoi::Program program) {
  if (program == hanoi::Program::AnyPosition) return index == 0 ? "now" : "goal";
  return index == 0 ? "src" : index == 1 ? "dst" : program == hanoi::Program::FrameStewart ? "spare" : "via";
}

std::string argument_text(const TowerFigure& figure, const hanoi::Call& call, std::size_t index) {
  const hanoi::Plan& plan = figure.solution().plan();
  const hanoi::Peg peg = pegs_of(call, plan.program())[index];
  if (peg != hanoi::kSpread) return figure.puzzle().names[peg];
  const std::string whole = hanoi::position_text(index == 0 ? plan.start() : plan.goal()).substr(0, call.discs);
  // The largest discs, which come last, are those that matter to this call.
  return whole.empty() ? "–" : whole.size() > 7 ? "…" + whole.substr(whole.size() - 6) : whole;
}

}  // namespace tower

void paint_hanoi(const figure::Figure& figure, Panel& panel) {
  using namespace tower;
  constexpr std::array kViews{paint_pegs,  paint_code,      paint_stack, paint_tree,
                              paint_moves, paint_positions, paint_growth};
  kViews[keyword_index(panel.view, figure::hanoi_puzzle().views)](static_cast<const TowerFigure&>(figure), panel);
}

}  // namespace tt::scene
