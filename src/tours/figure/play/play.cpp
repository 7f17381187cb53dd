// Play: the reader makes the moves.
#include <algorithm>

#include "figure/game.h"
#include "hamilton/constraints.h"
#include "tours/figure/modes.h"
#include "tours/figure/play/forced_step.h"
#include "tours/figure/play/outlook.h"
#include "tours/figure/verdicts.h"

namespace tt::figure {
namespace {

constexpr ByGoal kWon{Phrase("You found a tour!"), Phrase("You found a closed tour!"),
                      Phrase("You found a Hamiltonian path!"), Phrase("You found a Hamiltonian cycle!")};

/// The timeline is the stops played, and in a closed tour the move back to the first. Step 0 is the first stop.
class TourPlay final : public TourMode {
 public:
  TourPlay(const Recipe& recipe, Asked played, bool went_home)
      : TourMode(recipe, std::move(played)),
        outlook_(std::make_shared<Outlook>(ask(), model().last_outlook.lock().get())),
        went_home_(went_home) {
    model().last_outlook = outlook_;
  }

  bool work(const Moment& moment, const Count& goal, Budget& budget) override {
    const bool more =
        look().assist == Assist::Hints && outlook_->work(stops_at(moment.step), model(), outbox(), budget);
    return TourMode::work(moment, goal, budget) || more;
  }

  Count length() const override { return ask().prefix.empty() ? 0 : ask().prefix.size() - (went_home_ ? 0 : 1); }
  Findings findings() const override { return {.solved = solved(length())}; }

  Words words(const Moment& moment) const override {
    return with_reading({.headline = standing(moment), .narration = {narration(moment)}, .key = trail(moment).key()});
  }

  Commands take_back(const Moment& moment) const override {
    return moment.step == 0 && chose_start() ? Commands{set(&Activity::moves, {})} : TourMode::take_back(moment);
  }

  Trail trail(const Moment& moment) const override {
    Trail now = Trail::along(given(), std::min(moment.step, length()).at_most());
    const Outcome* ahead = outlook(moment);
    if (ahead != nullptr && ahead->verdict == Verdict::Impossible && ahead->obstacle.group && !ahead->needs_proof()) {
      now.obstacle = &ahead->obstacle;
    }
    if (now.closes) return now;
    const bool hinted = moment.hinting && can_finish(moment);
    // Counts would be taken for clues.
    add_options(now, style().counts || (hinted && ask().constraints.empty()),
                hinted ? ahead->route->at(now.shown % model().size()) : kNoStop);
    std::erase_if(now.options,
                  [&](const Option& option) { return !option.chosen && !breach_by(now, option.stop).empty(); });
    if (can_go_home(now) && !hinted) now.options.push_back({now.route->at(0)});
    now.dead_end = now.head != kNoStop && now.options.empty() && !solved(moment.step);
    if (look().assist == Assist::None) now.options.clear();
    return now;
  }

  void add_controls(const Moment& moment, Controls& controls) override {
    const Game game{.begun = ask().prefix.size() > 1 || chose_start(),
                    .can_finish = can_finish(moment),
                    .way_back = way_back(moment),
                    .needs_proof = needs_proof(moment),
                    .position = [&](bool for_proof) { return position_at(moment.step, for_proof); }};
    add_way_out(moment, controls);
    add_game_controls(*this, moment, game, controls);
    if (look().chrome() == Chrome::Full && look().assist != Assist::None) {
      controls.field(kind().schema.row<&tours::Style::counts>(), options());
    }
  }

  Commands press(const Moment& moment, const Spot& spot) const override {
    if (spot.kind != kStopSpot || spot.number() >= model().size()) return {};
    const Stop stop = spot.number();
    const Trail now = trail(moment);
    // A finger that is dragged along the path passes over much that it does not mean.
    const auto decline = [&](std::string why) { return moment.stroke ? Commands() : figure::decline(std::move(why)); };
    if (stop == now.head) return moment.held ? Commands() : Commands{Hold{spot}};
    if (solved(moment.step)) return {};
    const bool goes_home = can_go_home(now) && stop == now.route->at(0);
    if (now.visited(stop) && !goes_home) {
      return decline(
          model().is_board()
              ? tr("That square, {name}, has been visited, and each is visited only once.", model().name(stop))
              : tr("That vertex, {name}, has been visited, and each is visited only once.", model().name(stop)));
    }
    if (now.head != kNoStop && !model().joined(now.head, stop)) return decline(model().why_no_step(now.head, stop));
    if (std::string why = goes_home ? "" : breach_by(now, stop); !why.empty()) return decline(std::move(why));
    Texts names = names_until(now.shown);
    names.push_back(model().setting_name(stop));
    Set move = make_move(*this, list_text(names));
    // Moves that went back to the first had said so by themselves.
    move.parts.overlay(set(&hamilton::NamedQuestion::closed, ask().closed).parts);
    return {std::move(move), Seek{names.size() - 1}};
  }

