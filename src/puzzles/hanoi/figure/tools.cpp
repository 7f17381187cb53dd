#include "puzzles/hanoi/figure/tools.h"

#include <ctime>

#include "base/random.h"
#include "figure/buttons.h"

namespace tt::figure {
namespace {

class TowerTools final : public Tools {
 public:
  explicit TowerTools(const TowerMode& tower) : tower_(tower) {}

  void add_controls(const Moment& moment, Controls& controls) const override {
    const int discs = controls.latest->get<hanoi::Question>().discs.value_or(tower_.puzzle().discs());
    const bool plays = tower_.is(ModeName::Play);
    if (!tower_.is(ModeName::Check) && !moment.editing()) {
      const int more = add_stepper(controls, trn("{n} disc", "{n} discs", discs), Phrase("Fewer discs"),
                                   Phrase("More discs"), discs > 1, discs < hanoi::kMostDiscs);
      if (more != 0) controls.commands = {tower_.set(&hanoi::Question::discs, discs + more)};
      if ((!tower_.row().replays || (plays && tower_.reveals())) &&
          controls.button("set-up", tr("Set up"), {.rare = true})) {
        controls.commands = {UseTool{kStartTool}, Seek{plays ? moment.step : 0}};
      }
    }
    if (controls.at(Place::Share).button("moves", tr("Moves as text")))
      controls.commands = tower_.export_moves(moment.step);
  }

  Commands press(const Moment& moment, const Spot& spot) const override {
    const hanoi::Puzzle& puzzle = tower_.puzzle();
    hanoi::Position position = tower_.position_shown(moment);
    const auto index = static_cast<int>(spot.number());
    const int disc = held_disc(moment);
    if (spot.kind == TowerMode::kVertex)
      return tower_.set_position(moment.tool, hanoi::position_of(index, puzzle.discs()));
    if (spot.kind != TowerMode::kPeg && spot.kind != TowerMode::kDisc) return {};
    if (disc == 0) return spot.kind == TowerMode::kDisc ? Commands{Hold{spot}} : pick_up(puzzle, position, index);
    const hanoi::Peg peg = spot.kind == TowerMode::kDisc ? position[index - 1] : index;
    if (position[disc - 1] == peg) return {};
    position[disc - 1] = peg;
    return tower_.set_position(moment.tool, position);
  }

  void add_tool_controls(const Moment& moment, Controls& controls) const override {
    if (controls.button("start", trc("position", "Start"), {.on = moment.tool == kStartTool})) {
      controls.commands = {UseTool{kStartTool}};
    }
    if (controls.button("goal", tr("Goal"), {.on = moment.tool == kGoalTool})) controls.commands = {UseTool{kGoalTool}};
    if (!controls.button("random", tr("Random"))) return;
    static Random random(static_cast<std::uint64_t>(std::time(nullptr)));
    hanoi::Position position = tower_.puzzle().start;
    for (hanoi::Peg& peg : position) peg = random.below(tower_.puzzle().pegs);
    controls.commands = tower_.set_position(moment.tool, position);
  }

  void explain(const Moment& moment, Words& words) const override {
    words = {{moment.tool == kStartTool ? tr("Setting up the start.") : tr("Setting up the goal.")},
             {moment.held ? tr("Disc {disc} is in your hand. Choose a peg for it.", held_disc(moment))
                          : tr("Drag any disc to any peg, or tap one and then the other.")}};
  }

 private:
  const TowerMode& tower_;
};

}  // namespace

std::unique_ptr<Tools> tower_tools(const TowerMode& tower) { return std::make_unique<TowerTools>(tower); }

}  // namespace tt::figure
