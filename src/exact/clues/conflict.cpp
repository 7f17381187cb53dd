#include "exact/clues/conflict.h"

#include <algorithm>

#include "exact/clues/numberings.h"
#include "hamilton/remainder/flood.h"

namespace tt::exact::clues {
namespace {

using hamilton::Constraints;
using hamilton::Reason;

/// A constraint stays unless this much work shows that it is not needed.
constexpr std::int64_t kWorkPerTrial = 1'000'000;

Reason reason_from(const Constraints& constraints, Reason::Conflict how) {
  if (!constraints.narrow_tours()) return {.kind = Reason::Kind::Exhausted};
  Reason reason{
      .kind = Reason::Kind::Clues, .vertices = constraints.through, .edges = constraints.use, .conflict = how};
  for (const hamilton::Clue clue : constraints.clues) {
    if (std::ranges::count(reason.vertices, clue.vertex) == 0) reason.vertices.push_back(clue.vertex);
  }
  return reason;
}

/// With `Forcing`, only the rules may be used.
bool is_refuted(const Problem& problem, Reason::Conflict how, Budget& budget) {
  if (how == Reason::Conflict::Forcing) return !Numberings::first_places(problem).narrow(budget);
  Numberings search(problem);
  return !search.next(budget) && search.finished();
}

template <class Item>
Resumable<bool> drop_needless(Problem& problem, std::vector<Item>& items, Reason::Conflict how, Reason& smallest) {
  for (auto index = std::ssize(items); index-- > 0;) {
    const Item item = items[index];
    items.erase(items.begin() + index);
    Budget budget(kWorkPerTrial);
    if (!is_refuted(problem, how, budget)) items.insert(items.begin() + index, item);
    smallest = reason_from(problem.question.constraints, how);
    co_await Cost{kWorkPerTrial - budget.left()};
  }
  co_return true;
}

}  // namespace

std::optional<Reason> find_clashing_pair(const Problem& problem) {
  std::vector<hamilton::Clue> clues = problem.question.constraints.clues;
  std::ranges::sort(clues, {}, &hamilton::Clue::place);
  const std::vector<hamilton::Edge> edges = problem.graph.edges();
  for (std::size_t next = 1; next < clues.size(); ++next) {
    const auto [from, place] = clues[next - 1];
    const std::vector<int> distances = hamilton::distances_from(problem.graph, {from});
    const int least = distances[clues[next].vertex];
    const int steps = clues[next].place - place;
    Reason reason{.kind = Reason::Kind::Clues,
                  .vertices = {from, clues[next].vertex},
                  .conflict = Reason::Conflict::Distance,
                  .amount = least};
    if (least > steps) return reason;
    const auto changes_colour = [&](hamilton::Edge edge) {
      return (distances[edge.from] + distances[edge.to]) % 2 != 0 && distances[edge.from] >= 0;
    };
    reason.conflict = Reason::Conflict::Colours;
    if (least >= 0 && (steps - least) % 2 != 0 && std::ranges::all_of(edges, changes_colour)) return reason;
  }
  return std::nullopt;
}

Resumable<bool> shrink_conflict(Problem problem, Reason& smallest) {
  Constraints& left = problem.question.constraints;
  Budget budget(kWorkPerTrial);
  const auto how =
      is_refuted(problem, Reason::Conflict::Forcing, budget) ? Reason::Conflict::Forcing : Reason::Conflict::Search;
  smallest = reason_from(left, how);
  co_await drop_needless(problem, left.use, how, smallest);
  co_await drop_needless(problem, left.through, how, smallest);
  co_return co_await drop_needless(problem, left.clues, how, smallest);
}

}  // namespace tt::exact::clues
