// Model: the tower alone, unsolved.
#include "puzzles/hanoi/figure/modes.h"
#include "puzzles/hanoi/figure/sentences.h"

namespace tt::figure {
namespace {

class TowerStill final : public TowerMode {
 public:
  using TowerMode::TowerMode;

  Count length() const override { return 0; }
  bool reveals() const override { return false; }
  Count moves_done(const Count& /*step*/) const override { return made().size(); }
  Words words(const Moment& /*moment*/) const override { return {.narration = {task_sentence(puzzle())}}; }
};

}  // namespace

std::unique_ptr<TowerMode> still_tower(const Recipe& recipe, const hanoi::Puzzle& puzzle, hanoi::MoveList made) {
  return std::make_unique<TowerStill>(recipe, RouteFinder(hanoi::Solution(puzzle), nullptr), std::move(made));
}

}  // namespace tt::figure
