#include "proof/network.h"

#include <algorithm>

namespace tt::proof {
namespace {

int place_count(const hamilton::Problem& problem) { return problem.graph.size() + (problem.question.closed ? 0 : 1); }
Node first_entrance(const hamilton::Problem& problem) { return problem.graph.directed() ? place_count(problem) : 0; }

std::vector<Link> links_of(const hamilton::Problem& problem) {
  const auto& [graph, question] = problem;
  const Node outside = graph.size();
  const Node entrances = first_entrance(problem);
  std::vector<Link> links;
  std::vector<Nodes> given_partners(place_count(problem) + entrances);
  const auto join = [&](Node a, Node b, bool given) {
    if (a == b || std::ranges::count(given_partners[a], b) > 0) return;
    if (!given && (given_partners[a].size() >= 2 || given_partners[b].size() >= 2)) return;
    links.push_back({a, b, given});
    if (!given) return;
    given_partners[a].push_back(b);
    given_partners[b].push_back(a);
  };
  for (int place = 0; place < entrances; ++place) join(place, entrances + place, true);
  Nodes walk = question.prefix;
  if (!question.closed) walk.insert(walk.begin(), outside);
  if (question.end != hamilton::kNoVertex) walk.insert(walk.begin(), question.end);
  for (std::size_t i = 1; i < walk.size(); ++i) join(walk[i - 1], entrances + walk[i], true);
  for (const auto& [from, to] : graph.edges()) join(from, entrances + to, false);
  for (int place = 0; place < outside && !question.closed; ++place) {
    join(place, entrances + outside, false);
    if (graph.directed()) join(outside, entrances + place, false);
  }
  return links;
}

}  // namespace

std::vector<std::vector<Literal>> patterns_of(const std::vector<int>& links) {
  std::vector<std::vector<Literal>> patterns(1);
  for (const int link : links) {
    for (std::size_t i = patterns.size(); i-- > 0;) {
      for (const bool used : {false, true}) {
        std::vector<Literal> longer = patterns[i];
        longer.push_back(literal_of(link, used));
        patterns.push_back(std::move(longer));
      }
    }
  }
  std::ranges::stable_sort(patterns, {}, [](const auto& pattern) { return pattern.size(); });
  return patterns;
}

Network::Network(const hamilton::Problem& problem)
    : Kernel(place_count(problem) + first_entrance(problem), links_of(problem)),
      vertex_count_(problem.graph.size()),
      entrances_(first_entrance(problem)) {}

int Network::given_at(Node node) const {
  // The given links lead each list.
  const auto links = links_at(node);
  return static_cast<int>(std::ranges::find_if(links, [&](int index) { return !link(index).forced; }) - links.begin());
}

Fact Network::fact_of(Literal literal) const {
  const Link& one = link(link_of(literal));
  return {one.a, one.b, says_used(literal)};
}

hamilton::Vertex Network::vertex_of(Node node) const {
  const int place = is_entrance(node) ? node - entrances_ : node;
  return place == vertex_count_ ? hamilton::kNoVertex : place;
}

}  // namespace tt::proof
