#include "figure/watch/tour_watch.h"

#include "figure/tour/verdicts.h"
#include "figure/watch/search_watch.h"
#include "figure/watch/watch.h"
#include "puzzles/knight/rules/puzzle.h"

namespace tt::figure {
namespace {

constexpr std::int64_t kMostStopsToList = 10'000;

}  // namespace

Made watch_tour(Recipe& recipe) {
  TT_TRY(Ask ask, read_ask(recipe));
  TT_TRY(const hamilton::Way way, hamilton::read_way(recipe.plain));
  auto& model = static_cast<TourModel&>(*recipe.model);
  const bool searches = way.method != hamilton::Method::Auto && way.tour == 0 && model.size() > 0;
  if (searches || way.tour > 0 || !recipe.options.text("pin").empty()) {
    if (!model.fits_graph()) return too_large_for_graph();
    if (!model.get_graph(recipe.outbox)) return nullptr;
  }
  if (searches) return std::make_unique<SearchWatch>(recipe, std::move(ask), way);
  return std::make_unique<TourWatch>(recipe, std::move(ask), way);
}

TourWatch::TourWatch(const Recipe& recipe, Ask ask, hamilton::Way way) : TourMode(recipe, std::move(ask)), way_(way) {
  if (const auto started = start_solving(); !started) error_ = started.error();
}

Result<void> TourWatch::start_solving() {
  const std::string_view pinned = way_.method != hamilton::Method::Auto || way_.tour > 0 ? "" : options().text("pin");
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
  return pin_.empty() && has(Verdict::Found) && !outcome()->constructed && !searches() && way_.tour == 0;
}

void TourWatch::seek_proof(const Moment& moment) {
  if (proving_ && proving_->reply && *proving_->reply) {
    proof_.emplace(unpack<hamilton::Storyboard>(**proving_->reply), moves_given());
    proving_.reset();
  }
  // While the reader edits, each stroke asks another question.
  if (proof_ || proving_ || searches() || moment.tool != nullptr || look().verdict == VerdictShown::Never) return;
  if (outcome() == nullptr || !outcome()->needs_proof() || model().size() > hamilton::kMostProofVertices) return;
  const bool told = look().verdict == VerdictShown::Always;
  proving_ = post_proof(model(), ask(), outbox(), told ? tr("Working out why…") : tr("Searching…"));
}

const ProofTimeline* TourWatch::proof_at(const Moment& moment) const {
  // Without a player, nobody could go on from the opening.
  const bool is_still = look().chrome == Chrome::None && !look().autoplay && moment.step == moves_given();
  return is_still || moment.step < moves_given() ? nullptr : proof();
}

Result<bool> TourWatch::loaded() const {
  if (error_ || solving_->error()) return Failure(error_ ? *error_ : *solving_->error());
  return way_.tour == 0 || outcome() != nullptr;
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
  if (has(Verdict::Found)) return Trail::along(outcome()->route, step);
  Trail trail = Trail::along(given(), std::min(step, moves_given()));
  if (const ProofTimeline* steps = proof_at(moment)) {
    steps->draw(step, trail);
  } else if (step == moves_given()) {
    trail.obstacle = obstacle(step);
  }
  return trail;
}

std::string TourWatch::narration(const Moment& moment) const {
  if (const ProofTimeline* steps = proof_at(moment)) return steps->sentence(moment.step.at_most(steps->last_step()));
  const bool explains = outcome() != nullptr && !has(Verdict::Found) && moment.step == moves_given();
  if (!explains || awaits_proof() || !tells(moment.step)) return narrate_route(trail(moment));
  const bool unproved = proving_ || model().size() > hamilton::kMostProofVertices;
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
  if (tells(moment.step)) {
    parts.push_back(verdict_sentence(model(), ask(), ask().prefix.size(), outcome()->verdict));
    words.headline.tone = kTones[static_cast<int>(outcome()->verdict)];
  }
  if (has(Verdict::Found) && way_.tour > 0) parts.push_back(tr("This is number {number}.", way_.tour));
  if (!count_.empty()) parts.push_back(count_);
  words.headline.text = join(parts, " ");
  return with_reading(std::move(words));
}

std::optional<Answer> TourWatch::answer() const {
  if (outcome() == nullptr) return std::nullopt;
  return Answer{hamilton::keyword_of(outcome()->verdict), outcome()->text};
}

void TourWatch::pin(Settings& link) const {
  if (!pin_.empty()) link.set("pin", pin_);
  if (has(Verdict::Found) && outcome()->constructed && !searches() && !link.has("construction")) {
    link.set("construction", cat(knight::kConstructionVersion));
  }
}

void TourWatch::count() {
  if (wants_count_ && model().get_graph(outbox())) {
    wants_count_ = false;
    counting_ = outbox().post(Request::Count, pack(model().problem(ask())), tr("Counting…"));
  }
  if (!counting_ || !counting_->reply) return;
  const Errand done = std::exchange(counting_, nullptr);
  if (!*done->reply) {
    count_ = done->reply->error().message;
    return;
  }
  const std::string number = grouped(std::string_view(unpack<std::string>(**done->reply)));
  const std::string condition = conditions(model(), ask(), ask().prefix.size());
  count_ = condition.empty() ? tr("Counted exactly: {number} in all.", number)
                             : tr("Counted exactly: {number} of this kind.", number);
}

void TourWatch::add_method(const Moment& moment, Controls& controls) const {
  const int method = static_cast<int>(way_.method);
  // "Construction" would give the verdict away.
  const bool names_winner = !searches() && outcome() != nullptr && tells(moment.step);
  const std::string name =
      names_winner ? outcome()->method.text() : title_of(keyword_at(method, hamilton::kMethodKeywords));
  if (!controls.button("method", tr("Method: {method}", name), {model().fits_graph()})) return;
  const std::string_view next =
      way_.method == hamilton::Method::Backtrack ? "" : keyword_at(method + 1, hamilton::kMethodKeywords);
  next.empty() ? controls.effect.erase("method") : controls.effect.set("method", std::string(next));
}

void TourWatch::add_proof_export(const Moment& moment, Controls& controls) {
  const bool has_proof = has(Verdict::Impossible) && tells(moment.step) && model().graph() != nullptr;
  if (has_proof && controls.at(Place::Share).button("proof", tr("Proof as JSON"))) {
    controls.effect.offered = {"proof.json", proof_ ? proof_->file() : "",
                               proof_ ? nullptr : post_proof(model(), ask(), outbox(), tr("Working out why…"))};
  }
  controls.at(Place::Actions);
}

void TourWatch::add_controls(const Moment& moment, Controls& controls) {
  Effect& effect = controls.effect;
  if (look().chrome == Chrome::None) return;
  if (outcome() != nullptr && outcome()->can_resume &&
      controls.button("resume", tr("Keep searching"), {.primary = true})) {
    solving_->resume();
  }
  if (look().chrome != Chrome::Full) return;
  if (!add_stepping(moment, controls) && shows_calls() && !searches() && !row().runs &&
      controls.button("search", tr("Watch a search"), {.primary = true})) {
    effect.set("method", "backtrack");
  }
  add_proof_export(moment, controls);
  if (has(Verdict::Impossible) && ask().closed && model().size() > 0 && tells(moment.step) &&
      controls.button("open", model().is_board() ? tr("Try an open tour") : tr("Try a path"))) {
    effect.erase("closed").go_to(last_step());
  }
  add_method(moment, controls);
  if (has(Verdict::Found) && model().size() <= kMostStopsToList && tells(moment.step) &&
      controls.button("next", tr("Next tour"))) {
    // A watched search has shown the first of its listing already.
    const int shown = searches() && way_.method != hamilton::Method::Greedy ? 1 : way_.tour;
    effect.set("tour", cat(shown + 1)).go_to(last_step());
    effect.if_refused = shown == 1 ? tr("That is the only one.") : tr("That was the last of all {count}.", shown);
  }
  if (!controls.button("count", tr("Count"), {!counting_})) return;
  count_ = model().quoted_count(ask());
  wants_count_ = count_.empty() && model().fits_graph();
  if (count_.empty() && !wants_count_) effect.refuse(too_large_for_graph().error().message);
}

}  // namespace tt::figure
