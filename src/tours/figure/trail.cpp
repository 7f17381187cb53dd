#include "tours/figure/trail.h"

#include <algorithm>

namespace tt::figure {

using Kind = hamilton::Reason::Kind;

Trail Trail::along(std::shared_ptr<const Route> route, std::int64_t step) {
  const std::int64_t count = route->length();
  Trail trail{std::move(route), std::min(step + 1, count), count > 0 && step >= count};
  if (count > 0) trail.head = trail.route->at(trail.closes ? 0 : step);
  if (count > 0 && step > 0) trail.came_from = trail.route->at(std::min(step, count) - 1);
  return trail;
}

bool Trail::visited(Stop stop) const {
  const std::int64_t index = route->index_of(stop);
  return index >= 0 && index < shown;
}

Stop Trail::after(std::int64_t index) const {
  if (index < 0 || index >= shown) return kNoStop;
  return index + 1 < shown ? route->at(index + 1) : closes ? route->at(0) : kNoStop;
}

bool Trail::is_open(Stop stop, bool closed) const {
  return !visited(stop) || stop == head || (closed && stop == route->at(0));
}

Kind Trail::reason() const {
  return proof != nullptr ? proof->steps[proof_step].reason : obstacle != nullptr ? obstacle->kind : Kind::None;
}

bool Trail::shows_colours() const { return reason() == Kind::Colours || reason() == Kind::TwoColourings; }

bool Trail::shows_pieces() const {
  return reason() != Kind::None && !shows_colours() &&
         (proof != nullptr ? !proof->steps[proof_step].groups.empty() : obstacle->grouped);
}

int Trail::group(Stop stop) const {
  if (proof == nullptr) return obstacle != nullptr ? obstacle->group(stop) : -1;
  const std::vector<int>& groups = proof->steps[proof_step].groups;
  return groups.empty() ? -1 : groups[stop];
}

bool Trail::marked(Stop stop) const {
  if (proof == nullptr) return obstacle != nullptr && obstacle->marked(stop);
  return std::ranges::any_of(proof->steps[proof_step].focus, [stop](Stop one) { return one == stop; });
}

unsigned Trail::key() const {
  unsigned signs = 0;
  const auto add = [&](Sign sign, bool is_shown) { signs |= (is_shown ? 1U : 0U) << static_cast<unsigned>(sign); };
  for (const Option& option : options) add(Sign::Onward, option.onward >= 0);
  add(Sign::Piece, shows_pieces());
  add(Sign::Order, signs != 0 && shown > 1);
  add(Sign::Removed, reason() == Kind::Cut);
  for (const Sign sign : {Sign::Colour, Sign::OtherColour}) add(sign, shows_colours());
  if (proof == nullptr || proof->steps[0].reason != Kind::None) return signs;
  const hamilton::StoryStep& step = proof->steps[proof_step];
  for (const Sign sign : {Sign::Used, Sign::Dropped}) add(sign, true);
  add(step.is_fault() ? Sign::Fault : Sign::Now, true);
  add(Sign::Image, !step.mapping.empty());
  for (const hamilton::Mark& mark : marks_at(*proof, proof_step)) {
    add(Sign::Supposed, mark.supposed);
    add(Sign::End, mark.used && !mark.is_edge());
  }
  for (const hamilton::Mark& mark : step.changes) {
    add(Sign::NoEnd, !mark.used && !mark.is_edge() && step.changes.size() <= kMostEndsRuledOut);
  }
  return signs;
}

void WalkLog::visit(Stop stop) {
  visits_.push_back({stop, tip_at(steps() - 1)});
  tips_.push_back(static_cast<int>(visits_.size()) - 1);
}

void WalkLog::back_up() {
  const int tip = tip_at(steps() - 1);
  tips_.push_back(tip < 0 ? -1 : visits_[tip].before);
}

Trail WalkLog::at(std::int64_t step) const {
  Stops stops;
  for (int visit = tip_at(step); visit >= 0; visit = visits_[visit].before) stops.push_back(visits_[visit].stop);
  std::ranges::reverse(stops);
  const std::int64_t last = std::ssize(stops) - 1;
  Trail trail = Trail::along(std::make_shared<ListedRoute>(std::move(stops)), std::max<std::int64_t>(last, 0));
  trail.backed_up = last >= 0 && tip_at(step - 1) > tip_at(step);
  if (trail.backed_up) trail.came_from = visits_[tip_at(step - 1)].stop;
  return trail;
}

}  // namespace tt::figure
