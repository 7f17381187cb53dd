#pragma once

#include "exact/clues/places.h"
#include "exact/sat/formula.h"

namespace tt::exact::clues {

/// SAT over "this vertex is at that place". It learns from its dead ends, so it has no long tail where clues are few.
class PlaceFormula {
 public:
  /// `places` have been narrowed. The problem and the options must outlive it.
  PlaceFormula(const Problem& problem, const Places& places, const Options& options);

  Resumable<Formula::Status> solve() { return formula_.solve(); }
  /// Once satisfied.
  Path tour() const;
  void exclude(const Path& tour);

 private:
  /// Gives each allowed pair its variable, and says how many there are.
  int number_variables(const Places& places);
  /// 0 if it is not allowed. Places go round in a closed tour.
  int at(Vertex vertex, int place) const;
  void require_any(std::initializer_list<int> literals);
  void require_neighbours(Vertex vertex, int place);
  void require_links();
  void require_order(Vertex first, Vertex second);

  const Problem& problem_;
  int size_;
  std::vector<int> variables_;
  std::vector<hamilton::Edge> edges_;
  /// The variables of the edges come after those of the places.
  int place_variables_;
  Formula formula_;
};

}  // namespace tt::exact::clues
