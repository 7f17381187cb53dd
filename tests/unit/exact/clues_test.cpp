// Constraints and longest paths, against brute force over every order of every set of vertices.
#include <numeric>
#include <set>

#include "base/random.h"
#include "exact/clues/by_sat.h"
#include "exact/clues/constrained.h"
#include "exact/clues/maker.h"
#include "exact/counting/counter.h"
#include "exact/longest/longest.h"
#include "graph/named.h"
#include "hamilton/constraints.h"
#include "support/check.h"

using namespace tt;
using namespace tt::hamilton;

namespace {

template <class Value>
Value finish_routine(exact::Resumable<Value> routine) {
  for (Budget slice(1000); !routine.advance(slice);) slice = Budget(1000);
  return routine.take();
}

/// Written from the definitions, and sharing nothing with the checker.
bool answers(const Problem& problem, const Path& path) {
  const auto& [closed, prefix, end, asked] = problem.question;
  const auto size = std::ssize(path);
  std::set<Edge> steps;
  for (int step = closed ? 0 : 1; step < size; ++step) {
    const Edge edge{path[(step + size - 1) % size], path[step]};
    if (!problem.graph.has_edge(edge.from, edge.to)) return false;
    steps.insert(edge);
    if (!problem.graph.directed()) steps.insert({edge.to, edge.from});
  }
  Path stops;
  std::ranges::copy_if(path, std::back_inserter(stops),
                       [&](Vertex one) { return std::ranges::count(asked.through, one) > 0; });
  return (!closed || size >= (problem.graph.directed() ? 2 : 3)) && (end == kNoVertex || path.back() == end) &&
         std::ranges::mismatch(prefix, path).in1 == prefix.end() && stops == asked.through &&
         std::ranges::all_of(asked.clues,
                             [&](Clue clue) { return clue.place < size && path[clue.place] == clue.vertex; }) &&
         std::ranges::all_of(asked.use, [&](Edge edge) { return steps.contains(edge); });
}

void extend(const Problem& problem, Path& path, std::vector<Path>& found) {
  if (!path.empty() && answers(problem, path)) found.push_back(path);
  for (Vertex next = 0; next < problem.graph.size(); ++next) {
    if (std::ranges::count(path, next) > 0 || (!path.empty() && !problem.graph.has_edge(path.back(), next))) continue;
    path.push_back(next);
    extend(problem, path, found);
    path.pop_back();
  }
}

std::vector<Path> all_paths(const Problem& problem) {
  Path path;
  std::vector<Path> found;
  extend(problem, path, found);
  return found;
}

std::set<Path> all_tours(const Problem& problem) {
  const auto& [closed, prefix, end, asked] = problem.question;
  std::set<Path> tours;
  for (const Path& path : all_paths(problem)) {
    const bool turns_freely = closed && prefix.empty() && end == kNoVertex && asked.clues.empty();
    const bool is_first_turn = !turns_freely || path[0] == (asked.through.empty() ? 0 : asked.through[0]);
    if (std::ssize(path) == problem.graph.size() && is_first_turn) tours.insert(path);
  }
  return tours;
}

/// Each bit of `kinds` adds one kind of constraint.
Problem random_question(Random& random, int kinds) {
  const int size = 1 + random.below(7);
  const bool directed = random.below(3) == 0;
  const int density = 35 + random.below(50);
  std::vector<Edge> edges;
  for (Vertex from = 0; from < size; ++from) {
    for (Vertex to = directed ? 0 : from + 1; to < size; ++to) {
      if (from != to && random.below(100) < density) edges.push_back({from, to});
    }
  }
  Path order(size);
  std::iota(order.begin(), order.end(), 0);
  const auto some = [&](int most) {
    random.shuffle(order);
    return Path(order.begin(), order.begin() + std::min(size, 1 + random.below(most)));
  };
  Question question{.closed = random.below(2) == 0};
  const Graph graph(size, edges, directed);
  if (random.below(3) == 0) question.prefix = some(1);
  if (!question.prefix.empty() && graph.degree(order[0]) > 0 && random.below(2) == 0)
    question.prefix.push_back(graph.neighbours(order[0])[0]);
  if (const Vertex end = random.below(3 * size);
      end < size && !(question.closed && !question.prefix.empty() && end == question.prefix[0]))
    question.end = end;
  Constraints& asked = question.constraints;
  for (const Vertex vertex : (kinds & 1) != 0 ? some(2) : Path()) asked.clues.push_back({vertex, 0});
  for (std::size_t clue = 0; clue < asked.clues.size(); ++clue)
    asked.clues[clue].place = (some(1)[0] + static_cast<int>(clue)) % size;
  if ((kinds & 2) != 0) asked.through = some(3);
  for (int count = 0; count < 2 && !edges.empty(); ++count) {
    if ((kinds & 4) != 0 && (count == 0 || random.below(2) == 0))
      asked.use.push_back(edges[random.below(std::ssize(edges))]);
    if ((kinds & 8) != 0 && count == 0) asked.avoid.push_back(edges[random.below(std::ssize(edges))]);
  }
  Problem problem = pose(graph, question);
  // Illegal first moves are refused before any solver sees them.
  Path& prefix = problem.question.prefix;
  if (prefix.size() > 1 && !problem.graph.has_edge(prefix[0], prefix[1])) prefix.pop_back();
  return problem;
}

/// Where nothing gives a direction, a closed tour counts once and not twice.
std::size_t expected_count(const Problem& problem, const std::set<Path>& tours) {
  const auto& [closed, prefix, end, asked] = problem.question;
  const bool has_direction =
      asked.order_stops() || problem.graph.directed() || prefix.size() + (end != kNoVertex ? 1 : 0) > 1;
  return tours.size() / (closed && !has_direction ? 2 : 1);
}

}  // namespace

