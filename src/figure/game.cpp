#include "figure/game.h"

namespace tt::figure {

void add_game_controls(const Mode& mode, const Moment& moment, const Game& game, Controls& controls) {
  if (mode.look().chrome() == Chrome::None) return;
  const bool hints = mode.look().assist == Assist::Hints;
  if (hints && controls.button("hint", tr("Hint"), {!game.way_back.empty() || game.can_finish})) {
    controls.commands = game.way_back.empty() ? Commands{Order::Hint} : game.way_back;
  }
  if (controls.button("start-over", tr("Start over"), {game.begun}))
    controls.commands = {mode.set(&Activity::moves, {})};
  const auto watch = [&](bool for_proof, Playing playing) {
    Options position = game.position(for_proof);
    position.edit<Activity>().mode = ModeName::Watch;
    if (position.get<Activity>().moves.blank()) position.edit<Activity>().moves = {};
    controls.commands = {EnterMode{ModeName::Watch}, Set{std::move(position)}, Seek{moment.step}, playing};
  };
  // One takes the place of the other, so that no row of buttons is added under a finger.
  if (game.needs_proof && mode.look().verdict != VerdictShown::Never) {
    if (controls.button("why", tr("Show why"), {.primary = true})) watch(true, Playing::Pause);
  } else if (hints && controls.button("finish", tr("Finish from here"), {game.can_finish})) {
    watch(false, Playing::Play);
  }
}

Set make_move(const Mode& mode, std::string moves) {
  Set move = mode.set(&Activity::moves, std::move(moves));
  move.edits = WorkKind::Game;
  return move;
}

}  // namespace tt::figure
