#include "proof/pictures.h"

#include <algorithm>
#include <map>

#include "hamilton/remainder/remainder.h"

namespace tt::proof {
namespace {

using hamilton::kNoVertex;
using hamilton::Problem;
using hamilton::Reason;
using hamilton::Vertex;

/// A count, written in vertices.
class CountWriter {
 public:
  CountWriter(const Problem& problem, const Network& network)
      : problem_(problem), network_(network), stretch_(hamilton::stretch_of(problem.question)) {}

  void weigh_node(Node node, int weight) { weights_[node] += weight; }
  void weigh(int place, int weight) {
    for (const Node node : nodes_of({place})) weigh_node(node, weight);
  }
  /// The outside and the vertices already visited form one chain, which counts as one node.
  void weigh_behind(int weight) {
    for (const Vertex vertex : stretch_.done) weigh(vertex, weight);
    if (!problem_.question.closed) weigh(problem_.graph.size(), weight);
  }
  void enclose(const std::vector<Vertex>& vertices) { sets_.push_back(nodes_of(vertices)); }

  Step take() {
    std::erase_if(weights_, [](const auto& entry) { return entry.second == 0; });
    return {.rule = Rule::Count, .weights = {weights_.begin(), weights_.end()}, .sets = std::move(sets_)};
  }

 private:
  Nodes nodes_of(const std::vector<int>& places) const {
    Nodes nodes = places;
    for (const int place : places) {
      if (network_.directed()) nodes.push_back(network_.entrance_of(place));
    }
    return nodes;
  }

  const Problem& problem_;
  const Network& network_;
  hamilton::Stretch stretch_;
  std::map<Node, int> weights_;
  std::vector<Nodes> sets_;
};

std::vector<std::vector<Vertex>> members_of(const std::vector<int>& groups) {
  std::vector<std::vector<Vertex>> members;
  for (Vertex vertex = 0; vertex < std::ssize(groups); ++vertex) {
    if (groups[vertex] >= std::ssize(members)) members.resize(groups[vertex] + 1);
    if (groups[vertex] >= 0) members[groups[vertex]].push_back(vertex);
  }
  std::erase_if(members, [](const auto& group) { return group.empty(); });
  return members;
}

/// Each piece needs two links, and what was removed has too few to give.
void count_cut(CountWriter& count, const std::vector<Vertex>& removed, const std::vector<int>& pieces) {
  count.weigh_behind(-1);
  for (const Vertex vertex : removed) count.weigh(vertex, -1);
  for (const auto& piece : members_of(pieces)) count.enclose(piece);
}

/// A region is crossed twice, and so is the region with its entrance. The entrance supplies two of those four
/// crossings, and the other two can only be one link to the outside.
void count_dead_ends(CountWriter& count, const Problem& problem, const Reason& reason) {
  std::vector<int> regions = reason.groups;
  if (regions.empty()) {
    regions.assign(problem.graph.size(), -1);
    for (int i = 0; i < std::ssize(reason.vertices); ++i) regions[reason.vertices[i]] = i;
  }
  std::vector<char> done(problem.graph.size());
  for (const Vertex vertex : hamilton::stretch_of(problem.question).done) done[vertex] = 1;
  count.weigh_behind(-2);
  for (std::vector<Vertex>& region : members_of(regions)) {
    Vertex entrance = kNoVertex;
    for (const Vertex vertex : region) {
      for (const auto beside : {problem.graph.neighbours(vertex), problem.graph.sources(vertex)}) {
        for (const Vertex other : beside) {
          if (done[other] == 0 && regions[other] != regions[vertex]) entrance = other;
        }
      }
    }
    count.enclose(region);
    if (entrance != kNoVertex) {
      region.push_back(entrance);
      count.weigh(entrance, -1);
    }
    count.enclose(region);
  }
}

/// The colour that has too many needs more links than the other can give.
void count_colours(CountWriter& count, const std::vector<int>& colours, int crowded) {
  count.weigh_behind(-1);
  for (Vertex vertex = 0; vertex < std::ssize(colours); ++vertex) {
    if (colours[vertex] >= 0) count.weigh(vertex, colours[vertex] == crowded ? 1 : -1);
  }
}

/// The colour with more; or if they are level, the one that `end` does not have.
int crowded_colour(const std::vector<int>& colours, Vertex end) {
  const auto surplus = std::ranges::count(colours, 1) - std::ranges::count(colours, 0);
  return surplus == 0 ? 1 - colours[end] : static_cast<int>(surplus > 0);
}

/// This is a cut too. Without the unmarked vertices of one colour, each marked one of the other colour is alone.
void count_two_colourings(CountWriter& count, const Problem& problem, const Reason& reason) {
  std::vector<char> marked(problem.graph.size());
  for (const Vertex vertex : reason.vertices) marked[vertex] = 1;
  const hamilton::Stretch stretch = hamilton::stretch_of(problem.question);
  int colour = 0;
  for (const Vertex end : {stretch.first, stretch.last}) {
    if (end != kNoVertex && marked[end] == 0) colour = reason.groups[end];
  }
  std::vector<Vertex> removed;
  std::vector<int> pieces(problem.graph.size(), -1);
  for (Vertex vertex = 0; vertex < problem.graph.size(); ++vertex) {
    if (reason.groups[vertex] == colour && marked[vertex] == 0) {
      removed.push_back(vertex);
    } else if (reason.groups[vertex] >= 0) {
      pieces[vertex] = reason.groups[vertex] != colour && marked[vertex] != 0 ? vertex + 1 : 0;
    }
  }
  count_cut(count, removed, pieces);
}

/// A neighbour that could take all the crowd's links counts by its links, and any other by the two that it has.
void count_crowd(CountWriter& count, const Network& network, const std::vector<Vertex>& crowd) {
  std::vector<int> asked(network.size());
  for (const Node node : crowd) {
    count.weigh_node(node, 1);
    for (const int link : network.links_at(node))
      asked[network.across(link, node)] += network.link(link).forced ? 0 : 1;
  }
  for (Node node = 0; node < network.size(); ++node) {
    if (asked[node] > 2 - network.given_at(node)) count.weigh_node(node, -1);
  }
}

std::vector<char> reached_from(const Problem& problem, Vertex from) {
  const hamilton::Stretch stretch = hamilton::stretch_of(problem.question);
  std::vector<char> barred(problem.graph.size());
  for (const Vertex vertex : stretch.done) barred[vertex] = 1;
  std::vector<char> reached(problem.graph.size());
  reached[from] = 1;
  std::vector<Vertex> queue{from};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    if (queue[i] == stretch.last) continue;
    for (const Vertex next : problem.graph.neighbours(queue[i])) {
      if (barred[next] == 0 && next != stretch.first && std::exchange(reached[next], 1) == 0) queue.push_back(next);
    }
  }
  return reached;
}

/// A set is left as often as it is entered. So a cycle must leave what the first vertex reaches, and cannot. A path
/// must enter both what only the first reaches and what only the second does, but can leave their union only once.
void count_one_way(CountWriter& count, const Problem& problem, const Network& network, const Reason& reason) {
  const bool cycle = hamilton::stretch_of(problem.question).cycle;
  const std::vector<char> first = reached_from(problem, reason.vertices[0]);
  const std::vector<char> second = cycle ? std::vector<char>(first.size()) : reached_from(problem, reason.vertices[1]);
  std::vector<int> parts(first.size(), -1);
  for (Vertex vertex = 0; vertex < problem.graph.size(); ++vertex) {
    const int reaching = first[vertex] + second[vertex];
    if (reaching == 1) parts[vertex] = first[vertex] != 0 ? 0 : 1;
    count.weigh_node(vertex, reaching);
    count.weigh_node(network.entrance_of(vertex), -reaching);
  }
  for (const auto& part : members_of(parts)) count.enclose(part);
  if (!problem.question.closed) count.weigh_node(network.entrance_of(problem.graph.size()), -2);
}

Nodes successors(const std::vector<hamilton::Edge>& cover) {
  Nodes next(cover.size());
  for (const auto& [from, to] : cover) next[from] = to;
  return next;
}

}  // namespace

