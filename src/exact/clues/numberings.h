#pragma once

#include <optional>

#include "exact/clues/places.h"

namespace tt::exact::clues {

/// Every tour that fits some places, by a depth-first search that narrows them after each choice.
class Numberings {
 public:
  /// The problem must outlive it.
  Numberings(const Problem& problem, Places places) : problem_(&problem), open_{std::move(places)} {}
  explicit Numberings(const Problem& problem) : Numberings(problem, first_places(problem)) {}

  /// A closed tour whose start nothing decides is begun at the first of `through`.
  static Places first_places(const Problem& problem);

  /// The next tour, checked. Nothing if the budget is spent first, or if it is `finished`.
  std::optional<Path> next(Budget& budget);
  bool finished() const { return open_.empty(); }

 private:
  hamilton::Clue choose(const Places& places) const;

  const Problem* problem_;
  std::vector<Places> open_;
  /// For each place, how often choosing its vertex has led straight to a dead end.
  std::vector<int> failures_ = std::vector<int>(problem_->graph.size(), 1);
  int last_place_ = 0;
};

}  // namespace tt::exact::clues
