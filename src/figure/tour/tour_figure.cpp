// Setting a tour figure to work.
#include "figure/tour/tour_figure.h"

#include "figure/tour/pin.h"

namespace tt::figure {
namespace {

/// A watched search is kept this far ahead of the reader, so a short one shows its whole length at once.
constexpr std::int64_t kStepsAhead = 20'000;

}  // namespace

Result<void> TourFigure::begin(Brief brief, const TourFigure* previous, bool cosmetic) {
  model_ = std::move(brief.model);
  TT_ENSURE(read_marks());
  TT_TRY(shows_counts_, settings().flag("counts"));
  const bool same_model = previous != nullptr && previous->model_ == model_;
  if (same_model && cosmetic) {
    work_ = previous->work_;
    return {};
  }
  work_ = std::make_shared<Work>();
  work_->ask = std::move(brief.ask);
  work_->method = brief.method;
  work_->tour = brief.tour;
  work_->review = std::move(brief.review);
  work_->given = std::make_shared<ListedRoute>(ask().prefix);
  if (mode() == Mode::Play) {
    work_->outlook.emplace(ask(), same_model && previous->work_->outlook ? &*previous->work_->outlook : nullptr);
  }
  return mode() == Mode::Watch ? plan_watching() : Result<void>();
}

Result<void> TourFigure::plan_watching() {
  const bool searches = work_->method != hamilton::Method::Auto && work_->tour == 0 && model_->size() > 0;
  const std::string_view pin_text = searches || work_->tour > 0 ? "" : settings().text("pin");
  if ((searches || !pin_text.empty()) && model_->graph() == nullptr) {
    return needs_graph(searches ? "A method other than auto" : "pin");
  }
  if (searches) work_->timeline.emplace(model_->problem(ask()), work_->method);
  if (pin_text.empty()) {
    work_->solving.emplace(*model_, ask(), work_->tour, work_->method);
    return {};
  }
  TT_TRY(hamilton::Path path, decode_pin(model_->problem(ask()), pin_text));
  work_->solving.emplace(model_->outcome({}, {Verdict::Found, std::move(path)}));
  return {};
}

Result<void> TourFigure::read_marks() {
  for (const std::string_view item : common().marks) {
    std::pair<Stop, Stop> mark{model_->find(item), model_->find(item)};
    // A name may have a hyphen of its own, so each is tried as the one between two names.
    for (std::size_t at = 0; at < item.size() && (mark.first == kNoStop || mark.second == kNoStop); ++at) {
      if (item[at] == '-') mark = {model_->find(item.substr(0, at)), model_->find(item.substr(at + 1))};
    }
    if (mark.first == kNoStop || mark.second == kNoStop) {
      const hamilton::Wording wording = model_->wording();
      return bad_setting("mark", item,
                         cat("a list of ", wording.vertices, " of this ", wording.whole, ", or of pairs joined by -"));
    }
    marks_.push_back(mark);
  }
  return {};
}

bool TourFigure::work(const Moment& moment, const Count& goal, Budget& budget) {
  bool more = work_->solving && work_->solving->work(*model_, outbox_, budget);
  if (work_->outlook && common().assist == Assist::Hints) {
    more = work_->outlook->work(stops_at(moment.step), *model_, outbox_, budget) || more;
  }
  if (needs_layout()) more = model_->lay_out(outbox_, budget) || more;
  if (growing() && Count(work_->timeline->last_step()) < goal + kStepsAhead) {
    work_->timeline->grow(budget);
    more = true;
  }
  common().shows("starts") ? work_->starts.work(*model_, ask().closed, outbox_) : work_->starts.rest();
  if (common().shows("compare") && model_->size() > 0 && model_->graph() != nullptr) {
    if (!work_->comparison) work_->comparison = std::make_unique<Comparison>(model_->problem(ask()));
    more = work_->comparison->work(budget) || more;
  }
  hear_count();

  return more;
}

Result<bool> TourFigure::loaded() const {
  if (work_->solving && work_->solving->error()) return Failure(*work_->solving->error());
  return work_->tour == 0 || !work_->solving || outcome() != nullptr;
}

bool TourFigure::settled() const {
  if (needs_layout() && !model_->laid_out()) return false;
  if (growing() && work_->timeline->last_step() < kStepsAhead) return false;
  return (!work_->solving || outcome() != nullptr) && !work_->starts.pending();
}

const Outcome* TourFigure::outcome() const {
  return work_->solving && work_->solving->outcome() ? &*work_->solving->outcome() : nullptr;
}

Count TourFigure::length() const {
  if (work_->timeline) return work_->timeline->last_step();
  if (outcome() != nullptr && outcome()->verdict == Verdict::Found)
    return outcome()->route->length() - (ask().closed ? 0 : 1);
  return mode() == Mode::Model || ask().prefix.empty() ? 0 : ask().prefix.size() - 1;
}

std::size_t TourFigure::stops_at(const Count& step) const {
  return ask().prefix.empty() ? 0 : static_cast<std::size_t>(step.at_most(std::ssize(ask().prefix) - 1)) + 1;
}

const Outcome* TourFigure::outlook(const Moment& moment) const {
  return work_->outlook && common().assist == Assist::Hints ? work_->outlook->after(stops_at(moment.step)) : nullptr;
}

std::optional<Finding> TourFigure::finding() const {
  if (outcome() == nullptr) return std::nullopt;
  return Finding{std::string(hamilton::keyword_of(outcome()->verdict)), outcome()->text};
}

std::string TourFigure::pin() const {
  const Outcome* found = outcome();
  if (found == nullptr || found->verdict != Verdict::Found || found->constructed || work_->timeline || work_->tour > 0)
    return {};
  if (work_->pin.empty()) work_->pin = encode_pin(*model_->graph(), *found->route);
  return work_->pin;
}

std::string TourFigure::moves_until(const Count& step) const {
  Texts names;
  for (std::size_t i = 0; i < stops_at(step); ++i) names.push_back(model_->setting_name(ask().prefix[i]));
  return list_text(names);
}

bool TourFigure::solved(const Count& step) const {
  const Stops& stops = ask().prefix;
  if (stops.empty() || static_cast<std::int64_t>(stops_at(step)) < model_->size()) return false;
  if (mode() == Mode::Check) return work_->review.complete;
  if (ask().end != kNoStop && stops.back() != ask().end) return false;
  if (!ask().closed) return true;
  const bool long_enough = stops.size() > 2 || model_->graph()->directed();
  return long_enough && model_->joined(stops.back(), stops.front());
}

bool TourFigure::can_finish(const Moment& moment) const {
  return !solved(moment.step) && outlook(moment) != nullptr && outlook(moment)->verdict == Verdict::Found;
}

std::optional<Count> TourFigure::last_winning_step(const Moment& moment) const {
  if (outlook(moment) == nullptr || outlook(moment)->verdict != Verdict::Impossible) return std::nullopt;
  const std::size_t lost = work_->outlook->lost_at().value_or(0);
  return lost < 2 ? std::nullopt : std::optional(Count(lost - 2));
}

Effect TourFigure::press(const Moment& moment, const Spot& spot) const {
  if (spot.kind != kStopSpot || spot.number() >= model_->size()) return {};
  const Stop stop = spot.number();
  if (mode() != Mode::Play) {
    if (mode() == Mode::Check || common().controls != Chrome::Full) return {};
    Effect effect = Effect().erase("moves tour").set("start", model_->setting_name(stop)).undoable();
    if (stop == ask().end) effect.erase("end");
    return mode() == Mode::Watch ? effect.play() : effect;
  }
  const Trail now = trail(moment);
  if (stop == now.head) return moment.held ? Effect() : Effect().hold(spot);
  if (solved(moment.step)) return {};
  if (now.visited(stop)) {
    return Effect().say(cat("That ", model_->wording().vertex, ", ", model_->name(stop),
                            ", has been visited, and each is visited only once."),
                        Tone::Bad);
  }
  if (now.head != kNoStop && !model_->joined(now.head, stop))
    return Effect().say(model_->why_no_step(now.head, stop), Tone::Bad);
  Texts names = *parse_list(moves_until(moment.step));
  names.push_back(model_->setting_name(stop));
  return play_move(list_text(names));
}

}  // namespace tt::figure
