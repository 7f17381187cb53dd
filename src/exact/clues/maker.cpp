// Takes a random tour, gives all its clues, and drops them in a random order while no second tour appears.
#include "exact/clues/maker.h"

#include <algorithm>

#include "base/random.h"
#include "exact/clues/constrained.h"

namespace tt::exact {
namespace {

using hamilton::Path;
using hamilton::Problem;
using hamilton::Vertex;

/// A clue stays unless this much work shows that it is not needed. That also keeps a puzzle within a person's reach.
constexpr std::int64_t kWorkPerClue = 400'000;
constexpr int kTurnsPerVertex = 30;

/// Each turn joins an end to one of its neighbours, and breaks the path beside that one.
void stir(const hamilton::Graph& graph, Path& tour, Random& random) {
  for (int turn = 0; turn < kTurnsPerVertex * graph.size() && tour.size() > 1; ++turn) {
    if (random.below(2) == 0) std::ranges::reverse(tour);
    const auto onward = graph.neighbours(tour.back());
    std::reverse(std::ranges::find(tour, onward[random.below(static_cast<int>(onward.size()))]) + 1, tour.end());
  }
}

/// `dropped` is the clue that has just gone, if one has: any second tour must break it.
bool is_still_unique(const Problem& problem, const Path& tour, std::optional<hamilton::Clue> dropped, Budget& budget) {
  clues::Places places(problem);
  if (dropped) places.forbid(dropped->vertex, dropped->place);
  clues::Numberings search(problem, std::move(places));
  while (const auto found = search.next(budget)) {
    if (*found != tour) return false;
  }
  return search.finished();
}

}  // namespace

Resumable<std::optional<hamilton::Question>> make_puzzle(hamilton::Graph graph, bool by_order, std::uint64_t seed,
                                                         Options options) {
  Problem problem{std::move(graph)};
  const hamilton::Answer answer = co_await solve_plain(problem, options);
  if (answer.verdict != hamilton::Verdict::Found) co_return std::nullopt;
  Path tour = answer.path;
  Random random(seed);
  stir(problem.graph, tour, random);

  hamilton::Question& question = problem.question;
  std::vector<hamilton::Clue> droppable;
  for (int place = 0; place < std::ssize(tour); ++place) {
    if (!by_order) question.constraints.clues.push_back({tour[place], place});
    if (place > 0 && place + 1 < std::ssize(tour)) droppable.push_back({tour[place], place});
  }
  if (by_order) question = {.prefix = {tour.front()}, .end = tour.back(), .constraints = {.through = tour}};
  random.shuffle(droppable);
  for (const hamilton::Clue clue : droppable) {
    const hamilton::Constraints before = question.constraints;
    std::erase(question.constraints.clues, clue);
    std::erase(question.constraints.through, clue.vertex);
    Budget budget(kWorkPerClue);
    if (!is_still_unique(problem, tour, by_order ? std::nullopt : std::optional(clue), budget))
      question.constraints = before;
    co_await Cost{kWorkPerClue - budget.left()};
  }
  co_return question;
}

}  // namespace tt::exact