TEST_CASE("constraints: solving, listing and counting agree with brute force in every combination") {
  Random random(1);
  std::array<int, 3> seen{};
  for (int round = 0; round < 4000; ++round) {
    const Problem problem = random_question(random, 1 + round % 15);
    const Constraints& asked = problem.question.constraints;
    const std::set<Path> tours = all_tours(problem);
    INFO("round ", round);
    Answer answer;
    finish_routine(exact::solve_constrained(problem, {}, true, answer));
    REQUIRE(answer.verdict == (tours.empty() ? Verdict::Impossible : Verdict::Found));
    if (!tours.empty()) REQUIRE((answers(problem, answer.path) && answer.is_only == answer.other.empty()));
    if (asked.order_stops() && !tours.empty()) REQUIRE(answer.is_only == (tours.size() == 1));
    ++seen[std::min<std::size_t>(tours.size(), 2)];

    exact::TourLister lister(problem, Method::Auto);
    Budget budget(INT64_MAX);
    std::set<Path> listed;
    while (const auto tour = lister.next(budget)) REQUIRE((answers(problem, *tour) && listed.insert(*tour).second));
    REQUIRE(listed.size() == expected_count(problem, tours));
    if (asked.order_stops() || asked.use.empty()) continue;
    double fraction = 0;
    REQUIRE(finish_routine(exact::count_tours(exact::clues::Ring(problem).problem(), 1 << 28, fraction)) ==
            cat(listed.size()));
  }
  CHECK(std::ranges::min(seen) > 200);
}

TEST_CASE("constraints: SAT finds the same tours as brute force") {
  Random random(2);
  for (int round = 0; round < 600; ++round) {
    const Problem problem = random_question(random, 1 + round % 15);
    auto places = exact::clues::Numberings::first_places(problem);
    Budget budget(INT64_MAX);
    if (!problem.question.constraints.order_stops() || problem.graph.size() < 2 || !places.narrow(budget)) continue;
    const exact::Options options;
    exact::clues::PlaceFormula formula(problem, places, options);
    std::set<Path> found;
    while (finish_routine(formula.solve()) == exact::Formula::Status::Satisfied)
      formula.exclude(*found.insert(formula.tour()).first);
    REQUIRE(found == all_tours(problem));
  }
}

