// What a tour figure shows at a step.
#include <algorithm>

#include "figure/tour/tour_figure.h"

namespace tt::figure {

using hamilton::Event;

bool Trail::visited(Stop stop) const {
  const std::int64_t index = route->index_of(stop);
  return index >= 0 && index < shown;
}

int TourFigure::onward_count(const Trail& trail, Stop stop) const {
  return static_cast<int>(
      std::ranges::count_if(model_->neighbours(stop), [&](Stop other) { return !trail.visited(other); }));
}

Trail TourFigure::watched_trail(std::int64_t step) const {
  const hamilton::WatchedSearch& search = work_->timeline->at(step);
  const hamilton::Path& path = search.path();
  if (!watched_route_.second || watched_route_.first != step) {
    watched_route_ = {step, std::make_shared<ListedRoute>(Stops(path.begin(), path.end()))};
  }
  Trail trail{watched_route_.second, std::ssize(path)};
  const Event event = search.moment().event;
  trail.closes = event == Event::Close;
  trail.backed_up = event == Event::BackUp;
  trail.reversed = search.reversed();
  if (path.empty()) return trail;
  trail.head = trail.closes ? path.front() : path.back();
  if (trail.closes) trail.came_from = path.back();
  if (trail.backed_up) trail.came_from = search.moment().abandoned;
  if (event == Event::Advance || event == Event::Given) trail.came_from = path[path.size() - 2];
  if (search.finished()) {
    trail.dead_end = event == Event::Stuck;
    return trail;
  }
  const graph::Vertex choice = search.next_choice();
  for (const hamilton::Candidate& candidate : search.candidates()) {
    trail.options.push_back({candidate.vertex, candidate.onward, candidate.tried, candidate.vertex == choice});
  }
  const bool goes_home = ask().closed && trail.shown == model_->size() && model_->joined(path.back(), path.front());
  trail.dead_end = choice == graph::kNoVertex && !goes_home;
  return trail;
}

void TourFigure::add_options(const Moment& moment, Trail& trail) const {
  const Stop hint = moment.hinting && can_finish(moment) ? outlook(moment)->route->at(trail.shown) : kNoStop;
  if (trail.head == kNoStop) {
    if (hint != kNoStop) trail.options.push_back({.stop = hint, .chosen = true});
    return;
  }
  for (const Stop stop : model_->neighbours(trail.head)) {
    if (trail.visited(stop)) continue;
    trail.options.push_back(
        {stop, shows_counts_ || moment.hinting ? onward_count(trail, stop) : -1, false, stop == hint});
  }
  trail.dead_end = mode() == Mode::Play && trail.options.empty() && !solved(moment.step);
  if (mode() == Mode::Play && common().assist == Assist::None) trail.options.clear();
}

Trail TourFigure::trail(const Moment& moment) const {
  const std::int64_t step = std::min(moment.step, length()).at_most();
  const bool at_end = Count(step) == length();
  const Outcome* verdict = mode() == Mode::Play ? outlook(moment) : outcome();
  const bool impossible = verdict != nullptr && verdict->verdict == Verdict::Impossible;
  const Obstacle* obstacle = impossible && verdict->obstacle.group ? &verdict->obstacle : nullptr;
  if (work_->timeline) {
    Trail trail = watched_trail(step);
    if (step == 0 || (at_end && !growing())) trail.obstacle = obstacle;
    return trail;
  }

  const bool found = mode() == Mode::Watch && verdict != nullptr && verdict->verdict == Verdict::Found;
  Trail trail{found ? verdict->route : work_->given};
  const std::int64_t count = trail.route->length();
  trail.shown = std::min(step + 1, count);
  if (at_end || mode() == Mode::Play) trail.obstacle = obstacle;
  if (count > 0) {
    trail.head = trail.route->at(step % count);
    if (step > 0) trail.came_from = trail.route->at(step - 1);
    trail.closes = step == count || (!found && ask().closed && solved(step));
  }
  if (mode() == Mode::Play || mode() == Mode::Model) add_options(moment, trail);
  if (mode() == Mode::Check && at_end && count > 0) {
    trail.wrong = work_->review.wrong;
    trail.shows_missed = work_->review.verdict.tone != Tone::Bad;
  }
  return trail;
}

Trail TourFigure::trail_to_export(const Moment& moment) const {
  Trail whole = trail(mode() == Mode::Watch && !growing() ? Moment{length()} : moment);
  if (!whole.reversed) return whole;
  Stops stops;
  for (std::int64_t index = whole.shown; index-- > 0;) stops.push_back(whole.route->at(index));
  return {std::make_shared<ListedRoute>(std::move(stops)), whole.shown};
}

}  // namespace tt::figure
