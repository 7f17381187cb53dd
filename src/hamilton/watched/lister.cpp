// The walk of the watched searches, but a step is skipped when what it forces leads to a contradiction. Only steps
// without a tour below them are skipped, so the tours keep their order.
#include "hamilton/watched/lister.h"

#include <algorithm>

#include "hamilton/checkers/tour_checker.h"
#include "hamilton/obstructions/search.h"
#include "hamilton/quick/edge_choices.h"
#include "hamilton/remainder/possible_starts.h"
#include "hamilton/walk.h"

namespace tt::hamilton {
namespace {

/// After this many steps without a tour, it is worth asking whether an obstruction dooms the path so far.
constexpr int kStepsBeforeDoubt = 10'000;

/// The same question about the tour read backwards, for one that gives only an end.
Problem from_the_end(Problem problem) {
  if (problem.graph.directed()) {
    std::vector<Edge> arcs;
    for (Vertex vertex = 0; vertex < problem.graph.size(); ++vertex) {
      for (const Vertex source : problem.graph.sources(vertex)) arcs.push_back({vertex, source});
    }
    problem.graph = Graph(problem.graph.size(), arcs, true);
  }
  problem.question.prefix = {std::exchange(problem.question.end, kNoVertex)};
  return problem;
}

}  // namespace

struct Lister::State {
  State(Problem asked, Method method)
      : backwards(asked.question.prefix.empty() && asked.question.end != kNoVertex),
        problem(backwards ? from_the_end(std::move(asked)) : std::move(asked)),
        walk(problem, method),
        doubt(problem) {}

  std::optional<Path> advance(Budget& budget) {
    if (doubt) {
      if (const auto reason = doubt->run(budget)) resolve_doubt(reason->kind != Reason::Kind::None, budget);
    } else if (walk.full()) {
      Path tour = walk.path();
      const bool checked = is_tour(problem, tour);
      budget.spend(std::ssize(tour));
      fruitless = 0;
      back_up(budget);
      if (backwards) std::ranges::reverse(tour);
      if (checked) return tour;
    } else {
      step(budget);
    }
    return std::nullopt;
  }

  void step(Budget& budget) {
    const Vertex tip = walk.path().back();
    const Vertex next = walk.choice_after(tried);
    budget.spend(problem.graph.degree(tip));
    if (next == kNoVertex) return back_up(budget);
    const int mark = choices->mark();
    if (!decide(tip, next, true, budget)) {
      choices->undo_to(mark);
      tried = next;
      return;
    }
    marks.push_back(mark);
    walk.push(next);
    tried = kNoVertex;
    if (++fruitless > kStepsBeforeDoubt + problem.graph.size()) doubt_all_but(1);
  }

  bool decide(Vertex from, Vertex to, bool used, Budget& budget) {
    const int edge = choices->edge_between(number[from], number[to]);
    return edge != EdgeChoices::kNoEdge && choices->decide(edge, used, budget);
  }

  void back_up(Budget& budget) {
    if (marks.empty()) return next_start();
    tried = walk.pop();
    choices->undo_to(marks.back());
    marks.pop_back();
    // Every cycle through this edge has been listed, and must not come again in the other direction.
    const bool both_ways = marks.empty() && stretch_of(problem.question).cycle && !problem.graph.directed();
    if (both_ways && !decide(walk.path().back(), tried, false, budget)) next_start();
  }

  /// Asks whether the path is doomed even without its last `count` vertices.
  void doubt_all_but(std::size_t count) {
    fruitless = 0;
    if (count >= marks.size()) return;
    doubted = count;
    problem.question.prefix.assign(walk.path().begin(), walk.path().end() - static_cast<std::ptrdiff_t>(count));
    doubt.emplace(problem);
  }

  void resolve_doubt(bool doomed, Budget& budget) {
    doubt.reset();
    if (choices) {
      problem.question.prefix.resize(walk.path().size() - marks.size());
      if (!doomed) return;
      for (std::size_t i = 0; i <= doubted; ++i) back_up(budget);
      if (choices) doubt_all_but(2 * doubted);
    } else if (doomed) {
      next_start();
    } else if (problem.question.prefix.empty()) {
      may_start = problem.question.closed ? std::vector<char>{1} : possible_starts(Remainder(problem));
      budget.spend(8 * (problem.graph.size() + std::int64_t{problem.graph.edge_count()}));
      next_start();
    } else {
      begin_walk(budget);
    }
  }

  void next_start() {
    choices.reset();
    Path& prefix = problem.question.prefix;
    Vertex start = prefix.empty() ? 0 : prefix[0] + 1;
    while (start < std::ssize(may_start) && may_start[start] == 0) ++start;
    finished = start >= std::ssize(may_start);
    if (finished) return;
    prefix = {start};
    doubt.emplace(problem);
  }

  void begin_walk(Budget& budget) {
    const Remainder rest(problem);
    budget.spend(4 * rest.pass_cost());
    number = std::vector<Vertex>(problem.graph.size(), kNoVertex);
    for (Vertex vertex = 0; vertex < rest.size(); ++vertex) number[rest.original[vertex]] = vertex;
    while (!walk.path().empty()) walk.pop();
    for (const Vertex vertex : problem.question.prefix) walk.push(vertex);
    tried = kNoVertex;
    if (!choices.emplace(rest).settle(budget)) next_start();
  }

  bool backwards;
  /// Its prefix is that of the present start, or the path in doubt.
  Problem problem;
  /// If the start is free, which vertices are worth trying. A cycle needs only the first.
  std::vector<char> may_start;
  Walk walk;
  Vertex tried = kNoVertex;
  std::optional<ObstructionSearch> doubt;
  std::size_t doubted = 0;
  int fruitless = 0;
  /// For the present start, with each vertex's number in it, and its mark before each step.
  std::optional<EdgeChoices> choices;
  std::vector<Vertex> number;
  std::vector<int> marks;
  bool finished = false;
};

Lister::Lister(Problem problem, Method method) : state_(std::make_unique<State>(std::move(problem), method)) {}
Lister::Lister(Lister&& other) noexcept = default;
Lister& Lister::operator=(Lister&& other) noexcept = default;
Lister::~Lister() = default;

bool Lister::finished() const { return state_->finished; }

std::optional<Path> Lister::next(Budget& budget) {
  while (!state_->finished && !budget.spent()) {
    if (auto tour = state_->advance(budget)) return tour;
  }
  return std::nullopt;
}

}  // namespace tt::hamilton
