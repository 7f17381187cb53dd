// This folder is all that has to be trusted. It follows docs/proofs.md, and shares no code with any search.
// Each rule is only a test for a contradiction: a fact follows by a rule if its opposite would be one.
#include "proof/checker/checker.h"

#include <algorithm>

#include "proof/checker/theorems.h"

namespace tt::proof {
namespace {

bool is_absurd(const hamilton::Problem& problem) {
  const auto& [closed, moves, end, constraints] = problem.question;
  if (problem.graph.size() == 0) return true;
  if (end == hamilton::kNoVertex || moves.empty()) return false;
  const auto visit = std::ranges::find(moves, end);
  if (visit != moves.end() && visit - moves.begin() + 1 < problem.graph.size()) return true;
  return closed && !problem.graph.has_edge(end, moves[0]);
}

class Checker {
 public:
  Checker(const hamilton::Problem& problem, const Proof& proof)
      : problem_(problem), proof_(proof), known_(problem), absurd_(is_absurd(problem)) {}

  Result<void> run() {
    for (; current_ < std::ssize(proof_); ++current_) TT_ENSURE(check_case(proof_[current_]));
    return {};
  }

 private:
  Result<void> check_case(const Case& one) {
    const std::string number = cat(current_);
    if (!known_.start_case(one.region)) return input_error(tr("The region of case {case} has no such node.", number));
    for (const Fact& fact : one.assumed) {
      if (!known_.is_open(fact)) return input_error(tr("Case {case} assumes a link that is not open.", number));
      known_.learn(fact);
    }
    if (one.steps.empty() || !one.steps.back().facts.empty()) {
      return input_error(tr("Case {case} does not end in a contradiction.", number));
    }
    for (std::size_t index = 0; index < one.steps.size(); ++index) {
      const Step& step = one.steps[index];
      const bool follows = step.facts.empty() ? contradicts(step) : concludes(step);
      if (known_.is_exhausted()) return limit_error(tr("This proof would take too long to check."));
      if (!follows) return input_error(tr("Step {step} of case {case} does not follow.", cat(index), number));
    }
    return {};
  }

  bool concludes(const Step& step) {
    for (const Fact& fact : step.facts) {
      if (known_.holds(fact)) continue;
      if (!known_.is_open(fact) || known_.is_exhausted()) return false;
      known_.learn({fact.a, fact.b, !fact.used});
      if (!contradicts(step)) return false;
      known_.forget_latest();
      known_.learn(fact);
    }
    return true;
  }

  bool contradicts(const Step& step) {
    switch (step.rule) {
      case Rule::Question: return absurd_;
      case Rule::Degree: return step.nodes.size() == 1 && degree_is_wrong(step.nodes[0]);
      case Rule::Loop: return has_loop(proper_part(step.nodes));
      case Rule::Border: return border_is_wrong(proper_part(step.nodes));
      case Rule::Count: return count_falls_short(step);
      case Rule::Faces: return !known_.has_region() && faces_cannot_balance(known_, step.sets);
      case Rule::Parity:
        known_.spend(step.nodes.size());
        return !known_.has_region() && problem_.question.closed && every_cover_is_even(problem_.graph, step.nodes);
      case Rule::Case: return step.cited >= 0 && step.cited < current_ && repeats(proof_[step.cited], step);
    }
    return false;
  }

  /// The nodes as a set, if all are in the region and some node of the network is not among them. Otherwise empty.
  std::set<Node> proper_part(const Nodes& nodes) {
    known_.spend(nodes.size());
    std::set<Node> part(nodes.begin(), nodes.end());
    if (std::ssize(part) == known_.size()) return {};
    return std::ranges::all_of(part, [&](Node node) { return known_.in_region(node); }) ? part : std::set<Node>();
  }

  bool degree_is_wrong(Node node) const {
    return known_.in_region(node) && (known_.used_at(node) > 2 || known_.left_at(node) < 2);
  }

