#include "tours/figure/play/forced_step.h"

#include <algorithm>

namespace tt::figure {
namespace {

/// Whether some way over stops that are not yet visited leads to the clue in time, from a stop that is visited next.
bool can_reach(const TourModel& model, const Trail& now, Stop from, hamilton::Clue clue) {
  std::vector<char> seen(model.size());
  Stops front{from};
  for (std::int64_t place = now.shown; place < clue.place && std::ranges::count(front, clue.vertex) == 0; ++place) {
    for (const Stop stop : std::exchange(front, {})) {
      for (const Stop other : model.neighbours(stop)) {
        if (!now.visited(other) && std::exchange(seen[other], 1) == 0) front.push_back(other);
      }
    }
  }
  return std::ranges::count(front, clue.vertex) > 0;
}

}  // namespace

std::string narrate_forced_step(const TourMode& tour, const Trail& now, Stop next, bool is_only_way) {
  const TourModel& model = tour.model();
  const Ask& ask = tour.ask();
  const std::string name = model.name(next);
  std::optional<hamilton::Clue> ahead;
  Stop end = ask.end;
  for (const hamilton::Clue clue : ask.constraints.clues) {
    if (clue.place >= now.shown && (!ahead || clue.place < ahead->place)) ahead = clue;
    if (clue.place + 1 == model.size()) end = clue.vertex;
  }
  const auto is_too_far = [&](const Option& option) {
    return option.stop == next || !can_reach(model, now, option.stop, *ahead);
  };
  if (ahead && std::ranges::all_of(now.options, is_too_far)) {
    return tr("Hint: go to {name}. From any other choice, {number} at {clue} cannot be reached in time.", name,
              cat(ahead->place + 1), model.name(ahead->vertex));
  }
  const auto ways = std::ranges::count_if(model.neighbours(next), [&](Stop other) { return !now.visited(other); });
  if (ways < 2 && end != kNoStop && end != next && !model.directed()) {
    return tr("Hint: go to {name}. It needs a way in and a way out, and has only one other neighbour left.", name);
  }
  return is_only_way ? tr("Hint: go to {name}. A complete search shows that every other choice fails.", name)
                     : tr("Hint: go to {name}. A search has found a way to finish from there.", name);
}

}  // namespace tt::figure
