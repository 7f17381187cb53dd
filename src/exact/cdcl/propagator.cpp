// The forced-edge rule, applied to one literal at a time and in turn with the learnt clauses. It is not stored as
// clauses; one is written out only when a conflict asks for it. A subtour can still
// close when several links are settled at once, and is answered by the stronger clause that a tour must leave it.
// Learnt clauses watch two literals each.
#include "exact/cdcl/propagator.h"

#include <algorithm>

#include "exact/model/direction.h"

namespace tt::exact {

using hamilton::says_used;

namespace {

constexpr int kGlueKeptForEver = 3;
constexpr int kLargestCutKeptForEver = 30;

}  // namespace

Propagator::Propagator(const Kernel& kernel)
    : Forcing(kernel),
      direction_(hidden_direction(kernel)),
      watches_(2 * kernel.links().size()),
      on_cycle_(kernel.size()),
      work_(2 * kernel.pass_work()) {}

void Propagator::decide(Literal literal) {
  level_starts_.push_back(length());
  record(literal, {Kind::Supposed});
}

void Propagator::backtrack(int to_level) {
  if (to_level >= level()) return;
  shorten_trail(level_starts_[to_level]);
  level_starts_.resize(to_level);
  closing_ = kNoLink;
}

bool Propagator::propagate() {
  while (counted() < length()) {
    const Literal literal = trail()[counted()];
    const int index = link_of(literal);
    work_ += 6;
    if (!(says_used(literal) ? propagate_used(index) : propagate_dropped(index))) return false;
    if (!propagate_clauses(opposite(literal))) return false;
  }
  if (closing_ == kNoLink) return true;
  cut_off_subtour();
  return false;
}

bool Propagator::propagate_used(int index) {
  const Link& link = kernel().link(index);
  for (const Vertex end : {link.a, link.b}) {
    if (used_at(end) < 2) continue;
    const auto [first, second] = used_links_at(end);
    conflict_ = {literal_of(index, false), literal_of(first, false), literal_of(second, false)};
    return false;
  }
  const Counted outcome = count_next();
  for (const Vertex end : {link.a, link.b}) {
    if (used_at(end) < 2) continue;
    work_ += kernel().degree(end) / 2;
    force_at(end);
  }
  if (outcome == Counted::ClosedShortLoop) closing_ = index;
  if (outcome == Counted::JoinedChains) forbid_loop(joints().back());
  return true;
}

bool Propagator::propagate_dropped(int index) {
  const Link& link = kernel().link(index);
  count_next();
  for (const Vertex end : {link.a, link.b}) {
    if (left_at(end) < 2) {
      conflict_.clear();
      list_dropped(end, counted(), conflict_);
      return false;
    }
    if (left_at(end) == 2) force_at(end);
  }
  return true;
}

bool Propagator::propagate_clauses(Literal falsified) {
  std::vector<Watch>& watches = watches_[falsified];
  work_ += std::ssize(watches);
  auto kept = watches.begin();
  auto next = watches.begin();
  bool consistent = true;
  while (next != watches.end() && consistent) {
    Watch& watch = *kept++ = *next++;
    if (holds(watch.blocker)) continue;
    const std::span<Literal> literals(&clauses_[watch.clause + HeaderSize], clauses_[watch.clause + Size]);
    const Literal other = watch.blocker = literals[0] ^ literals[1] ^ falsified;
    work_ += 4;
    if (holds(other)) continue;
    const auto spare =
        std::find_if(literals.begin() + 2, literals.end(), [&](Literal literal) { return !holds(opposite(literal)); });
    work_ += (spare - literals.begin()) / 4;
    if (spare != literals.end()) {
      literals[0] = other;
      literals[1] = std::exchange(*spare, falsified);
      watches_[literals[1]].push_back(*--kept);
    } else if (is_open(link_of(other))) {
      record(other, {Kind::Nogood, watch.clause});
    } else {
      conflict_.assign(literals.begin(), literals.end());
      clauses_[watch.clause + WasUsed] = 1;
      consistent = false;
    }
  }
  watches.erase(kept, next);
  return consistent;
}

void Propagator::list_dropped(Vertex vertex, int before, std::vector<Literal>& literals) {
  for (const Exit exit : kernel().exits(vertex)) {
    const Literal used = literal_of(exit.link, true);
    if (holds(opposite(used)) && position_of(exit.link) < before) literals.push_back(used);
  }
  work_ += kernel().degree(vertex);
}

int Propagator::other_used_link(Vertex vertex, int link) const {
  return link ^ used_links_at(vertex)[0] ^ used_links_at(vertex)[1];
}

std::span<const Literal> Propagator::explain(int link) {
  const auto [kind, subject] = cause_of(link);
  if (kind == Kind::Nogood) {
    clauses_[subject + WasUsed] = 1;
    return std::span(clauses_).subspan(subject + HeaderSize, clauses_[subject + Size]);
  }
  explanation_.clear();
  if (kind == Kind::Loop) {
    // The path's ends may have gained a second link since, but not a first.
    const Link& ends = kernel().link(link);
    int step = used_links_at(ends.a)[0];
    for (Vertex vertex = ends.a; vertex != ends.b; step = other_used_link(vertex, step)) {
      explanation_.push_back(literal_of(step, false));
      vertex = kernel().link(step).other(vertex);
    }
  } else if (holds(literal_of(link, true))) {
    list_dropped(subject, position_of(link), explanation_);
  } else {
    for (const int step : used_links_at(subject)) explanation_.push_back(literal_of(step, false));
  }
  return explanation_;
}

void Propagator::cut_off_subtour() {
  std::vector<Vertex> cycle;
  Vertex vertex = kernel().link(closing_).a;
  for (int step = closing_; on_cycle_[vertex] == 0; step = other_used_link(vertex, step)) {
    on_cycle_[vertex] = 1;
    cycle.push_back(vertex);
    vertex = kernel().link(step).other(vertex);
  }
  std::vector<std::vector<Literal>> cuts(direction_.empty() ? 1 : 2);
  for (const Vertex member : cycle) {
    work_ += 2 * kernel().degree(member);
    for (const Exit exit : kernel().exits(member)) {
      if (on_cycle_[exit.to] != 0 || level_of(exit.link) == 0) continue;
      cuts[direction_.empty() ? 0 : direction_[member]].push_back(literal_of(exit.link, true));
    }
  }
  for (const Vertex member : cycle) on_cycle_[member] = 0;

  const auto place = [&](Literal literal) { return position_of(link_of(literal)); };
  for (std::vector<Literal>& cut : cuts) {
    const int size = static_cast<int>(cut.size());
    if (size < 2) continue;
    for (const int i : {0, 1}) std::swap(cut[i], *std::ranges::max_element(cut.begin() + i, cut.end(), {}, place));
    add_clause(cut, size <= kLargestCutKeptForEver ? 0 : size / 4);
  }
  conflict_ = *std::ranges::min_element(cuts, {}, [&](const auto& cut) { return cut.empty() ? -1 : place(cut[0]); });
}

int Propagator::add_clause(std::span<const Literal> literals, int glue) {
  const int clause = static_cast<int>(clauses_.size());
  clauses_.insert(clauses_.end(), {static_cast<int>(literals.size()), glue, 1});
  clauses_.insert(clauses_.end(), literals.begin(), literals.end());
  watches_[literals[0]].push_back({literals[1], clause});
  watches_[literals[1]].push_back({literals[0], clause});
  return clause;
}

void Propagator::learn(std::span<const Literal> clause, int glue) {
  if (clause.size() == 1) return record(clause[0], {Kind::Given});
  record(clause[0], {Kind::Nogood, add_clause(clause, glue)});
}

void Propagator::forget() {
  const std::vector<int> old = std::exchange(clauses_, {});
  for (std::vector<Watch>& watches : watches_) watches.clear();
  std::vector<int> glues{kGlueKeptForEver};
  for (std::size_t at = 0; at < old.size(); at += HeaderSize + old[at + Size]) glues.push_back(old[at + Glue]);
  const auto median = glues.begin() + std::ssize(glues) / 2;
  std::ranges::nth_element(glues, median);
  const int most_glue = 2 * std::max(*median, kGlueKeptForEver);

  std::vector<Literal> rest;
  for (std::size_t at = 0; at < old.size(); at += HeaderSize + old[at + Size]) {
    if (old[at + Glue] > (old[at + WasUsed] != 0 ? most_glue : kGlueKeptForEver)) continue;
    const std::span<const Literal> literals(&old[at + HeaderSize], old[at + Size]);
    if (std::ranges::any_of(literals, [&](Literal literal) { return holds(literal); })) continue;
    rest.clear();
    std::ranges::copy_if(literals, std::back_inserter(rest),
                         [&](Literal literal) { return is_open(link_of(literal)); });
    if (rest.size() == 1) record(rest[0], {Kind::Given});
    if (rest.size() > 1) clauses_[add_clause(rest, old[at + Glue]) + WasUsed] = 0;
  }
  work_ += std::ssize(old) / 2 + std::ssize(watches_);
}

}  // namespace tt::exact