std::optional<Step> step_for(const Problem& problem, const Network& network, const Reason& reason) {
  using enum Reason::Kind;
  CountWriter count(problem, network);
  switch (reason.kind) {
    case TooSmall:
      if (problem.graph.size() > 0) return Step{.rule = Rule::Degree, .nodes = {0}};
      [[fallthrough]];
    case Ends: return Step{.rule = Rule::Question};
    case Disconnected: count_cut(count, {}, reason.groups); break;
    case Cut: count_cut(count, reason.vertices, reason.groups); break;
    case DeadEnds: count_dead_ends(count, problem, reason); break;
    case OneWay: count_one_way(count, problem, network, reason); break;
    case Colours:
      count_colours(count, reason.groups,
                    crowded_colour(reason.groups, reason.vertices.empty() ? 0 : reason.vertices[0]));
      break;
    case TwoColourings: count_two_colourings(count, problem, reason); break;
    case NoCover: count_crowd(count, network, reason.vertices); break;
    case Parity: return Step{.rule = Rule::Parity, .nodes = successors(reason.edges)};
    default: return std::nullopt;
  }
  return count.take();
}

std::optional<Step> end_colour_step(const Problem& problem, const Network& network) {
  // The checker counts again for each end that is ruled out.
  constexpr int kMostVertices = 1000;
  if (problem.question.closed || network.directed() || network.size() > kMostVertices) return std::nullopt;
  const hamilton::Remainder rest(problem);
  if (rest.colours.empty() || rest.free_ends() == 0 || (rest.free_ends() == 2 && rest.colour_surplus == 0)) {
    return std::nullopt;
  }
  const std::vector<int> colours = rest.whole_reason(problem, {.groups = rest.colours}).groups;
  const Vertex given_end = std::max(rest.first, rest.last);
  const int crowded = crowded_colour(colours, given_end == kNoVertex ? 0 : rest.original[given_end]);
  CountWriter count(problem, network);
  count_colours(count, colours, crowded);
  Step step = count.take();
  for (const int link : network.links_at(problem.graph.size())) {
    const Vertex vertex = network.across(link, problem.graph.size());
    if (!network.link(link).forced && colours[vertex] != crowded)
      step.facts.push_back(network.fact_of(literal_of(link, false)));
  }
  if (step.facts.empty()) return std::nullopt;
  return step;
}

}  // namespace tt::proof
