#include "exact/clues/numberings.h"

#include <algorithm>
#include <ranges>

#include "hamilton/checkers/tour_checker.h"

namespace tt::exact::clues {

using hamilton::kNoVertex;

Places Numberings::first_places(const Problem& problem) {
  Places places(problem);
  const auto& [closed, prefix, end, constraints] = problem.question;
  if (closed && prefix.empty() && end == kNoVertex && constraints.clues.empty()) {
    places.put(constraints.through.empty() ? 0 : constraints.through[0], 0);
  }
  return places;
}

/// The place beside a known one that has the fewest vertices to choose from, for its failures. Of those, the vertex
/// with the fewest places left.
hamilton::Clue Numberings::choose(const Places& places) const {
  const Path& tour = places.tour();
  const hamilton::Graph& graph = problem_->graph;
  hamilton::Clue best{kNoVertex, 0};
  double least = 1e9;
  const auto consider = [&](int place, auto&& candidates) {
    int options = 0;
    Vertex tightest = kNoVertex;
    for (const Vertex vertex : candidates) {
      if (!places.allows(vertex, place)) continue;
      ++options;
      if (tightest == kNoVertex || places.count(vertex) < places.count(tightest)) tightest = vertex;
    }
    const double cost = options / static_cast<double>(failures_[place]);
    if (cost < least) least = cost, best = {tightest, place};
  };
  for (int place = 0; place < places.size(); ++place) {
    if (tour[place] != kNoVertex) continue;
    if (place > 0 && tour[place - 1] != kNoVertex) {
      consider(place, graph.neighbours(tour[place - 1]));
    } else if (place + 1 < places.size() && tour[place + 1] != kNoVertex) {
      consider(place, graph.sources(tour[place + 1]));
    }
  }
  if (best.vertex == kNoVertex) consider(0, std::views::iota(0, places.size()));
  return best;
}

std::optional<Path> Numberings::next(Budget& budget) {
  while (!open_.empty() && !budget.spent()) {
    Places& places = open_.back();
    budget.spend(places.size());
    if (!places.narrow(budget)) {
      ++failures_[last_place_];
      open_.pop_back();
    } else if (places.is_complete()) {
      Path tour = places.tour();
      open_.pop_back();
      if (hamilton::is_tour(*problem_, tour)) return tour;
    } else {
      const auto [vertex, place] = choose(places);
      last_place_ = place;
      Places chosen = places;
      places.forbid(vertex, place);
      chosen.put(vertex, place);
      open_.push_back(std::move(chosen));
    }
  }
  return std::nullopt;
}

}  // namespace tt::exact::clues