 private:
  /// A game that cannot be won whatever the moves offers an easier question.
  void add_way_out(const Moment& moment, Controls& controls) const {
    const bool is_hopeless = outlook(moment) != nullptr && outlook(moment)->verdict == Verdict::Impossible &&
                             outlook_->lost_at().value_or(2) < 2 && way_back(moment).empty();
    if (!is_hopeless || look().chrome() != Chrome::Full) return;
    auto question = options().get<hamilton::NamedQuestion>();
    if (question.closed) {
      const std::string label = model().is_board() ? tr("Try an open tour") : tr("Try a path");
      if (controls.button("open", label, {.primary = true}))
        controls.commands = {set(&hamilton::NamedQuestion::closed, false)};
    } else if (!question.start.empty() || !question.end.empty()) {
      question.start.clear();
      question.end.clear();
      if (controls.button("anywhere", tr("Start anywhere"), {.primary = true}))
        controls.commands = {Set{options_of(question)}};
    }
  }

  /// The constraint that a step would break, as a sentence, or nothing.
  std::string breach_by(const Trail& now, Stop next) const {
    if (ask().constraints.empty()) return {};
    hamilton::Question question = ask().question();
    question.prefix.resize(now.shown);
    question.prefix.push_back(static_cast<graph::Vertex>(next));
    const auto breach = first_breach(question, question.prefix, static_cast<int>(model().size()), model().directed(),
                                     [&](graph::Vertex vertex) { return model().name(vertex); });
    return breach ? breach->text : "";
  }

  bool solved(const Count& step) const {
    if (ask().prefix.empty() || static_cast<std::int64_t>(stops_at(step)) < model().size()) return false;
    if (ask().end != kNoStop && ask().prefix.back() != ask().end) return false;
    return !ask().closed || (went_home_ && step == length());
  }

  std::size_t stops_at(const Count& step) const {
    return ask().prefix.empty() ? 0 : static_cast<std::size_t>(step.at_most(std::ssize(ask().prefix) - 1)) + 1;
  }
  bool chose_start() const {
    return !ask().prefix.empty() && options().get<hamilton::NamedQuestion>().start.empty() &&
           std::ranges::count(ask().constraints.clues, 0, &hamilton::Clue::place) == 0;
  }

  bool can_go_home(const Trail& now) const {
    if (!ask().closed || now.closes || now.shown == 0 || now.shown < model().size()) return false;
    return (now.shown > 2 || model().directed()) && model().joined(now.head, now.route->at(0));
  }

  const Outcome* outlook(const Moment& moment) const {
    return look().assist == Assist::Hints ? outlook_->after(stops_at(moment.step)) : nullptr;
  }

  bool can_finish(const Moment& moment) const {
    return !solved(moment.step) && outlook(moment) != nullptr && outlook(moment)->verdict == Verdict::Found;
  }

  bool needs_proof(const Moment& moment) const { return outlook(moment) != nullptr && outlook(moment)->needs_proof(); }

  Commands way_back(const Moment& moment) const {
    if (outlook(moment) == nullptr || outlook(moment)->verdict != Verdict::Impossible) return {};
    const std::size_t lost = outlook_->lost_at().value_or(0);
    if (lost >= 2)
      return {Seek{lost - 2},
              Message{tr("Hint: the game was lost after this position, so it is back here. Choose another move.")}};
    if (lost == 0 || !chose_start()) return {};
    return {set(&Activity::moves, {}),
            Message{tr("Hint: {start} is a bad place to start. Choose another.", model().name(ask().prefix[0]))}};
  }

  Texts names_until(std::size_t stops) const {
    Texts names;
    for (std::size_t i = 0; i < stops; ++i) names.push_back(model().setting_name(ask().prefix[i]));
    return names;
  }

