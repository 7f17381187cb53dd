#include "exact/clues/by_sat.h"

#include <algorithm>

namespace tt::exact::clues {

PlaceFormula::PlaceFormula(const Problem& problem, const Places& places, const Options& options)
    : problem_(problem),
      size_(places.size()),
      edges_(problem.graph.edges()),
      place_variables_(number_variables(places)),
      formula_(place_variables_ + static_cast<int>(edges_.size()), options) {
  for (int one = 0; one < size_; ++one) {
    std::vector<int> its_places;
    std::vector<int> its_vertices;
    for (int other = 0; other < size_; ++other) {
      if (at(other, one) != 0) its_vertices.push_back(at(other, one));
      if (at(one, other) == 0) continue;
      its_places.push_back(at(one, other));
      require_neighbours(one, other);
    }
    formula_.require_exactly(1, its_places);
    formula_.require_exactly(1, its_vertices);
  }
  require_links();
  const Path& stops = problem.question.constraints.through;
  for (std::size_t next = 1; next < stops.size(); ++next) require_order(stops[next - 1], stops[next]);
}

int PlaceFormula::number_variables(const Places& places) {
  int count = 0;
  for (Vertex vertex = 0; vertex < size_; ++vertex) {
    for (int place = 0; place < size_; ++place) variables_.push_back(places.allows(vertex, place) ? ++count : 0);
  }
  return count;
}

int PlaceFormula::at(Vertex vertex, int place) const {
  if (problem_.question.closed) place = (place + size_) % size_;
  return place < 0 || place >= size_ ? 0 : variables_[vertex * size_ + place];
}

void PlaceFormula::require_any(std::initializer_list<int> literals) {
  std::vector<int> possible = literals;
  std::erase(possible, 0);
  formula_.require_any(possible);
}

void PlaceFormula::require_neighbours(Vertex vertex, int place) {
  for (const int way : {-1, 1}) {
    if (!problem_.question.closed && (place + way < 0 || place + way >= size_)) continue;
    std::vector<int> literals{-at(vertex, place)};
    for (const Vertex other : way > 0 ? problem_.graph.neighbours(vertex) : problem_.graph.sources(vertex)) {
      if (at(other, place + way) != 0) literals.push_back(at(other, place + way));
    }
    formula_.require_any(literals);
  }
}

/// A variable for each edge says that it is used. That each vertex has two of them gives short reasons for dead ends.
void PlaceFormula::require_links() {
  const bool directed = problem_.graph.directed();
  const std::vector<hamilton::Edge>& asked = problem_.question.constraints.use;
  std::vector<std::vector<int>> links(size_);
  int used = place_variables_;
  for (const auto [from, to] : edges_) {
    links[from].push_back(++used);
    links[to].push_back(used);
    for (int place = 0; place < size_; ++place) {
      const int ahead = at(to, place + 1);
      const int behind = directed ? 0 : at(to, place - 1);
      if (at(to, place) != 0)
        require_any({-used, -at(to, place), at(from, place - 1), directed ? 0 : at(from, place + 1)});
      if (at(from, place) == 0) continue;
      require_any({-used, -at(from, place), ahead, behind});
      for (const int beside : {ahead, behind}) {
        if (beside != 0) require_any({-at(from, place), -beside, used});
      }
    }
    const auto is_this = [&](hamilton::Edge edge) {
      return edge == hamilton::Edge{from, to} || (!directed && edge == hamilton::Edge{to, from});
    };
    if (std::ranges::any_of(asked, is_this)) require_any({used});
  }
  for (Vertex vertex = 0; vertex < size_; ++vertex) {
    for (const int end : {at(vertex, 0), at(vertex, size_ - 1)}) {
      if (end != 0 && !problem_.question.closed) links[vertex].push_back(end);
    }
    formula_.require_exactly(2, links[vertex]);
  }
}

void PlaceFormula::require_order(Vertex first, Vertex second) {
  std::vector<int> earlier;
  for (int place = 0; place < size_; ++place) {
    if (at(second, place) != 0) {
      earlier.push_back(-at(second, place));
      formula_.require_any(earlier);
      earlier.pop_back();
    }
    if (at(first, place) != 0) earlier.push_back(at(first, place));
  }
}

Path PlaceFormula::tour() const {
  Path tour(size_);
  for (Vertex vertex = 0; vertex < size_; ++vertex) {
    for (int place = 0; place < size_; ++place) {
      if (at(vertex, place) != 0 && formula_.is_true(at(vertex, place))) tour[place] = vertex;
    }
  }
  return tour;
}

void PlaceFormula::exclude(const Path& tour) {
  std::vector<int> literals(size_);
  for (int place = 0; place < size_; ++place) literals[place] = -at(tour[place], place);
  formula_.require_any(literals);
}

}  // namespace tt::exact::clues
