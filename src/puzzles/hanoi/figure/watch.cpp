#include "figure/buttons.h"
#include "puzzles/hanoi/figure/formula_calls.h"
#include "puzzles/hanoi/figure/modes.h"
#include "puzzles/hanoi/figure/sentences.h"

namespace tt::figure {
namespace {

/// The timeline is the moves already made, and then the trace of the recursion.
class TowerWatch final : public TowerMode {
 public:
  TowerWatch(const Recipe& recipe, RouteFinder best, hanoi::MoveList made)
      : TowerMode(recipe, std::move(best), std::move(made)), calls_(std::in_place, solution(), options(), listing()) {}

  bool work(const Moment& moment, const Count& goal, Budget& budget) override {
    const bool was_settled = progress().settled;
    TowerMode::work(moment, goal, budget);
    if (!was_settled) calls_.emplace(solution(), options(), listing());
    return false;
  }

  Count length() const override { return progress().settled ? trace().length() + offset() : made().size(); }
  bool reveals() const override { return true; }
  bool follows_solution() const override { return true; }
  const CallTrace* calls() const override { return calls_->recursive() ? &*calls_ : nullptr; }

  CodeView code(const Count& step) const override {
    return {.lines = calls_->listing(step),
            .language = calls_->language(),
            .why_no_calls = calls_->recursive() ? tr("The recursion takes over after the moves already made.")
                                                : tr("No recursion is known to be best between these positions.")};
  }

  Count moves_done(const Count& step) const override {
    return step <= offset() ? step : trace().at(step - offset()).moves_done + offset();
  }

  Count step_of_move(const Count& moves) const override {
    return moves <= offset() ? moves : trace().step_of_move(moves - offset()) + offset();
  }

  std::optional<std::pair<int, int>> discs_in_call(const Count& step) const override {
    const auto stack = by_calls() ? calls_->at(step) : std::nullopt;
    if (!stack) return std::nullopt;
    const hanoi::Call& call = trace().call_of(stack->stack.back());
    return std::pair<int, int>(call.smallest, call.largest());
  }

  Words words(const Moment& moment) const override {
    const Tone tone = position_at(moment.step) == puzzle().goal ? Tone::Good : Tone::Plain;
    return {{progress().settled && tells(moment.step) ? verdict() : "", tone}, {narration(moment.step)}};
  }

  Findings findings() const override {
    Findings findings = progress().settled ? Findings{"found", verdict()} : Findings();
    findings.for_author = listing().warnings();
    return findings;
  }

  void add_controls(const Moment& moment, Controls& controls) override {
    if (add_stepping(*this, moment, controls) &&
        controls.button("calls", tr("Every call"), {.on = by_calls(), .rare = true})) {
      controls.commands = change_detail(moment.step, 0);
    }
  }

  Commands press(const Moment& moment, const Spot& spot) const override {
    return spot.kind == Spot::kInto && !by_calls() ? change_detail(moment.step, 1) : TowerMode::press(moment, spot);
  }

 private:
  const hanoi::Trace& trace() const { return calls_->trace(); }
  int offset() const { return calls_->offset(); }
  bool by_calls() const { return trace().detail() == hanoi::Detail::Calls; }

  std::string verdict() const {
    const int given = made().size();
    const Count moves = solution().length() - given;
    return with_ranking(given > 0
                            ? trn("{n} move after the {made} made", "{n} moves after the {made} made", moves, given)
                            : trn("{n} move", "{n} moves", moves),
                        solution().optimal());
  }

  std::string narration(const Count& step) const {
    const auto stack = calls_->at(step);
    if (stack && stack->event != hanoi::CallStack::Event::Start)
      return call_sentence(puzzle(), trace(), *stack, listing().count_name());
    if (step <= made().size()) return narrate_move(step);
    return with_purpose(move_clause(puzzle(), move(step), move(step).disc), purpose_of(solution(), step));
  }

  /// Switches between moves and calls at the same position, and then goes some steps further.
  Commands change_detail(const Count& step, int further) const {
    const hanoi::Detail detail = by_calls() ? hanoi::Detail::Moves : hanoi::Detail::Calls;
    const hanoi::Trace other(solution().plan(), detail, options().get<hanoi::Way>().depth);
    const Count done = moves_done(step);
    const Count same = done <= offset() ? done : other.step_of_move(done - offset()) + offset();
    return {set(&hanoi::Way::detail, detail), Seek{same + further}, Playing::Pause};
  }

  std::optional<FormulaCalls> calls_;
};

}  // namespace

std::unique_ptr<TowerMode> watch_tower(const Recipe& recipe, hanoi::Puzzle puzzle, hanoi::MoveList made) {
  RouteFinder best({std::move(puzzle), made, recursion_of(recipe.options)}, &recipe.outbox);
  return std::make_unique<TowerWatch>(recipe, std::move(best), std::move(made));
}

}  // namespace tt::figure
