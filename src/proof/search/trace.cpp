#include "proof/search/trace.h"

#include <algorithm>

namespace tt::proof {

using Kind = Cause::Kind;

Trace::Trace(const CaseState& state, const std::optional<Bottleneck>& bottleneck)
    : state_(state), network_(state.network()), explained_(state.length()), needed_(network_.link_count()) {
  steps_.push_back(bottleneck ? explain_bottleneck(*bottleneck) : explain(*state.conflict(), explained_));
}

void Trace::back_to(int position) {
  while (explained_ > position) {
    const Cause cause = state_.cause_at(--explained_);
    if (cause.kind == Kind::Supposed || !needs(state_.literal_at(explained_))) continue;
    steps_.push_back(explain(cause, explained_));
  }
}

std::vector<Literal> Trace::premises() const {
  std::vector<Literal> literals;
  for (int position = 0; position < state_.length(); ++position) {
    if (needs(state_.literal_at(position))) literals.push_back(state_.literal_at(position));
  }
  return literals;
}

std::vector<Step> Trace::take_steps() {
  std::ranges::reverse(steps_);
  return std::move(steps_);
}

Step Trace::explain(Cause cause, int position) {
  switch (cause.kind) {
    case Kind::Degree: return explain_degree(cause.subject, position);
    case Kind::Loop: return explain_loop(cause.subject, position);
    case Kind::Border: return explain_border(state_.gadget(cause.subject), position);
    default: return explain_nogood(state_.nogood(cause.subject), position);
  }
}

Step Trace::explain_degree(Node node, int position) {
  Step step{.rule = Rule::Degree, .nodes = {node}};
  const bool full = position == state_.length() ? state_.left_at(node) >= 2 : !says_used(state_.literal_at(position));
  const auto links = network_.links_at(node);
  split(step, {links.begin(), links.end()}, full, position);
  return step;
}

Step Trace::explain_loop(int closing, int position) {
  const bool conflict = position == state_.length();
  const int before = state_.position_of(closing);
  Step step{.rule = Rule::Loop, .nodes = {network_.link(closing).a}};
  for (int link = closing; step.nodes.back() != network_.link(closing).b;) {
    const Node node = step.nodes.back();
    const hamilton::Exit onward = *std::ranges::find_if(network_.exits(node), [&](hamilton::Exit next) {
      return next.link != link && held_before(literal_of(next.link, true), before) && state_.in_region(next.to);
    });
    link = onward.link;
    need(link);
    step.nodes.push_back(onward.to);
  }
  conflict ? need(closing) : conclude(step, literal_of(closing, false));
  return step;
}

Step Trace::explain_border(const Gadget& gadget, int position) {
  Step step{.rule = Rule::Border, .nodes = gadget.nodes};
  const bool conflict = position == state_.length();
  const auto left =
      std::ranges::count_if(gadget.border, [&](int link) { return !held_before(literal_of(link, false), position); });
  if (left <= 2) {
    split(step, gadget.border, false, position);
    return step;
  }
  for (const int link : gadget.border) need(link);
  if (!conflict) conclude(step, state_.literal_at(position));
  return step;
}

Step Trace::explain_nogood(const Nogood& nogood, int position) {
  Step step{.rule = Rule::Case, .cited = nogood.cited, .opens_case = nogood.opens_case};
  if (nogood.step != nullptr) step = *nogood.step;
  // A step that comes with its facts is told once for them all.
  for (const Fact& fact : step.facts) needed_[network_.link_between(fact.a, fact.b)] = 0;
  if (!step.facts.empty()) return step;
  if (nogood.mapping != nullptr) step.map = nogood.mapping->moves();
  for (const Literal literal : nogood.literals) need(link_of(literal));
  // A reader must have seen a case before its mirror image.
  if (nogood.mirrors) need(link_of(*nogood.mirrors));
  if (position < state_.length()) conclude(step, state_.literal_at(position));
  return step;
}

Step Trace::explain_bottleneck(const Bottleneck& bottleneck) {
  std::vector<char> inside(network_.size());
  for (const Node node : bottleneck.part) inside[node] = 1;
  std::vector<int> border;
  for (const Node node : bottleneck.part) {
    for (const int link : network_.links_at(node)) {
      if (inside[network_.across(link, node)] == 0) border.push_back(link);
    }
  }
  const auto is_left = [&](int link) { return !state_.holds(literal_of(link, false)); };
  const bool one_link = std::ranges::count_if(border, is_left) < 2;
  for (const int link : border) {
    const auto [a, b, forced, origin] = network_.link(link);
    if (!is_left(link) && (one_link || (a != bottleneck.entrance && b != bottleneck.entrance))) need(link);
  }
  if (one_link) return {.rule = Rule::Border, .nodes = bottleneck.part};
  Step step{.rule = Rule::Count, .weights = {{bottleneck.entrance, -1}}, .sets = {bottleneck.part, bottleneck.part}};
  step.sets[1].push_back(bottleneck.entrance);
  return step;
}

void Trace::split(Step& step, const std::vector<int>& links, bool premises_used, int position) {
  for (const int link : links) {
    if (held_before(literal_of(link, premises_used), position)) {
      need(link);
    } else if (position < state_.length() && !network_.link(link).forced) {
      conclude(step, literal_of(link, !premises_used));
    }
  }
}

bool Trace::held_before(Literal literal, int position) const {
  return state_.holds(literal) && state_.position_of(link_of(literal)) < position;
}

void Trace::need(int link) { needed_[link] = network_.link(link).forced ? 0 : 1; }

/// Only later steps have asked for it so far, so no earlier step need give it.
void Trace::conclude(Step& step, Literal literal) {
  step.facts.push_back(network_.fact_of(literal));
  needed_[link_of(literal)] = 0;
}

}  // namespace tt::proof
