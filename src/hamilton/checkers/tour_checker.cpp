#include "hamilton/checkers/tour_checker.h"

#include <algorithm>

namespace tt::hamilton {
namespace {

/// `places` has each vertex's index in the path, or -1.
bool keeps_constraints(const Problem& problem, std::span<const int> places, int length) {
  const Constraints& asked = problem.question.constraints;
  const auto follows = [&](Vertex from, Vertex to) {
    if (places[from] < 0 || places[to] < 0) return false;
    return places[from] + 1 == places[to] || (problem.question.closed && places[from] + 1 == length && places[to] == 0);
  };
  const auto is_used = [&](Edge edge) {
    return follows(edge.from, edge.to) || (!problem.graph.directed() && follows(edge.to, edge.from));
  };
  int last = -1;
  return std::ranges::all_of(asked.clues, [&](Clue clue) { return places[clue.vertex] == clue.place; }) &&
         std::ranges::all_of(asked.through,
                             [&](Vertex stop) { return std::exchange(last, places[stop]) < places[stop]; }) &&
         std::ranges::all_of(asked.use, is_used) && std::ranges::none_of(asked.avoid, is_used);
}

}  // namespace

bool is_asked_path(const Problem& problem, std::span<const Vertex> path) {
  const auto& [graph, question] = problem;
  if (path.empty()) return false;
  std::vector<int> places(graph.size(), -1);
  for (int i = 0; i < std::ssize(path); ++i) {
    if (path[i] < 0 || path[i] >= graph.size() || std::exchange(places[path[i]], i) >= 0) return false;
    if (i > 0 && !graph.has_edge(path[i - 1], path[i])) return false;
  }
  if (question.prefix.size() > path.size()) return false;
  if (!std::ranges::equal(question.prefix, path.first(question.prefix.size()))) return false;
  if (question.end != kNoVertex && path.back() != question.end) return false;
  if (!keeps_constraints(problem, places, static_cast<int>(path.size()))) return false;
  return !question.closed || (path.size() >= (graph.directed() ? 2U : 3U) && graph.has_edge(path.back(), path.front()));
}

bool is_tour(const Problem& problem, std::span<const Vertex> path) {
  return std::ssize(path) == problem.graph.size() && is_asked_path(problem, path);
}

}  // namespace tt::hamilton
