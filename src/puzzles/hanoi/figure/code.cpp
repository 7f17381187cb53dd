#include "figure/code/program_mode.h"
#include "puzzles/hanoi/figure/modes.h"

namespace tt::figure {
namespace {

class TowerRun final : public ProgramMode<TowerMode> {
 public:
  TowerRun(const Recipe& recipe, ProgramRun program, hanoi::Run run)
      : ProgramMode(std::move(program), recipe, RouteFinder(hanoi::Solution(run.check.puzzle), nullptr),
                    run.check.moves),
        run_(std::move(run)) {}

  Texts remarks() const override { return run_.check.notes.remarks; }
  Count moves_done(const Count& step) const override {
    return run_.moves_at(static_cast<int>(step.at_most(INT32_MAX)));
  }
  Count step_of_move(const Count& moves) const override {
    return moves == 0 ? 0 : run_.move_steps[moves.at_most() - 1];
  }

  int disc_number(int disc) const override {
    return disc <= std::ssize(run_.check.disc_numbers) ? run_.check.disc_numbers[disc - 1] : disc;
  }

  std::optional<hanoi::Move> refused_move(const Count& step) const override {
    return run_.refused_step >= 0 && step >= run_.refused_step ? run_.check.refused : std::nullopt;
  }

  Words words(const Moment& moment) const override {
    const std::optional<int> discs = options().get<hanoi::Question>().discs;
    return program().words(
        *this, moment.step, run_.check, move_at(moment.step) ? narrate_move(moment.step) : "",
        discs ? trn("Write a program that prints or returns the moves for {n} disc, and press Run.",
                    "Write a program that prints or returns the moves for {n} discs, and press Run.", *discs)
              : tr("Write a program that prints or returns the moves for a tower of any size, and press Run."));
  }

 private:
  hanoi::Run run_;
};

}  // namespace

Made<TowerMode> code_tower(Recipe& recipe) {
  hanoi::Run run;
  TT_TRY(run.check.puzzle, hanoi::puzzle_of(recipe.options.get<hanoi::Question>()));
  run.check.moves = hanoi::MoveList(run.check.puzzle.start);
  TT_TRY(auto program, ProgramRun::load(recipe));
  if (!program) return nullptr;
  if (ProgramRun::may_run(recipe)) {
    TT_TRY(auto judged, program->run<hanoi::RunProgram>(recipe));
    if (!judged) return nullptr;
    run = std::move(*judged);
    program->take_run(std::move(run.trace), run.fault, run.check.puzzle.names);
  }
  return std::make_unique<TowerRun>(recipe, std::move(*program), std::move(run));
}

}  // namespace tt::figure
