#include "tours/figure/watch/tour_watch.h"

#include "figure/buttons.h"
#include "tours/figure/modes.h"
#include "tours/figure/verdicts.h"
#include "tours/figure/watch/search_watch.h"

namespace tt::figure {
namespace {

constexpr std::int64_t kMostStopsToList = 10'000;

}  // namespace

Made<TourMode> watch_tour(Recipe& recipe, Asked asked) {
  const auto way = recipe.options.get<hamilton::Way>();
  TourModel& model = *asked.model;
  TT_ENSURE(hamilton::allow_way(asked.ask.constraints, way));
  const bool searches = way.method != hamilton::Method::Auto && way.tour == 0 && model.size() > 0;
  if (searches || way.tour > 0 || !recipe.options.get<tours::Pin>().tour.blank()) {
    TT_ENSURE(model.fits_graph());
    if (!model.get_graph(recipe.outbox)) return nullptr;
  }
  if (searches) return std::make_unique<SearchWatch>(recipe, std::move(asked), way);
  return std::make_unique<TourWatch>(recipe, std::move(asked), way);
}

TourWatch::TourWatch(const Recipe& recipe, Asked asked, hamilton::Way way)
    : TourMode(recipe, std::move(asked)), way_(way) {
  if (const auto started = start_solving(); !started) error_ = started.error();
}

Result<void> TourWatch::start_solving() {
  const std::string_view pinned = way_.method != hamilton::Method::Auto || way_.tour > 0 || way_.longest
                                      ? ""
                                      : options().get<tours::Pin>().tour.trimmed();
  if (pinned.empty()) {
    solving_.emplace(model(), ask(), way_);
    return {};
  }
  TT_TRY(hamilton::Path path, decode_pin(model().problem(ask()), pinned));
  Outcome found = model().outcome({}, {Verdict::Found, std::move(path)});
  found.method = Phrase("Saved search");
  solving_.emplace(std::move(found));
  return {};
}

bool TourWatch::work(const Moment& moment, const Count& goal, Budget& budget) {
  const bool more = solving_->work(model(), outbox(), budget);
  if (owes_pin()) pin_ = pin_writer_.write_on(*model().graph(), *outcome()->route);
  count();
  seek_proof(moment);
  return TourMode::work(moment, goal, budget) || more || owes_pin();
}

bool TourWatch::owes_pin() const {
  // A pin holds a whole tour and no more, so it would lose what is known of a second one, or of a bound.
  return pin_.view().empty() && has(Verdict::Found) && !outcome()->construction && !searches() && way_.tour == 0 &&
         !way_.longest && ask().constraints.empty();
}

void TourWatch::seek_proof(const Moment& moment) {
  if (proving_.answered()) {
    auto story = std::exchange(proving_, {}).reply();
    proof_failed_ = !story;
    if (story) proof_.emplace(std::move(*story), moves_given());
  }
  if (proof_ || proving_.posted() || proof_failed_) return;
  // While the reader edits, each stroke asks another question.
  if (searches() || way_.longest || moment.editing() || look().verdict == VerdictShown::Never) return;
  if (outcome() == nullptr || !outcome()->needs_proof() || model().size() > hamilton::kMostProofVertices) return;
  const bool told = look().verdict == VerdictShown::Always;
  proving_ = post_proof(model(), ask(), outbox(), told ? tr("Working out why…") : tr("Searching…"));
}

const ProofTimeline* TourWatch::proof_at(const Moment& moment) const {
  // Without a player, nobody could go on from the opening.
  const bool is_still =
      look().chrome() == Chrome::None && !options().get<Playback>().autoplay && moment.step == moves_given();
  return is_still || moment.step < moves_given() ? nullptr : proof();
}

Progress TourWatch::progress() const {
  if (error_ || solving_->error()) return {.loaded = Failure(error_ ? *error_ : *solving_->error())};
  return {.loaded = way_.tour == 0 || outcome() != nullptr,
          .settled = outcome() != nullptr && !awaits_proof() && !owes_pin() && TourMode::progress().settled,
          .is_proof = proof() != nullptr};
}

Count TourWatch::length() const {
  if (has(Verdict::Found)) return outcome()->route->length() - (ask().closed ? 0 : 1);
  return proof() != nullptr ? proof()->last_step() : moves_given();
}

const Obstacle* TourWatch::obstacle(const Count& step) const {
  const bool drawn = has(Verdict::Impossible) && outcome()->obstacle.group && !awaits_proof();
  return drawn && tells(step) ? &outcome()->obstacle : nullptr;
}

Trail TourWatch::trail(const Moment& moment) const {
  const std::int64_t step = std::min(moment.step, length()).at_most();
  if (has(Verdict::Found)) {
    Trail found = Trail::along(outcome()->route, step);
    if (Count(step) < length() || !tells(moment.step)) return found;
    found.shows_missed = falls_short();
    found.other = outcome()->other.get();
    return found;
  }
  Trail trail = Trail::along(given(), std::min(step, moves_given()));
  if (const ProofTimeline* steps = proof_at(moment)) {
    steps->draw(step, trail);
  } else if (step == moves_given()) {
    trail.obstacle = obstacle(step);
  }
  return trail;
}

Stops TourWatch::missed() const {
  Stops stops;
  for (Stop stop = 0; stop < model().size(); ++stop) {
    if (outcome()->route->index_of(stop) < 0) stops.push_back(stop);
  }
  return stops;
}

Stops TourWatch::disputed() const {
  Stops stops;
  for (std::int64_t index = 0; index < model().size(); ++index) {
    if (outcome()->route->at(index) != outcome()->other->at(index)) stops.push_back(outcome()->route->at(index));
  }
  return stops;
}

std::string TourWatch::narration(const Moment& moment) const {
  if (const ProofTimeline* steps = proof_at(moment)) return steps->sentence(moment.step.at_most(steps->last_step()));
  if (has(Verdict::Found) && moment.step == length() && tells(moment.step)) {
    if (falls_short())
      return trc("sentences", "{first} {second}", tr("It leaves out {names}.", names_of(model(), missed())),
                 outcome()->text);
    if (outcome()->other) return tr("Another one differs at {names}, and is dashed.", names_of(model(), disputed()));
  }
  const bool explains = outcome() != nullptr && !has(Verdict::Found) && moment.step == moves_given();
  if (!explains || awaits_proof() || !tells(moment.step)) return narrate_route(trail(moment));
  const bool unproved = proof_failed_ || model().size() > hamilton::kMostProofVertices;
  if (!unproved || outcome()->obstacle.kind != hamilton::Reason::Kind::Exhausted) return outcome()->text;
  return tr(
      "A complete search tried every possibility. No proof could be had, so this answer rests on the search alone.");
}

Words TourWatch::words(const Moment& moment) const {
  constexpr Tone kTones[] = {Tone::Plain, Tone::Good, Tone::Bad};
  Words words{.narration = {narration(moment)}, .key = has_player() ? trail(moment).key() : 0};
  if (!has_player() && comparison() != nullptr) {
    words.narration.text =
        tr("Both searches back up when they are stuck. One tries the moves in a fixed order, and the other tries the "
           "one with the fewest onward moves first.");
  }
  if (outcome() == nullptr) return with_reading(std::move(words));
  Texts parts;
  if (tells(moment.step) && falls_short()) {
    constexpr Phrase kLongest[] = {Phrase("The longest path covers {count} of {all}."),
                                   Phrase("The longest cycle covers {count} of {all}."),
                                   Phrase("The longest path so far covers {count} of {all}."),
                                   Phrase("The longest cycle so far covers {count} of {all}.")};
    parts.push_back(kLongest[(outcome()->can_resume ? 2 : 0) + (ask().closed ? 1 : 0)].text(outcome()->route->length(),
                                                                                            model().size()));
  } else if (tells(moment.step)) {
    parts.push_back(verdict_sentence(model(), ask(), ask().prefix.size(), outcome()->verdict));
    words.headline.tone = kTones[static_cast<int>(outcome()->verdict)];
    if (outcome()->is_only) parts.push_back(tr("It is the only one."));
    if (outcome()->other) parts.push_back(tr("It is not the only one."));
  }
  if (has(Verdict::Found) && way_.tour > 0) parts.push_back(tr("This is number {number}.", way_.tour));
  if (!count_.empty()) parts.push_back(count_);
  words.headline.text = join(parts, " ");
  return with_reading(std::move(words));
}

Findings TourWatch::findings() const {
  if (outcome() == nullptr) return {};
  auto pin = options().get<tours::Pin>();
  if (!pin_.view().empty()) pin.tour = pin_;
  if (!searches() && !pin.construction) pin.construction = outcome()->construction;
  return {.verdict = hamilton::keyword_of(outcome()->verdict), .text = outcome()->text, .pin = options_of(pin)};
}

CodeView TourWatch::code(const Count& /*step*/) const {
  return {.why_no_calls = tr("Watch a search to see its code and its calls.")};
}

void TourWatch::count() {
  if (wants_count_ && model().get_graph(outbox())) {
    wants_count_ = false;
    counting_ = outbox().post<tours::CountTours>(model().problem(ask()), tr("Counting…"));
  }
  if (!counting_.answered()) return;
  const Result<std::string> digits = std::exchange(counting_, {}).reply();
  if (!digits) {
    count_ = digits.error().message;
    return;
  }
  const std::string number = grouped(std::string_view(*digits));
  const std::string condition = conditions(model(), ask(), ask().prefix.size());
  count_ = condition.empty() ? tr("Counted exactly: {number} in all.", number)
                             : tr("Counted exactly: {number} of this kind.", number);
}

void TourWatch::add_method(const Moment& moment, Controls& controls) const {
  using hamilton::Method;
  // "Construction" would give the verdict away.
  const bool names_winner = !searches() && outcome() != nullptr && tells(moment.step);
  const std::string name = names_winner ? outcome()->method.text() : tours::method_title(way_.method);
  if (!controls.button("method", tr("Method: {method}", name),
                       {.enabled = model().fits_graph().has_value(), .rare = !searches()}))
    return;
  const Method next =
      way_.method == Method::Backtrack ? Method::Auto : static_cast<Method>(static_cast<int>(way_.method) + 1);
  controls.commands = {set(&hamilton::Way::method, next)};
}

void TourWatch::add_proof_export(const Moment& moment, Controls& controls) {
  const bool has_proof = has(Verdict::Impossible) && outcome()->obstacle.kind != hamilton::Reason::Kind::Clues &&
                         tells(moment.step) && model().graph() != nullptr;
  const bool is_used = has_proof && controls.at(Place::Share).button("proof", tr("Proof as JSON"));
  controls.at(Place::Actions);
  if (!is_used) return;
  if (proof_) {
    controls.commands = export_text("proof.json", proof_->file());
    return;
  }
  const auto errand = post_proof(model(), ask(), outbox(), tr("Working out why…"));
  const auto file = [errand]() -> std::optional<Result<std::string>> {
    if (errand.pending()) return std::nullopt;
    TT_TRY(hamilton::Storyboard story, errand.reply());
    return std::move(story.json);
  };
  controls.commands = {Export{"proof.json", file}};
}

void TourWatch::add_controls(const Moment& moment, Controls& controls) {
  Commands& commands = controls.commands;
  if (look().chrome() == Chrome::None) return;
  if (outcome() != nullptr && outcome()->can_resume &&
      controls.button("resume", tr("Keep searching"), {.primary = true})) {
    solving_->resume();
  }
  if (look().chrome() != Chrome::Full) return;
  if (!add_stepping(*this, moment, controls) && shows_calls(*this) && !searches() && is(ModeName::Watch) &&
      !way_.longest && !ask().constraints.narrow_tours() &&
      controls.button("search", tr("Watch a search"), {.primary = true})) {
    commands = {set(&hamilton::Way::method, hamilton::Method::Backtrack)};
  }
  add_proof_export(moment, controls);
  if (has(Verdict::Impossible) && ask().closed && model().size() > 0 && tells(moment.step) &&
      controls.button("open", model().is_board() ? tr("Try an open tour") : tr("Try a path"))) {
    commands = {set(&hamilton::NamedQuestion::closed, false), Seek{last_step()}};
  }
  if (has(Verdict::Impossible) && !way_.longest && model().size() > 0 && model().fits_graph() && tells(moment.step) &&
      controls.button("longest", tr("How close can it get?"))) {
    commands = {Set{options_of(hamilton::Way{.longest = true})}, Seek{last_step()}};
  }
  if (way_.longest) {
    if (controls.button("whole", tr("Ask for a whole tour"))) commands = {set(&hamilton::Way::longest, false)};
    return;
  }
  if (!ask().constraints.narrow_tours()) add_method(moment, controls);
  if (has(Verdict::Found) && !outcome()->is_only && model().size() <= kMostStopsToList && tells(moment.step) &&
      controls.button("next", tr("Next tour"), {.rare = way_.tour == 0})) {
    // A watched search has shown the first of its listing already.
    const int shown = searches() && way_.method != hamilton::Method::Greedy ? 1 : way_.tour;
    Set next = set(&hamilton::Way::tour, shown + 1);
    next.if_refused = shown == 1 ? tr("That is the only one.") : tr("That was the last of all {count}.", shown);
    commands = {std::move(next), Seek{last_step()}};
  }
  if (!controls.button("count", tr("Count"), {.enabled = !counting_.posted(), .rare = true})) return;
  count_ = model().quoted_count(ask());
  const auto fits = model().fits_graph();
  wants_count_ = count_.empty() && fits;
  if (count_.empty() && !fits) commands = decline(fits.error().message);
}

}  // namespace tt::figure
