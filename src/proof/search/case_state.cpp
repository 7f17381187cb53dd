#include "proof/search/case_state.h"

#include <algorithm>

namespace tt::proof {

using Kind = Cause::Kind;

CaseState::CaseState(const Network& network, const Nodes& region, std::vector<const Gadget*> gadgets)
    : EagerForcing(network, region),
      network_(network),
      gadgets_(std::move(gadgets)),
      gadgets_at_link_(network.link_count()),
      watchers_(2 * network.links().size()) {
  spend(4 * std::int64_t{network.link_count()});
  for (int index = 0; index < std::ssize(gadgets_); ++index) {
    for (const int link : gadgets_[index]->border) gadgets_at_link_[link].push_back(index);
  }
}

void CaseState::follow_up(Literal literal) {
  for (const int index : gadgets_at_link_[link_of(literal)]) force_border(index);
  visit_watchers(literal);
}

void CaseState::force_border(int index) {
  const std::vector<int>& border = gadgets_[index]->border;
  int used = 0;
  int open = 0;
  spend(2);
  for (const int link : border) {
    used += holds(literal_of(link, true)) ? 1 : 0;
    open += is_open(link) ? 1 : 0;
  }
  if (conflict()) return;
  if (used + open < 2 || (open == 0 && used % 2 == 1)) {
    contradict({Kind::Border, index});
  } else if (used + open == 2 || open == 1) {
    for (const int link : border) {
      if (is_open(link)) assign(literal_of(link, used + open == 2 || used % 2 == 1), {Kind::Border, index});
    }
  }
}

void CaseState::add(Nogood nogood, bool remembered) {
  // The two to watch are those that do not hold, or else those that will be undone first.
  std::vector<Literal>& literals = nogood.literals;
  const auto lateness = [&](Literal literal) { return holds(literal) ? position_of(link_of(literal)) : INT32_MAX; };
  for (int i = 0; i < std::min<int>(2, std::ssize(literals)); ++i) {
    std::swap(literals[i], *std::ranges::max_element(literals.begin() + i, literals.end(), {}, lateness));
    if (remembered) watchers_[literals[i]].push_back(static_cast<int>(nogoods_.size()));
  }
  spend(2 * std::ssize(literals));
  nogoods_.push_back(std::move(nogood));
  apply(static_cast<int>(nogoods_.size()) - 1);
}

/// All but the first two literals hold, unless those two are both open or false.
void CaseState::apply(int index) {
  const std::vector<Literal>& literals = nogoods_[index].literals;
  if (conflict() || (literals.size() > 1 && !holds(literals[1]))) return;
  if (literals.empty() || holds(literals[0])) {
    contradict({Kind::Nogood, index});
  } else if (is_open(link_of(literals[0]))) {
    assign(opposite(literals[0]), {Kind::Nogood, index});
  }
}

void CaseState::visit_watchers(Literal literal) {
  std::erase_if(watchers_[literal], [&](int index) {
    std::vector<Literal>& literals = nogoods_[index].literals;
    spend(2);
    if (literals.size() > 1 && literals[0] == literal) std::swap(literals[0], literals[1]);
    if (conflict() || holds(opposite(literals[0]))) return false;
    for (std::size_t i = 2; i < literals.size(); ++i) {
      if (holds(literals[i])) continue;
      std::swap(literals[1], literals[i]);
      watchers_[literals[1]].push_back(index);
      return true;
    }
    apply(index);
    return false;
  });
}

}  // namespace tt::proof
