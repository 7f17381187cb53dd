// The views of a tower, and what they share.
#pragma once

#include "figure/hanoi/tower_figure.h"
#include "scene/painter.h"

namespace tt::scene::tower {

using figure::TowerFigure;
using Event = hanoi::CallStack::Event;

void paint_pegs(const TowerFigure& figure, Panel& panel);
void paint_code(const TowerFigure& figure, Panel& panel);
void paint_stack(const TowerFigure& figure, Panel& panel);
void paint_tree(const TowerFigure& figure, Panel& panel);
void paint_positions(const TowerFigure& figure, Panel& panel);
void paint_growth(const TowerFigure& figure, Panel& panel);

/// A peg has one colour in every view, so the eye can follow it from role to role.
Colour peg_colour(const Theme& theme, hanoi::Peg peg);
/// The text in a pill of that colour, no wider than `room`.
void paint_chip(Panel& panel, const Rect& room, std::string_view text, Colour colour);
/// The calls at this step. If there are none, the panel says why.
std::optional<hanoi::CallStack> calls_or_note(const TowerFigure& figure, Panel& panel);
/// A call's pegs in the order of its parameters. `hanoi::kSpread` stands for the start or the goal.
std::vector<hanoi::Peg> pegs_of(const hanoi::Call& call, hanoi::Program program);
/// The name of the parameter at that index.
std::string_view role_name(std::size_t index, hanoi::Program program);
/// The argument at that index: a peg's name, or the position of the call's discs.
std::string argument_text(const TowerFigure& figure, const hanoi::Call& call, std::size_t index);

}  // namespace tt::scene::tower