  Options position_at(const Count& step, bool for_proof) const {
    Texts names = names_until(stops_at(step));
    if (went_home_ && step == length()) names.push_back(names[0]);
    const auto method = for_proof ? hamilton::Method::Auto : options().get<hamilton::Way>().method;
    return options_of(Activity{.moves = list_text(names)}, hamilton::Way{method}, tours::Pin{});
  }

  Message standing(const Moment& moment) const {
    if (solved(moment.step)) return {for_goal(model(), ask(), kWon).text(), Tone::Good};
    const Outcome* ahead = outlook(moment);
    const std::int64_t all = model().size();
    const std::size_t done = stops_at(moment.step);
    const std::string progress = model().is_board() ? trn("{done} of {n} square", "{done} of {n} squares", all, done)
                                                    : trn("{done} of {n} vertex", "{done} of {n} vertices", all, done);
    if (ahead == nullptr || ahead->verdict == Verdict::Unknown) return {tr("{progress} visited.", progress)};
    if (ahead->verdict == Verdict::Found) return {tr("{progress}. It can still be finished.", progress), Tone::Good};
    const auto lost = outlook_->lost_at();
    return {!lost       ? tr("It can no longer be finished.")
            : *lost < 2 ? verdict_sentence(model(), ask(), *lost, Verdict::Impossible)
                        : tr("It can no longer be finished. The move to {name} lost it.",
                             model().name(ask().prefix[*lost - 1])),
            Tone::Bad};
  }

  std::string narrate_hint(const Trail& now, bool is_only_way) const {
    const Option& hint = *std::ranges::find(now.options, true, &Option::chosen);
    const std::string name = model().name(hint.stop);
    if (now.head == kNoStop) return tr("Hint: start at {name}. It can be finished from there.", name);
    if (now.options.size() == 1) return tr("Hint: go to {name}. It is the only move left.", name);
    if (!ask().constraints.empty()) return narrate_forced_step(*this, now, hint.stop, is_only_way);
    if (hint.onward == std::ranges::min(now.options, {}, &Option::onward).onward) {
      return tr("Hint: go to {name}. No choice has fewer onward moves ({count}), so it would be hard to reach later.",
                name, hint.onward);
    }
    return tr(
        "Hint: go to {name}. Other choices have fewer onward moves, but a search has found a way to finish from there.",
        name);
  }

  std::string narration(const Moment& moment) const {
    const Trail now = trail(moment);
    if (moment.hinting && can_finish(moment)) return narrate_hint(now, outlook(moment)->is_only);
    const Outcome* ahead = outlook(moment);
    if (needs_proof(moment)) return tr("Every way to go on fails, sooner or later.");
    if (ahead != nullptr && ahead->verdict != Verdict::Found) return ahead->text;
    if (now.head == kNoStop)
      return model().is_board() ? tr("Choose a square to start from.") : tr("Choose a vertex to start from.");
    if (solved(moment.step)) return narrate_route(now);
    const std::string here = model().name(now.head);
    if (now.dead_end) return tr("There is no move left from {here}. Undo, and try another way.", here);
    if (can_go_home(now))
      return tr("One move is left: back to {start}, where it began.", model().name(now.route->at(0)));
    if (now.shown == 1 && !ask().constraints.clues.empty())
      return tr("Count on from {here}. Visit each place once, and reach each given number at its turn.", here);
    if (now.shown == 1 && !ask().constraints.through.empty())
      return tr("Go on from {here}. Visit each place once, and pass the letters in their order.", here);
    const std::int64_t left = model().size() - now.shown;
    return model().is_board() ? trn("At {here}, with {n} square to go. Choose the next one.",
                                    "At {here}, with {n} squares to go. Choose the next one.", left, here)
                              : trn("At {here}, with {n} vertex to go. Choose the next one.",
                                    "At {here}, with {n} vertices to go. Choose the next one.", left, here);
  }

  std::shared_ptr<Outlook> outlook_;
  bool went_home_;
};

}  // namespace

std::unique_ptr<TourMode> play_tour(const Recipe& recipe, Asked asked, bool went_home) {
  return std::make_unique<TourPlay>(recipe, std::move(asked), went_home);
}

}  // namespace tt::figure