TEST_CASE("constraints: the clues that are said to conflict do, and none of them is needless") {
  Random random(3);
  int conflicts = 0;
  for (int round = 0; round < 1500; ++round) {
    Problem problem = random_question(random, round % 2 == 0 ? 1 : 5);
    Answer answer;
    finish_routine(exact::solve_constrained(problem, {}, true, answer));
    if (answer.reason.kind != Reason::Kind::Clues) continue;
    Constraints& asked = problem.question.constraints;
    std::erase_if(asked.clues, [&](Clue clue) { return std::ranges::count(answer.reason.vertices, clue.vertex) == 0; });
    asked.use = answer.reason.edges;
    REQUIRE(all_tours(problem).empty());
    ++conflicts;
    if (answer.reason.conflict != Reason::Conflict::Search || asked.clues.empty()) continue;
    asked.clues.pop_back();
    REQUIRE_FALSE(all_tours(problem).empty());
  }
  CHECK(conflicts > 50);
}

TEST_CASE("constraints: a tour has a breach exactly if it breaks one, and a good tour's beginnings have none") {
  Random random(4);
  for (int round = 0; round < 1500; ++round) {
    const Problem problem = random_question(random, 1 + round % 7);
    for (const Path& tour : all_tours(relaxed(problem))) {
      const auto breach = first_breach(problem.question, tour, problem.graph.size(), problem.graph.directed(),
                                       [](Vertex) { return "x"; });
      REQUIRE(breach.has_value() == !answers(problem, tour));
      for (Path begun = tour; !breach && !begun.empty(); begun.pop_back()) {
        REQUIRE_FALSE(first_breach(problem.question, begun, problem.graph.size(), problem.graph.directed(),
                                   [](Vertex) { return "x"; }));
      }
    }
  }
}

TEST_CASE("longest: the search, the bounds, SAT and the sweep each agree with brute force") {
  Random random(5);
  for (int round = 0; round < 2400; ++round) {
    const Problem problem = random_question(random, round % 3 == 0 ? round / 3 % 16 : 0);
    int longest = 0;
    for (const Path& path : all_paths(problem)) longest = std::max(longest, static_cast<int>(path.size()));
    INFO("round ", round);
    Answer answer;
    finish_routine(exact::find_longest(problem, {}, answer));
    REQUIRE((std::ssize(answer.path) == longest && answer.bound == longest));
    REQUIRE((longest == 0 ? answer.verdict == Verdict::Impossible : answers(problem, answer.path)));
    if (problem.question.constraints.order_stops()) continue;

    Answer by_sat{.bound = problem.graph.size()};
    exact::longest::Standing standing{problem, by_sat};
    const exact::clues::Ring ring(problem);
    exact::longest::limit_by_counting(ring, standing);
    REQUIRE(by_sat.bound >= longest);
    while (!standing.is_settled()) REQUIRE(finish_routine(exact::longest::try_to_reach_bound(ring, {}, standing)));
    REQUIRE(standing.length() == longest);

    Answer by_sweep{.bound = problem.graph.size()};
    exact::longest::Standing swept{problem, by_sweep};
    REQUIRE(finish_routine(exact::longest::sweep_edges(ring, {}, swept)) != problem.graph.directed());
    if (!problem.graph.directed()) REQUIRE((swept.length() == longest && by_sweep.bound == longest));
  }
}

TEST_CASE("a made puzzle has exactly one tour") {
  const Graph grid = test::must(graph::named_graph("grid-3x4")).graph;
  for (int seed = 0; seed < 10; ++seed) {
    const auto question = finish_routine(exact::make_puzzle(grid, seed % 2 == 0, seed, {}));
    REQUIRE(question);
    CHECK(all_tours({grid, *question}).size() == 1);
    CHECK(question->constraints.clues.size() + question->constraints.through.size() < 7);
  }
}
