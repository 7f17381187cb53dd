#include "proof/story/sketch.h"

#include <algorithm>

namespace tt::proof {

using hamilton::Edge;
using hamilton::kNoVertex;
using hamilton::StoryStep;

Sketch::Sketch(const Network& network, const Narrator& narrator)
    : network_(network), narrator_(narrator), value_(network.link_count(), -1) {}

bool Sketch::holds(const Fact& fact) const {
  const int link = network_.link_between(fact.a, fact.b);
  return value_[link] == literal_of(link, fact.used);
}

std::vector<Mark> Sketch::draw(const std::vector<Fact>& facts, bool supposed) {
  std::vector<Mark> marks;
  for (const Fact& fact : facts) {
    if (holds(fact)) continue;
    const int link = drawn_.emplace_back(network_.link_between(fact.a, fact.b));
    value_[link] = literal_of(link, fact.used);
    marks.emplace_back(mark_of(fact)).supposed = supposed;
  }
  return marks;
}

void Sketch::erase_to(int kept) {
  for (; length() > kept; drawn_.pop_back()) value_[drawn_.back()] = -1;
}

Mark Sketch::mark_of(const Fact& fact) const {
  const Link& link = network_.link(network_.link_between(fact.a, fact.b));
  return {{network_.vertex_of(link.a), network_.vertex_of(link.b)}, fact.used};
}

std::vector<Edge> Sketch::edges_of(const std::vector<Fact>& facts) const {
  std::vector<Edge> edges;
  for (const Fact& fact : facts) {
    if (is_edge(network_.link_between(fact.a, fact.b))) edges.push_back(mark_of(fact).edge);
  }
  return edges;
}

std::vector<Vertex> Sketch::vertices_of(const Nodes& nodes) const {
  std::vector<Vertex> vertices;
  for (const Node node : nodes) vertices.push_back(network_.vertex_of(node));
  std::erase(vertices, kNoVertex);
  std::ranges::sort(vertices);
  vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
  return vertices;
}

std::vector<int> Sketch::border_of(const Nodes& nodes) const {
  std::vector<char> inside(network_.size());
  for (const Node node : nodes) inside[node] = 1;
  std::vector<int> border;
  for (const Node node : nodes) {
    for (const int link : network_.links_at(node)) {
      if (inside[network_.across(link, node)] == 0) border.push_back(link);
    }
  }
  return border;
}

bool Sketch::is_edge(int link) const {
  const Vertex from = network_.vertex_of(network_.link(link).a);
  const Vertex to = network_.vertex_of(network_.link(link).b);
  return from != kNoVertex && to != kNoVertex && from != to;
}

Sketch::Tally Sketch::tally_at(Node node) const {
  const auto links = network_.links_at(node);
  return tally({links.begin(), links.end()});
}

Sketch::Tally Sketch::tally(const std::vector<int>& links) const {
  Tally count;
  for (const int link : links) {
    if (value_[link] == literal_of(link, false)) continue;
    const bool given = network_.link(link).forced;
    ++(given ? count.given : is_edge(link) ? count.edges : count.ends);
    count.used += given || value_[link] >= 0 ? 1 : 0;
    count.used_edges += value_[link] >= 0 && is_edge(link) ? 1 : 0;
  }
  return count;
}

std::vector<Edge> Sketch::edges_left(const std::vector<int>& links) const {
  std::vector<Fact> facts;
  for (const int link : links) {
    if (value_[link] != literal_of(link, false)) facts.push_back(network_.fact_of(literal_of(link, true)));
  }
  return edges_of(facts);
}

/// A set with the outside in it has the same border as the rest, and the rest is what a reader can see as a piece.
std::vector<int> Sketch::piece(const Nodes& nodes) const {
  const bool inverted = std::ranges::any_of(nodes, [&](Node node) { return network_.vertex_of(node) == kNoVertex; });
  std::vector<int> groups(network_.vertex_count(), inverted ? 0 : -1);
  for (const Vertex vertex : vertices_of(nodes)) groups[vertex] = inverted ? -1 : 0;
  for (Vertex vertex = 0; vertex < network_.vertex_count(); ++vertex) {
    if (network_.given_at(vertex) >= 2 && network_.given_at(network_.entrance_of(vertex)) >= 2) groups[vertex] = -1;
  }
  return groups;
}

std::optional<Situation> Sketch::situation_of(const Step& step) const {
  const Node node = step.nodes[0];
  const Tally count = tally_at(node);
  const bool uses = step.facts[0].used;
  if (uses ? count.left() > 2 : count.used < 2) return std::nullopt;
  if (network_.vertex_of(node) == kNoVertex) return uses ? Situation::NoOtherEnd : Situation::EndsKnown;
  if (uses && count.edges == 0 && network_.directed())
    return network_.is_entrance(node) ? Situation::MustBeFirst : Situation::MustBeLast;
  if (count.edges == (uses ? 0 : count.used_edges)) return Situation::Other;
  if (network_.is_entrance(node)) return uses ? Situation::OneWayIn : Situation::HasWayIn;
  if (network_.directed()) return uses ? Situation::OneWayOut : Situation::HasWayOut;
  if (!uses) return count.used_edges == 2 ? Situation::HasTwo : Situation::HasEnough;
  return count.edges == 2 ? Situation::TwoLeft : count.given > 0 ? Situation::OneLeft : Situation::MustBeEnd;
}

Fault Sketch::fault_at(Node node) const {
  const Tally count = tally_at(node);
  if (network_.vertex_of(node) == kNoVertex) return count.used > 2 ? Fault::TooManyEnds : Fault::NoEnd;
  if (count.used > 2 && count.used_edges < 2) return Fault::TooMany;
  if (count.used > 2 && network_.directed()) return network_.is_entrance(node) ? Fault::TwoWaysIn : Fault::TwoWaysOut;
  if (count.used > 2) return count.used_edges == count.used ? Fault::ThreeEdges : Fault::TwoAtAnEnd;
  if (network_.directed()) return network_.is_entrance(node) ? Fault::NoWayIn : Fault::NoWayOut;
  if (count.edges == 0) return Fault::NoEdge;
  return network_.size() > network_.vertex_count() ? Fault::OneEdgeAndNoEnd : Fault::OneEdge;
}

StoryStep Sketch::show(const Step& step) {
  StoryStep shown{.kind = step.facts.empty() ? StoryStep::Kind::Contradiction : StoryStep::Kind::Force};
  if (step.rule == Rule::Border) {
    const std::vector<int> border = border_of(step.nodes);
    const Tally count = tally(border);
    shown.changes = draw(step.facts);
    shown.text = count.left() > 2
                     ? narrator_.odd_border(shown.changes)
                     : narrator_.narrow_border(count.left() == count.edges ? count.edges : -1, shown.changes);
    shown.groups = piece(step.nodes);
    shown.evidence = edges_left(border);
    return shown;
  }
  shown.changes = draw(step.facts);
  if (step.rule == Rule::Degree) {
    shown.text =
        narrator_.fault(fault_at(step.nodes[0]), network_.vertex_of(step.nodes[0]), tally_at(step.nodes[0]).used_edges);
    shown.focus = vertices_of(step.nodes);
    for (const int link : network_.links_at(step.nodes[0])) {
      const Fact fact = network_.fact_of(literal_of(link, true));
      if (!holds(fact)) continue;
      const Edge edge = mark_of(fact).edge;
      if (is_edge(link)) shown.evidence.push_back(edge);
      if (network_.vertex_of(step.nodes[0]) == kNoVertex) shown.focus.push_back(std::max(edge.from, edge.to));
    }
  }
  if (step.rule == Rule::Loop) show_loop(step, shown);
  if (step.rule == Rule::Count) show_count(step, shown);
  if (step.rule == Rule::Faces) show_faces(step, shown);
  return shown;
}

void Sketch::show_loop(const Step& step, StoryStep& shown) const {
  const Nodes& ring = step.nodes;
  const bool through_outside =
      std::ranges::any_of(ring, [&](Node node) { return network_.vertex_of(node) == kNoVertex; });
  shown.text = narrator_.loop(through_outside ? 0 : static_cast<int>(vertices_of(ring).size()), shown.changes);
  std::vector<Fact> links;
  for (std::size_t i = 0; i < ring.size(); ++i) links.push_back({ring[i], ring[(i + 1) % ring.size()], true});
  shown.evidence = edges_of(links);
}

/// A search counts in only two ways: the colour of an end, and a piece with one entrance.
void Sketch::show_count(const Step& step, StoryStep& shown) const {
  if (step.sets.empty()) {
    shown.reason = hamilton::Reason::Kind::Colours;
    shown.groups.assign(network_.vertex_count(), -1);
    for (const auto& [node, weight] : step.weights) {
      if (network_.vertex_of(node) != kNoVertex && network_.given_at(node) < 2) shown.groups[node] = weight > 0 ? 0 : 1;
      if (weight > 0 && network_.given_at(node) == 0 && shown.focus.empty()) shown.focus = {node};
    }
    if (shown.focus.empty())
      shown.focus = {static_cast<Vertex>(std::ranges::find(shown.groups, 0) - shown.groups.begin())};
    shown.text = narrator_.end_colour(shown.focus[0]);
    return;
  }
  const Node gate = step.weights[0].first;
  const Vertex entrance = network_.given_at(gate) >= 2 ? kNoVertex : network_.vertex_of(gate);
  shown.groups = piece(step.sets[0]);
  shown.text = narrator_.bottleneck(entrance);
  if (entrance == kNoVertex) return;
  shown.focus = {entrance};
  shown.groups[entrance] = -1;
}

void Sketch::show_faces(const Step& step, StoryStep& shown) const {
  Nodes corners;
  std::vector<int> sides;
  for (const Nodes& face : step.odd_faces) {
    sides.push_back(static_cast<int>(face.size()));
    corners.insert(corners.end(), face.begin(), face.end());
    for (std::size_t i = 0; i < face.size(); ++i) {
      const Edge edge = mark_of({face[i], face[(i + 1) % face.size()]}).edge;
      if (std::ranges::count(shown.evidence, edge) == 0) shown.evidence.push_back(edge);
    }
  }
  shown.focus = vertices_of(corners);
  shown.text = narrator_.faces(sides, shown.changes);
}

}  // namespace tt::proof
