#include "tours/figure/views/tour_views.h"

namespace tt::scene {
namespace {

constexpr std::int64_t kMostNamesRead = 64;

}  // namespace

std::string TourViews::position(const figure::Moment& moment) const {
  const Trail now = tour_.trail(moment);
  Texts parts{tour_.model().summary()};
  Texts names;
  for (std::int64_t i = std::max<std::int64_t>(0, now.shown - kMostNamesRead); i < now.shown; ++i) {
    names.push_back(tour_.model().name(now.route->at(i)));
  }
  const std::string visited = join(names, ", ");
  if (!names.empty())
    parts.push_back(now.shown > kMostNamesRead ? tr("Visited last: {names}.", visited)
                                               : tr("Visited: {names}.", visited));
  figure::Stops open;
  for (const figure::Option& option : now.options) open.push_back(option.stop);
  if (!open.empty()) parts.push_back(tr("Next could be {names}.", figure::names_of(tour_.model(), open)));
  const figure::Comparison* comparison = tour_.comparison();
  for (int which = 0; which < 2 && comparison != nullptr; ++which) {
    if (!comparison->running(which))
      parts.push_back(tr("{method}: {result}.", figure::Comparison::title(which), comparison->result(which)));
  }
  if (tour_.calls() != nullptr && tour_.shows("stack")) parts.push_back(spoken_stack(*tour_.calls(), moment.step));
  return join(parts, " ");
}

std::string TourViews::describe(const figure::Moment& moment, const figure::Spot& spot) const {
  if (spot.kind != figure::kStopSpot || spot.number() >= tour_.model().size()) return describe_ground(spot);
  const Stop stop = spot.number();
  const Trail now = tour_.trail(moment);
  Texts facts{tour_.model().name(stop)};
  if (now.visited(stop))
    facts.push_back(tr("visited as number {number}", now.route->index_of(stop) + tour_.first_number()));
  if (now.marked(stop)) facts.push_back(tr("marked"));
  if (now.group(stop) >= 0) facts.push_back(tr("in group {name}", figure::group_name(now.group(stop))));
  if (tour_.shows("starts") && tour_.can_start(stop) != figure::Verdict::Unknown) {
    facts.push_back(tour_.can_start(stop) == figure::Verdict::Found ? tr("a possible start")
                                                                    : tr("not a possible start"));
  }
  const figure::Stops onward = tour_.model().neighbours(stop);
  return cat(
      join(facts, ", "), ". ",
      onward.empty() ? tr("It leads nowhere") : tr("It leads to {names}", figure::names_of(tour_.model(), onward)));
}

}  // namespace tt::scene
