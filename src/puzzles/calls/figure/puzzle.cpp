#include "puzzles/calls/figure/puzzle.h"

#include "puzzles/calls/figure/views.h"

namespace tt::figure {
namespace {

constexpr Phrase kValues = Phrase("Working out a value");
constexpr Phrase kSearches = Phrase("Trying every way");

// Pages name these by their index, so a new one goes at the end.
// clang-format off
constexpr Preset kPresets[] = {
  {.title = Phrase("Fibonacci"), .query = "example=fibonacci&language=javascript&view=tree&front=tree",
   .group = kValues, .line = Phrase("The same calls are made again and again."), .emblem = "1, 1, 2, 3, 5"},
  {.title = Phrase("Factorial"), .query = "example=factorial&language=javascript&view=tree+stack&front=tree",
   .group = kValues, .line = Phrase("Each call waits for one smaller call."), .emblem = "5 × 4!"},
  {.title = Phrase("Merge sort"), .query = "example=merge-sort&language=javascript&view=tree+growth&front=tree",
   .group = kValues, .line = Phrase("Sort each half, and merge the two."), .emblem = "[3, 1] [4, 2]"},
  {.title = Phrase("Permutations"), .query = "example=permutations&language=javascript&view=tree&front=tree",
   .group = kSearches, .line = Phrase("Choose a letter, and arrange the rest."), .emblem = "abc, acb, …"},
  {.title = Phrase("Queens"), .query = "example=queens&language=javascript&view=stack+map&front=stack",
   .group = kSearches, .line = Phrase("Place one in each row, and back up at a dead end."), .emblem = "b1, d2, f3"},
};
// clang-format on

class NoTools final : public Tools {
 public:
  void add_controls(const Moment& /*moment*/, Controls& /*controls*/) const override {}
  Commands press(const Moment& /*moment*/, const Spot& /*spot*/) const override { return {}; }
  void explain(const Moment& /*moment*/, Words& /*words*/) const override {}
};

class CallsMaker final : public ModeMaker {
 public:
  Made<Mode> make(Recipe& recipe) override {
    TT_TRY(auto program, ProgramRun::load(recipe));
    if (!program) return nullptr;
    calls::Run run;
    if (ProgramRun::may_run(recipe)) {
      TT_TRY(auto judged, program->run<calls::RunProgram>(recipe));
      if (!judged) return nullptr;
      run = std::move(*judged);
      program->take_run(std::move(run.trace), run.fault, {}, std::move(run.repeats));
    }
    auto mode = std::make_unique<CallsRun>(recipe, std::move(*program), std::move(run.growth), run.depth);
    mode->attach(scene::calls_views(*mode), std::make_unique<NoTools>());
    return mode;
  }
};

}  // namespace

const Puzzle& calls_puzzle() {
  static const Puzzle kPuzzle{
      .schema = calls::settings_schema(),
      .title = Phrase("Call tree"),
      .presets = kPresets,
      .runs_examples = true,
      .panels = "growth",
      .new_maker = []() -> std::unique_ptr<ModeMaker> { return std::make_unique<CallsMaker>(); },
      .refit = [](const Options& /*before*/, Options& /*after*/) {},
      .leave_open = [](Options& /*options*/) {},
  };
  return kPuzzle;
}

}  // namespace tt::figure