  bool has_loop(const std::set<Node>& part) {
    std::size_t ends = 0;
    for (const Node node : part) {
      for (const auto& [other, status] : known_.links_at(node)) ends += is_used(status) && part.contains(other) ? 1 : 0;
    }
    return !part.empty() && ends >= 2 * part.size();
  }

  bool border_is_wrong(const std::set<Node>& part) {
    int used = 0;
    int open = 0;
    for (const Node node : part) {
      for (const auto& [other, status] : known_.links_at(node)) {
        if (!part.contains(other) && status != Status::Dropped) ++(is_used(status) ? used : open);
      }
    }
    return !part.empty() && (used + open < 2 || (open == 0 && used % 2 == 1));
  }

  /// A cycle has two links at each node, and at least two across the border of each set.
  bool count_falls_short(const Step& step) {
    std::int64_t needed = 0;
    std::map<std::pair<Node, Node>, std::int64_t> scores;
    for (const auto& [node, weight] : step.weights) {
      if (!known_.in_region(node) || known_.is_exhausted()) return false;
      needed += 2 * std::int64_t{weight};
      for (const auto& [other, status] : known_.links_at(node)) scores[std::minmax(node, other)] += weight;
    }
    for (const Nodes& set : step.sets) {
      const std::set<Node> part = proper_part(set);
      if (part.empty() || known_.is_exhausted()) return false;
      needed += 2;
      for (const Node node : part) {
        for (const auto& [other, status] : known_.links_at(node)) {
          if (!part.contains(other)) ++scores[std::minmax(node, other)];
        }
      }
    }
    std::int64_t most = 0;
    for (const auto& [link, score] : scores) {
      const Fact unused{link.first, link.second, false};
      if (known_.is_open(unused) ? score > 0 : !known_.holds(unused)) most += score;
    }
    return most < needed;
  }

  /// Whether the step's map takes the earlier case's region to a copy of it here, where all that it assumed holds.
  bool repeats(const Case& earlier, const Step& step) {
    known_.spend(step.map.size() + earlier.assumed.size());
    const std::map<Node, Node> moved(step.map.begin(), step.map.end());
    const auto image = [&](Node node) { return moved.contains(node) ? moved.at(node) : node; };
    std::map<Node, Node> source;
    const auto is_one_to_one = [&](Node node) { return source.emplace(image(node), node).first->second == node; };
    const auto is_copied = [&](Node node) {
      if (!known_.in_region(image(node)) || !is_one_to_one(node) || known_.is_exhausted()) return false;
      const auto& links = known_.links_at(node);
      const auto& twins = known_.links_at(image(node));
      return links.size() == twins.size() && std::ranges::all_of(links, [&](const auto& link) {
               const auto twin = twins.find(image(link.first));
               return is_one_to_one(link.first) && twin != twins.end() &&
                      (twin->second == Status::Given) == (link.second == Status::Given);
             });
    };
    // The whole network, unmoved, is plainly a copy of itself.
    if (earlier.region.empty() && (known_.has_region() || !moved.empty())) {
      for (Node node = 0; node < known_.size(); ++node) {
        if (!is_copied(node)) return false;
      }
    }
    const auto holds_here = [&](const Fact& fact) { return known_.holds({image(fact.a), image(fact.b), fact.used}); };
    return std::ranges::all_of(earlier.region, is_copied) && std::ranges::all_of(earlier.assumed, holds_here);
  }

  const hamilton::Problem& problem_;
  const Proof& proof_;
  Knowledge known_;
  bool absurd_;
  int current_ = 0;
};

}  // namespace

Result<void> check(const hamilton::Problem& problem, const Proof& proof) {
  if (proof.empty() || !proof.back().assumed.empty()) {
    return input_error(tr("A proof must end with a case that assumes nothing."));
  }
  // Its network would be too small for a cycle.
  if (problem.graph.size() == 1 && !problem.question.closed) return input_error(tr("One vertex alone is a path."));
  return Checker(problem, proof).run();
}

}  // namespace tt::proof
