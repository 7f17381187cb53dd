#include "puzzles/hanoi/figure/puzzle.h"

#include "figure/update.h"
#include "puzzles/hanoi/figure/modes.h"
#include "puzzles/hanoi/figure/tools.h"
#include "puzzles/hanoi/figure/views/views.h"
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

/// Moves in another form than ours are read by the solver.
Result<std::optional<hanoi::MoveList>> moves_made(Recipe& recipe, const hanoi::Puzzle& puzzle) {
  if (auto made = hanoi::parse_moves_setting(puzzle, recipe.options.get<Activity>().moves.view())) return *made;
  TT_TRY(const auto plain,
         recipe.ask<hanoi::PlainMoves>(Phrase("Reading the moves…"), [&] { return recipe.question(); }));
  if (!plain) return std::nullopt;
  return *hanoi::parse_moves_setting(puzzle, *plain);
}

Made<TowerMode> make_tower_mode(Recipe& recipe) {
  const ModeName mode = mode_in(recipe.options);
  if (mode == ModeName::Check) return check_tower(recipe);
  if (mode == ModeName::Code) return code_tower(recipe);
  TT_TRY(hanoi::Puzzle puzzle, hanoi::puzzle_of(recipe.options.get<hanoi::Question>()));
  TT_TRY(auto made, moves_made(recipe, puzzle));
  if (!made) return nullptr;
  if (mode == ModeName::Play) return play_tower(recipe, puzzle, std::move(*made));
  if (mode == ModeName::Model) return still_tower(recipe, puzzle, std::move(*made));
  return watch_tower(recipe, std::move(puzzle), std::move(*made));
}

class TowerMaker final : public ModeMaker {
 public:
  Made<Mode> make(Recipe& recipe) override {
    TT_TRY(std::unique_ptr<TowerMode> tower, make_tower_mode(recipe));
    if (tower) tower->attach(scene::tower_views(*tower), tower_tools(*tower));
    return tower;
  }
};

void refit(const Options& before, Options& after) {
  drop_misfits(hanoi::settings_schema(), before, after,
               [](const Options& options) { return hanoi::puzzle_of(options.get<hanoi::Question>()).has_value(); });
  const hanoi::Question was = before.get<hanoi::Question>();
  const hanoi::Question now = after.get<hanoi::Question>();
  if (now.discs != was.discs || now.pegs != was.pegs || now.names != was.names) after.edit<Look>().marks.clear();
  if (now.discs != was.discs || after.get<hanoi::Way>().detail != before.get<hanoi::Way>().detail) {
    after.edit<Playback>().range = {};
  }
  // Moves may be written with the names.
  if (now.names != was.names && mode_in(after) != ModeName::Check) after.edit<Activity>().moves = {};
}

void leave_open(Options& options) {
  auto& question = options.edit<hanoi::Question>();
  if (mode_in(options) == ModeName::Code) {
    question = {};
    return;
  }
  question = {.pegs = question.names.empty() ? std::nullopt : question.pegs,
              .rule = question.rule,
              .names = question.names,
              .seed = question.seed};
}

}  // namespace

const Puzzle& hanoi_puzzle() {
  static const Puzzle kPuzzle{
      .schema = hanoi::settings_schema(),
      .title = Phrase("Tower of Hanoi"),
      .presets = kPresets,
      .paste_example = "Move disk 1 from rod A to rod C\nMove disk 2 from rod A to rod B\n…",
      .panels = "moves growth",
      .new_maker = []() -> std::unique_ptr<ModeMaker> { return std::make_unique<TowerMaker>(); },
      .refit = refit,
      .leave_open = leave_open,
  };
  return kPuzzle;
}

}  // namespace tt::figure
