#include "figure/code/program_mode.h"
#include "puzzles/knight/figure/modes.h"

namespace tt::figure {
namespace {

/// A program that looks for a tour of the board.
class BoardRun final : public ProgramMode<TourMode> {
 public:
  BoardRun(const Recipe& recipe, const std::shared_ptr<BoardModel>& board, Ask ask, ProgramRun program, knight::Run run)
      : ProgramMode(std::move(program), recipe, Asked{board, std::move(ask)}), board_(*board), run_(std::move(run)) {}

  bool searches() const override { return true; }
  int first_number() const override { return run_.check.first_number; }
  Texts remarks() const override { return run_.check.notes.remarks; }

  Trail trail(const Moment& moment) const override {
    const int step = static_cast<int>(moment.step.at_most(program().length()));
    Trail now = walk_at(step);
    const Trail before = walk_at(step - 1);
    now.backed_up = before.shown == now.shown + 1 && now.shown > 0;
    now.came_from = now.backed_up || now.shown == before.shown + 1 ? before.head : kNoStop;
    now.closes = run_.check.closed && step == program().length() && now.shown == model().size();
    return now;
  }

  Words words(const Moment& moment) const override {
    const Trail now = trail(moment);
    return program().words(*this, moment.step, run_.check, now.came_from != kNoStop ? narrate_route(now) : "",
                           options().get<knight::BoardSource>().size
                               ? tr("Write a program that prints or returns a tour of this board, and press Run.")
                               : tr("Write a program that prints or returns a tour of any board, and press Run."));
  }

 private:
  /// As far as it is legal.
  Trail walk_at(int step) const {
    Stops stops;
    Stop wrong = kNoStop;
    std::vector<bool> seen(run_.trail.nodes.empty() ? 0 : model().size());
    for (const knight::Square square : run_.trail.path_at(step)) {
      const Stop stop = board_.stop(square);
      if (stop == kNoStop || seen[stop] || (!stops.empty() && !model().joined(stops.back(), stop))) {
        wrong = stops.empty() ? kNoStop : stop;
        break;
      }
      seen[stop] = true;
      stops.push_back(stop);
    }
    const std::int64_t last = std::max<std::int64_t>(std::ssize(stops) - 1, 0);
    Trail trail = Trail::along(std::make_shared<ListedRoute>(std::move(stops)), last);
    trail.wrong = wrong;
    return trail;
  }

  const BoardModel& board_;
  knight::Run run_;
};

}  // namespace

Made<TourMode> code_board(Recipe& recipe, std::shared_ptr<BoardModel>& model) {
  TT_TRY(Asked asked, read_asked(recipe, model, ""));
  TT_TRY(auto program, ProgramRun::load(recipe));
  if (!program) return nullptr;
  knight::Run run;
  if (ProgramRun::may_run(recipe)) {
    TT_TRY(auto judged, program->run<knight::RunProgram>(recipe));
    if (!judged) return nullptr;
    run = std::move(*judged);
    program->take_run(std::move(run.trace), run.fault);
    model = board_checked(recipe, run.check);
  }
  return std::make_unique<BoardRun>(recipe, model, std::move(asked.ask), std::move(*program), std::move(run));
}

}  // namespace tt::figure
