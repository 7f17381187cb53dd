#include "puzzles/hanoi/figure/puzzle.h"

#include "figure/update.h"
#include "puzzles/hanoi/figure/modes.h"
#include "puzzles/hanoi/figure/tools.h"
#include "puzzles/hanoi/figure/views/views.h"
#include "puzzles/hanoi/rules/moves_setting.h"

namespace tt::figure {
namespace {

constexpr Phrase kRecursion = Phrase("How recursion works");
constexpr Phrase kGrowth = Phrase("How fast it grows");
constexpr Phrase kVariants = Phrase("Other rules");

// Pages name these by their index, so a new one goes at the end.
// clang-format off
constexpr Preset kPresets[] = {
  {.title = Phrase("Four discs"), .query = "discs=4&view=pegs",
   .group = kRecursion, .line = Phrase("The whole solution, move by move.")},
  {.title = Phrase("Three parts"), .query = "discs=6&depth=1&view=pegs+code&speed=0.5&autoplay",
   .group = kRecursion, .line = Phrase("Clear the way, move the largest, and put the rest on top.")},
  {.title = Phrase("Call by call"), .query = "detail=calls&view=pegs+code+stack&speed=1&autoplay",
   .group = kRecursion, .line = Phrase("Each call has its own arguments, and waits for the next.")},
  {.title = Phrase("The call tree"), .query = "detail=calls&view=pegs+tree&autoplay",
   .group = kRecursion, .line = Phrase("All the calls in one picture.")},
  {.title = Phrase("Your turn"), .query = "mode=play&discs=4&view=pegs"},
  {.title = Phrase("All positions"), .query = "discs=4&view=pegs+graph&autoplay",
   .group = kGrowth, .line = Phrase("The 81 positions of four discs make a triangle of triangles.")},
  {.title = Phrase("64 discs"), .query = "discs=64&view=pegs+stack+growth&step=12345678901234567890",
   .group = kGrowth, .line = Phrase("Each disc doubles the work. Go to any of the moves.")},
  {.title = Phrase("A muddle"), .query = "from=bbbcbba&to=aacaaab&view=pegs+graph&speed=4&autoplay",
   .group = kVariants, .line = Phrase("The shortest way between any two positions.")},
  {.title = Phrase("Four pegs"), .query = "pegs=4&discs=8&view=pegs+code+stack&autoplay",
   .group = kVariants, .line = Phrase("One more peg cuts 255 moves to 33.")},
  {.title = Phrase("Cyclic"), .query = "rule=cyclic&discs=4&view=pegs+code+stack&autoplay",
   .group = kVariants, .line = Phrase("Discs may go round in one direction only.")},
  {.title = Phrase("Adjacent"), .query = "rule=adjacent&discs=4&to=c&view=pegs+graph&speed=4&autoplay",
   .group = kVariants, .line = Phrase("Discs move only to the next peg, and so visit every position.")},
  {.title = Phrase("Check my output"), .query = "mode=check&view=pegs+moves"},
  {.title = Phrase("Run my program"), .query = "mode=code&view=pegs+stack"},
  {.title = Phrase("Watch it think"), .query = "view=pegs+code+stack+moves&autoplay&speed=1",
   .group = kRecursion, .line = Phrase("The program runs beside the discs.")},
};
// clang-format on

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
  const hanoi::Question& was = before.get<hanoi::Question>();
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
      .solving_views = "graph growth",
      .new_maker = []() -> std::unique_ptr<ModeMaker> { return std::make_unique<TowerMaker>(); },
      .refit = refit,
      .leave_open = leave_open,
  };
  return kPuzzle;
}

}  // namespace tt::figure
