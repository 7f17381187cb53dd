// The tower's row of the table of puzzles, and its tools.
#include "puzzles/hanoi/rules/puzzle.h"

#include <ctime>

#include "base/random.h"
#include "figure/hanoi/tower_mode.h"
#include "puzzles/hanoi/rules/moves_setting.h"

namespace tt::figure {
namespace {

constexpr Preset kPresets[] = {
    {Phrase("Watch it think"), "view=pegs+code+stack+moves&autoplay&speed=1"},
    {Phrase("Three parts"), "discs=6&depth=1&view=pegs+code&speed=0.5&autoplay"},
    {Phrase("Call by call"), "detail=calls&view=pegs+code+stack&speed=1&autoplay"},
    {Phrase("The call tree"), "detail=calls&view=pegs+tree&autoplay"},
    {Phrase("Your turn"), "mode=play&discs=4&view=pegs"},
    {Phrase("All positions"), "discs=4&view=pegs+graph&autoplay"},
    {Phrase("64 discs"), "discs=64&view=pegs+stack+growth&step=12345678901234567890"},
    {Phrase("A muddle"), "from=bbbcbba&to=aacaaab&view=pegs+graph&speed=4&autoplay"},
    {Phrase("Four pegs"), "pegs=4&discs=8&view=pegs+code+stack&autoplay"},
    {Phrase("Cyclic"), "rule=cyclic&discs=4&view=pegs+code+stack&autoplay"},
    {Phrase("Adjacent"), "rule=adjacent&discs=4&to=c&view=pegs+graph&speed=4&autoplay"},
    {Phrase("Check my output"), "mode=check&view=pegs+moves"},
    {Phrase("Run my program"), "mode=code&view=pegs+stack"},
};

const TowerMode& tower_of(const Mode& mode) { return static_cast<const TowerMode&>(mode); }
std::string_view edited_setting(const Moment& moment) { return moment.tool == start_tool() ? "from" : "to"; }

Effect press_to_set_up(const Mode& mode, const Moment& moment, const Spot& spot) {
  const hanoi::Puzzle& puzzle = tower_of(mode).puzzle();
  hanoi::Position position = tower_of(mode).position_shown(moment);
  const auto index = static_cast<int>(spot.number());
  const int disc = held_disc(moment);
  if (spot.kind == TowerMode::kVertex)
    return set_position(edited_setting(moment), hanoi::position_of(index, puzzle.discs()));
  if (spot.kind != TowerMode::kPeg && spot.kind != TowerMode::kDisc) return {};
  if (disc == 0) return spot.kind == TowerMode::kDisc ? Effect{.held = spot} : pick_up(puzzle, position, index);
  const hanoi::Peg peg = spot.kind == TowerMode::kDisc ? position[index - 1] : index;
  return std::exchange(position[disc - 1], peg) == peg ? Effect() : set_position(edited_setting(moment), position);
}

void add_set_up_controls(const Mode& mode, const Moment& moment, Controls& controls) {
  if (controls.button("start", trc("position", "Start"), {.on = moment.tool == start_tool()}))
    controls.effect.tool = start_tool();
  if (controls.button("goal", tr("Goal"), {.on = moment.tool == goal_tool()})) controls.effect.tool = goal_tool();
  if (!controls.button("random", tr("Random"))) return;
  static Random random(static_cast<std::uint64_t>(std::time(nullptr)));
  hanoi::Position position = tower_of(mode).puzzle().start;
  for (hanoi::Peg& peg : position) peg = random.below(tower_of(mode).puzzle().pegs);
  controls.effect = set_position(edited_setting(moment), position);
}

void amend_for_set_up(const Mode& /*mode*/, const Moment& moment, Words& words) {
  words = {{moment.tool == start_tool() ? tr("Setting up the start.") : tr("Setting up the goal.")},
           {moment.held ? tr("Disc {disc} is in your hand. Choose a peg for it.", held_disc(moment))
                        : tr("Drag any disc to any peg, or tap one and then the other.")}};
}

void add_controls(const Mode& mode, const Moment& moment, Controls& controls) {
  const TowerMode& tower = tower_of(mode);
  const int discs = tower.puzzle().discs();
  if (!mode.row().infers && moment.tool == nullptr) {
    const int more = add_stepper(controls, trn("{n} disc", "{n} discs", discs), Phrase("Fewer discs"),
                                 Phrase("More discs"), discs > 1, discs < hanoi::kMostDiscs);
    if (more != 0) controls.effect.set("discs", cat(discs + more));
    if ((!mode.row().replays || (mode.hands_on() && tower.reveals())) && controls.button("set-up", tr("Set up"))) {
      controls.effect.go_to(mode.hands_on() ? moment.step : 0).tool = start_tool();
    }
  }
  if (controls.at(Place::Share).button("moves", tr("Moves as text"))) tower.export_moves(moment.step, controls.effect);
}

Reading<bool> prepare(Recipe& recipe) {
  TT_TRY(const hanoi::Puzzle puzzle, recipe.row.infers ? hanoi::Puzzle() : hanoi::read_puzzle(recipe.plain));
  if (hanoi::parse_moves_setting(puzzle, recipe.plain.text("moves"))) return true;
  TT_TRY(const Bytes* reply, recipe.reply(Request::PlainTowerMoves, Phrase("Reading the moves…"),
                                          [](const Recipe& given) { return pack(given.question()); }));
  if (reply != nullptr) recipe.plain.set("moves", unpack<std::string>(*reply));
  return reply != nullptr;
}

std::optional<std::string> refit(std::string_view name, const Settings& before, const Settings& after) {
  Settings both = after;
  both.copy(name, before);
  return hanoi::read_puzzle(both) ? std::optional(*before.find(name)) : std::nullopt;
}

}  // namespace

const Tool* start_tool() {
  static constexpr Tool kTool{press_to_set_up, add_set_up_controls, amend_for_set_up};
  return &kTool;
}

const Tool* goal_tool() {
  static constexpr Tool kTool{press_to_set_up, add_set_up_controls, amend_for_set_up};
  return &kTool;
}

const Puzzle& hanoi_puzzle() {
  static const Puzzle kPuzzle{
      .schema = schema::hanoi(),
      .title = Phrase("Tower of Hanoi"),
      .presets = kPresets,
      .paste_example = "Move disk 1 from rod A to rod C\nMove disk 2 from rod A to rod B\n…",
      .make = &ModeRow::for_tower,
      .prepare = prepare,
      .refit = refit,
      .set_aside = [](const ModeRow& mode, const Settings& settings) -> std::string_view {
        return !mode.infers ? "" : settings.has("names") ? "discs from to" : "pegs discs from to";
      },
      .add_controls = add_controls,
  };
  return kPuzzle;
}

}  // namespace tt::figure
