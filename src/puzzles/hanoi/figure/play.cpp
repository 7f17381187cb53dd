#include "figure/game.h"
#include "puzzles/hanoi/figure/modes.h"
#include "puzzles/hanoi/figure/sentences.h"
#include "puzzles/hanoi/rules/moves_setting.h"

namespace tt::figure {
namespace {

class TowerPlay final : public TowerMode {
 public:
  using TowerMode::TowerMode;

  bool work(const Moment& moment, const Count& goal, Budget& budget) override {
    // The length of the best solution is wanted only to say how good the reader's is.
    if (solved(length()) && !std::exchange(compared_, true)) best() = RouteFinder(solution(), &outbox());
    if (reveals() && (!way_on_ || way_on_step_ != moment.step)) {
      way_on_.emplace(hanoi::Solution(puzzle(), made_until(moment.step)), &outbox());
      way_on_step_ = moment.step;
    }
    if (way_on_) way_on_->poll();
    return TowerMode::work(moment, goal, budget);
  }

  Findings findings() const override { return {.solved = solved(length())}; }

  void add_controls(const Moment& moment, Controls& controls) override {
    const auto position = [&](bool /*for_proof*/) {
      return options_of(Activity{.moves = text_of(made_until(moment.step))});
    };
    const Game game{.begun = made().size() > 0, .can_finish = !solved(moment.step), .position = position};
    add_game_controls(*this, moment, game, controls);
  }

  Words words(const Moment& moment) const override { return {standing(moment.step), {narration(moment)}}; }

  std::optional<hanoi::Move> hinted_move(const Moment& moment) const override {
    const hanoi::Solution* way = way_on(moment.step);
    return moment.hinting && way != nullptr && !solved(moment.step) ? std::optional(way->move(moment.step + 1))
                                                                    : std::nullopt;
  }

  Commands press(const Moment& moment, const Spot& spot) const override {
    hanoi::Position now = position_at(moment.step);
    const auto index = static_cast<int>(spot.number());
    if (spot.kind == kPeg) {
      const auto peg = static_cast<hanoi::Peg>(index);
      if (held_disc(moment) == 0) return pick_up(puzzle(), now, peg);
      const hanoi::Peg from = now[held_disc(moment) - 1];
      return from == peg ? Commands() : play_move(moment.step, {0, from, peg});
    }
    if (spot.kind != kVertex) return {};
    const hanoi::Position wanted = hanoi::position_of(index, puzzle().discs());
    const int disc = hanoi::largest_difference(now, wanted);
    if (disc == 0) return {};
    const hanoi::Move move{static_cast<std::uint8_t>(disc), now[disc - 1], wanted[disc - 1]};
    const bool legal = hanoi::is_legal(puzzle().rule, now, move);
    now[disc - 1] = move.to;
    return legal && now == wanted ? play_move(moment.step, move) : TowerMode::press(moment, spot);
  }

 private:
  bool solved(const Count& step) const { return position_at(step) == puzzle().goal; }
  std::string text_of(const hanoi::MoveList& moves) const { return hanoi::moves_setting(puzzle(), moves.moves()); }

  hanoi::MoveList made_until(const Count& step) const {
    hanoi::MoveList moves(puzzle().start);
    while (step > moves.size()) moves.add(made().moves()[moves.size()]);
    return moves;
  }

  /// The moves up to this step, and the best way on. Null if the reader may not know, or it is not the step in view.
  const hanoi::Solution* way_on(const Count& step) const {
    return reveals() && way_on_ && way_on_step_ == step ? &way_on_->solution() : nullptr;
  }

  Commands play_move(const Count& step, hanoi::Move move) const {
    hanoi::MoveList moves = made_until(step);
    if (!hanoi::is_legal(puzzle().rule, moves.last_position(), move)) {
      return decline(hanoi::why_illegal(puzzle(), moves.last_position(), move));
    }
    moves.add(move);
    return {make_move(*this, text_of(moves)), Seek{moves.size()}};
  }

  Message standing(const Count& step) const {
    if (solved(step)) {
      const std::string done = trn("Solved in {n} move", "Solved in {n} moves", step);
      if (step > solution().length()) return {tr("{solved}. It can be done in {fewest}.", done, solution().length())};
      return {with_ranking(done, solution().optimal()), Tone::Good};
    }
    const std::string so_far =
        step == 0 ? tr("Drag a disc, or tap two pegs.") : trn("{n} move made.", "{n} moves made.", step);
    const hanoi::Solution* way = way_on(step);
    if (way == nullptr || look().verdict != VerdictShown::Always) return {so_far};
    const Count left = way->length() - step;
    return {cat(so_far, ' ',
                way->wants_search() ? trn("At most {n} move to go; there may be a shorter way.",
                                          "At most {n} moves to go; there may be a shorter way.", left)
                : way->optimal() == hanoi::Optimality::Proved
                    ? trn("{n} move to go, at best.", "{n} moves to go, at best.", left)
                    : trn("{n} move to go, by the best way known.", "{n} moves to go, by the best way known.", left))};
  }

  std::string narration(const Moment& moment) const {
    if (moment.held) return tr("Disc {disc} is in your hand. Choose a peg for it.", held_disc(moment));
    const auto hint = hinted_move(moment);
    if (!hint) return narrate_move(moment.step);
    const int largest = hanoi::largest_difference(position_at(moment.step), puzzle().goal);
    const std::string way = journey(puzzle(), hint->from, hint->to);
    const std::string move =
        hint->disc == largest ? tr("Move it {journey}", way) : tr("Move disc {disc} {journey}", hint->disc, way);
    return cat(tr("Disc {disc} is the largest out of place.", largest), ' ',
               with_purpose(move, purpose_of(*way_on(moment.step), moment.step + 1)));
  }

  std::optional<RouteFinder> way_on_;
  Count way_on_step_;
  bool compared_ = false;
};

}  // namespace

std::unique_ptr<TowerMode> play_tower(const Recipe& recipe, const hanoi::Puzzle& puzzle, hanoi::MoveList made) {
  return std::make_unique<TowerPlay>(recipe, RouteFinder(hanoi::Solution(puzzle), nullptr), std::move(made));
}

}  // namespace tt::figure
