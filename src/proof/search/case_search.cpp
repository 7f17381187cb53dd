#include "proof/search/case_search.h"

#include <algorithm>

#include "proof/search/trace.h"

namespace tt::proof {
namespace {

/// A longer proof is of no use to a reader, and its file is many megabytes.
constexpr std::size_t kMostCases = 10'000;
constexpr std::size_t kDeepestCase = 200;
constexpr std::size_t kMostCandidates = 150;
/// Above this many links, looking for a bottleneck after every probe costs more than it saves.
constexpr std::size_t kMostLinksForDeepProbes = 250;
constexpr std::int64_t kMostWorkForOneChoice = 400'000;
constexpr std::int64_t kMostRememberedLiterals = 2'000'000;

}  // namespace

CaseSearch::CaseSearch(const Network& network, const Goal& goal, Style style)
    : network_(network),
      goal_(goal),
      style_(style),
      random_(style.seed),
      state_(network, goal.region, goal.gadgets),
      bottlenecks_(goal.region),
      lateness_(network.link_count()) {
  for (int link = 0; link < network.link_count(); ++link) {
    const auto [a, b, forced, origin] = network.link(link);
    if (state_.in_region(a) || state_.in_region(b)) region_links_.push_back(link);
    for (const Gadget* gadget : goal.gadgets) {
      if (!style.gadgets_last) break;
      if (std::ranges::binary_search(gadget->nodes, a) && std::ranges::binary_search(gadget->nodes, b))
        ++lateness_[link];
    }
  }
  for (const Literal literal : goal.assumed) state_.assign(literal, {Cause::Kind::Supposed});
  // Colours and lemmas are brought in only if plain forcing is not enough.
  if (state_.propagate() && goal.end_colour != nullptr) {
    for (const Fact& fact : goal.end_colour->facts) {
      const int link = network.link_between(fact.a, fact.b);
      if (state_.is_open(link)) state_.add({.literals = {literal_of(link, true)}, .step = goal.end_colour}, false);
    }
  }
  if (style.faces) {
    for (const auto& literals : goal.faces->nogoods)
      state_.add({.literals = literals, .step = &goal.faces->step}, true);
    for (const int link : goal.faces->links) lateness_[link] = -1;
  }
  for (const Nogood& lemma : goal.lemmas) {
    if (style.lemmas) state_.add(lemma, true);
  }
}

bool CaseSearch::is_too_large() const { return cases_.size() >= kMostCases || suppositions_.size() > kDeepestCase; }

CaseSearch::Outcome CaseSearch::advance(Budget& budget) {
  Outcome outcome = Outcome::Working;
  if (!state_.propagate()) {
    outcome = close_case(std::nullopt);
  } else if (const auto bottleneck = find_bottleneck()) {
    outcome = close_case(bottleneck);
  } else if (const auto literal = choose()) {
    suppositions_.push_back(state_.length());
    state_.assign(*literal, {Cause::Kind::Supposed});
  } else {
    outcome = Outcome::Satisfied;
  }
  budget.spend(std::exchange(work_, 0) + state_.take_work());
  return outcome;
}

std::optional<Bottleneck> CaseSearch::find_bottleneck() {
  work_ += std::ssize(region_links_);
  return bottlenecks_.find(state_);
}

/// Open links at the nodes with the fewest left, since those force the most.
std::vector<int> CaseSearch::candidates() {
  std::vector<int> links;
  for (const int link : region_links_) {
    if (!state_.is_open(link) || (!links.empty() && lateness_[link] > lateness_[links[0]])) continue;
    if (!links.empty() && lateness_[link] < lateness_[links[0]]) links.clear();
    links.push_back(link);
  }
  work_ += 2 * std::ssize(region_links_);
  if (style_.seed != 0) random_.shuffle(links);
  std::ranges::stable_sort(links, {}, [&](int link) {
    return std::min(state_.left_at(network_.link(link).a), state_.left_at(network_.link(link).b));
  });
  links.resize(std::min(links.size(), kMostCandidates));
  return links;
}

std::optional<int> CaseSearch::probe(Literal literal) {
  const int before = state_.length();
  state_.assign(literal, {Cause::Kind::Supposed});
  const bool possible = state_.propagate();
  const int settled = state_.length() - before;
  const bool deep = possible && settled > 1 && region_links_.size() <= kMostLinksForDeepProbes;
  const bool blocked = deep && find_bottleneck();
  state_.undo_to(before);
  work_ += state_.take_work();
  return possible && !blocked ? std::optional(settled) : std::nullopt;
}

std::optional<Literal> CaseSearch::choose() {
  const int everything = static_cast<int>(region_links_.size());
  std::optional<Literal> best;
  double best_score = 0;
  for (const int link : candidates()) {
    const int if_used = probe(literal_of(link, true)).value_or(everything);
    const int if_dropped = probe(literal_of(link, false)).value_or(everything);
    const double score = 1.0 * if_used * if_dropped * (style_.seed == 0 ? 1 : 1 + random_.fraction() / 2);
    if (score > best_score) {
      best_score = score;
      // The easier case comes first, so that cases nest less deeply.
      best = literal_of(link, if_used >= if_dropped);
    }
    if (std::min(if_used, if_dropped) == everything || (best && work_ > kMostWorkForOneChoice)) break;
  }
  return best;
}

CaseSearch::Outcome CaseSearch::close_case(const std::optional<Bottleneck>& bottleneck) {
  Trace trace(state_, bottleneck);
  // A supposition that the contradiction does not need is no case at all.
  for (; !suppositions_.empty(); suppositions_.pop_back()) {
    trace.back_to(suppositions_.back());
    if (trace.needs(state_.literal_at(suppositions_.back()))) break;
  }
  if (suppositions_.empty()) trace.back_to(0);
  premises_ = trace.premises();
  Case& closed = cases_.emplace_back();
  if (std::ssize(goal_.region) < network_.size()) closed.region = goal_.region;
  for (const Literal literal : premises_) closed.assumed.push_back(network_.fact_of(literal));
  closed.steps = trace.take_steps();
  work_ += network_.link_count() + 30 * std::ssize(closed.steps);
  if (suppositions_.empty()) return Outcome::Refuted;
  const Literal supposed = state_.literal_at(suppositions_.back());
  state_.undo_to(suppositions_.back());
  suppositions_.pop_back();
  learn(supposed);
  return Outcome::Working;
}

void CaseSearch::learn(Literal supposed) {
  const int cited = goal_.first_case + static_cast<int>(cases_.size()) - 1;
  state_.add({.literals = premises_, .cited = cited, .opens_case = true}, false);
  const auto remember = [&](const std::vector<Literal>& literals, const Mapping* mapping) {
    if (!style_.remember || remembered_literals_ > kMostRememberedLiterals) return;
    remembered_literals_ += std::ssize(literals);
    state_.add({.literals = literals, .cited = cited, .mapping = mapping}, true);
  };
  std::vector<Literal> images;
  for (const Mapping* symmetry : goal_.symmetries) {
    images.clear();
    for (const Literal literal : premises_) images.push_back(symmetry->image(literal));
    work_ += std::ssize(images);
    if (std::ranges::count_if(images, [&](Literal literal) { return !state_.holds(literal); }) <= 1) {
      state_.add({.literals = images, .cited = cited, .mapping = symmetry, .mirrors = opposite(supposed)}, false);
    }
    remember(images, symmetry);
  }
  remember(premises_, nullptr);
}

}  // namespace tt::proof
