// Soundness. A false proof of a true statement would go unnoticed, so each case is held to its own claim, on a problem
// that has tours: none of them may meet what the case assumes.
#include "proof/checker/checker.h"

#include <algorithm>
#include <map>
#include <set>

#include "support.h"

using namespace tt;
using namespace tt::hamilton;
using namespace tt::proof;

namespace {

using Links = std::set<std::pair<Node, Node>>;

std::vector<Links> cycles_of(const Problem& problem) {
  const int places = problem.graph.size() + (problem.question.closed ? 0 : 1);
  std::vector<Links> cycles;
  for (Path tour : test::all_tours(problem)) {
    if (!problem.question.closed) tour.push_back(problem.graph.size());
    Links& links = cycles.emplace_back();
    for (int i = 0; i < places; ++i) {
      const Node to = tour[(i + 1) % places] + (problem.graph.directed() ? places : 0);
      links.insert(std::minmax(tour[i], to));
    }
  }
  return cycles;
}

/// Whether the checker gets past these cases, to fail only at one more that is empty.
bool passes(const Problem& problem, Proof cases) {
  const std::string at_the_last = cat("Case ", cases.size(), " does not end");
  cases.emplace_back();
  return test::error_of(check(problem, cases)).starts_with(at_the_last);
}

bool is_true(const Case& one, const std::vector<Links>& cycles) {
  return std::ranges::none_of(cycles, [&](const Links& links) {
    return std::ranges::all_of(
        one.assumed, [&](const Fact& fact) { return links.contains(std::minmax(fact.a, fact.b)) == fact.used; });
  });
}

class Forger {
 public:
  Forger(const Problem& problem, Random& random) : network_(problem), random_(random) {}

  Case invent(Rule rule, int earlier_cases) {
    Case one;
    if (random_.below(3) == 0) one.region = some_nodes();
    for (int link = 0, odds = 2 + random_.below(8); link < network_.link_count(); ++link) {
      const Fact fact = network_.fact_of(literal_of(link, random_.below(2) == 0));
      const bool touches =
          one.region.empty() || std::ranges::count(one.region, fact.a) + std::ranges::count(one.region, fact.b) > 0;
      if (random_.below(odds) == 0 && touches && !network_.link(link).forced) one.assumed.push_back(fact);
    }
    Step step{.rule = rule,
              .nodes = rule == Rule::Degree ? Nodes{node()} : some_nodes(),
              .cited = random_.below(earlier_cases + 1)};
    for (const Node weighed : some_nodes()) step.weights.emplace_back(weighed, random_.below(5) - 2);
    for (int sets = random_.below(3); sets > 0 && rule == Rule::Count; --sets) step.sets.push_back(some_nodes());
    for (Node centre = 0; centre < network_.size() && rule == Rule::Faces; ++centre) {
      Nodes& around = step.sets.emplace_back();
      for (const int link : network_.links_at(centre)) around.push_back(network_.across(link, centre));
      random_.shuffle(around);
    }
    if (const std::pair swap(node(), node()); random_.below(2) == 0) step.map = {swap, {swap.second, swap.first}};
    one.steps = {step};
    return one;
  }

  void change_one_thing(Proof& proof) {
    Case& one = proof[random_.below(static_cast<int>(proof.size()))];
    Step& step = one.steps[random_.below(static_cast<int>(one.steps.size()))];
    const auto flip = [&](Fact& fact) { fact.used = !fact.used; };
    const auto move = [&](Fact& fact) { fact = network_.fact_of(random_.below(2 * network_.link_count())); };
    switch (random_.below(12)) {
      case 0: return remove(one.steps);
      case 1: return remove(one.assumed);
      case 2: return remove(step.facts);
      case 3: return remove(random_.below(2) == 0 ? step.nodes : one.region);
      case 4: return remove(step.map);
      case 5: return alter(one.assumed, flip);
      case 6: return alter(one.assumed, move);
      case 7: return alter(step.facts, flip);
      case 8: return alter(step.facts, move);
      case 9: return alter(step.nodes, [&](Node& changed) { changed = node(); });
      case 10: return alter(step.map, [&](auto& pair) { pair.second = node(); });
      default: step.cited = random_.below(static_cast<int>(proof.size()));
    }
  }

 private:
  Node node() { return random_.below(network_.size()); }
  Nodes some_nodes() {
    Nodes nodes(random_.below(2 * network_.size()));
    for (Node& one : nodes) one = node();
    return nodes;
  }
  template <class T>
  void remove(std::vector<T>& items) {
    if (!items.empty()) items.erase(items.begin() + random_.below(static_cast<int>(items.size())));
  }
  template <class T, class Change>
  void alter(std::vector<T>& items, Change change) {
    if (!items.empty()) change(items[random_.below(static_cast<int>(items.size()))]);
  }

  Network network_;
  Random& random_;
};

/// Every vertex has two arcs in and two out.
Problem two_permutations(Random& random) {
  const int size = 3 + random.below(5);
  std::vector<Edge> arcs;
  Path next(size);
  for (Vertex vertex = 0; vertex < size; ++vertex) next[vertex] = vertex;
  for (int round = 0; round < 2; ++round) {
    random.shuffle(next);
    for (Vertex vertex = 0; vertex < size; ++vertex) arcs.push_back({vertex, next[vertex]});
  }
  return {{size, arcs, true}, {.closed = true}};
}

/// Mostly each vertex's first or each one's last, which is often a cover.
Nodes some_successors(const Graph& graph, Random& random) {
  const bool first = random.below(2) == 0;
  Nodes next;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    const auto targets = graph.neighbours(vertex);
    next.push_back(targets.empty() ? 0 : first == (random.below(12) > 0) ? targets.front() : targets.back());
  }
  return next;
}

}  // namespace

TEST_CASE("an invented case passes only if it is true") {
  Random random(1);
  std::map<Rule, int> passed;
  for (int round = 0; round < 1000; ++round) {
    CAPTURE(round);
    const Problem problem = round % 3 == 0 ? two_permutations(random) : test::random_problem(random, 6);
    if (problem.graph.size() < 2) continue;
    const std::vector<Links> cycles = cycles_of(problem);
    Forger forger(problem, random);
    Proof proof;
    for (int attempt = 0; attempt < 24; ++attempt) {
      const auto rule = static_cast<Rule>(attempt % 8);
      proof.push_back(forger.invent(rule, static_cast<int>(proof.size())));
      if (rule == Rule::Parity)
        proof.back() = {.steps = {{.rule = rule, .nodes = some_successors(problem.graph, random)}}};
      if (passes(problem, proof)) {
        ++passed[rule];
        CHECK(is_true(proof.back(), cycles));
      } else {
        proof.pop_back();
      }
    }
  }
  CHECK(passed.size() == 8);
}

TEST_CASE("true cases with one thing changed or removed pass only if they are still true") {
  const Graph petersen = test::cycle_in("petersen").graph;
  std::vector<Edge> chord = petersen.edges();
  chord.push_back({0, 2});
  const Problem problems[] = {test::cycle_in("dodecahedron"),
                              test::cycle_in("cube"),
                              test::cycle_in("grid-4x4"),
                              {{10, chord, false}, {.closed = true}},
                              {petersen, {.prefix = {0}}}};
  Random random(2);
  int refused = 0;
  int passed = 0;
  for (const Problem& problem : problems) {
    const Network network(problem);
    const std::vector<Links> cycles = cycles_of(problem);
    REQUIRE(!cycles.empty());
    Budget unlimited(INT64_MAX);
    Proof lemma_cases;
    LemmaSearch lemmas(network, lemma_cases, unlimited);
    lemmas.run(unlimited);
    const Nodes all = network.all_vertices();
    const std::vector<Mapping> symmetries = find_copies(network, all, unlimited);
    Forger forger(problem, random);
    for (int round = 0; round < 40; ++round) {
      Goal goal = lemmas.goal_for(all, symmetries);
      goal.first_case = static_cast<int>(lemma_cases.size());
      for (int link = random.below(5); link < network.link_count(); link += 1 + random.below(10)) {
        if (!network.link(link).forced) goal.assumed.push_back(literal_of(link, random.below(2) == 0));
      }
      CaseSearch search(network, goal, {.seed = round, .remember = true});
      while (search.advance(unlimited) == CaseSearch::Outcome::Working) continue;
      if (search.cases().empty()) continue;
      Proof proof = lemma_cases;
      proof.insert(proof.end(), search.cases().begin(), search.cases().end());
      proof = without_needless_cases(std::move(proof));
      REQUIRE(passes(problem, proof));
      for (int change = 0; change < 30; ++change) {
        Proof changed = proof;
        forger.change_one_thing(changed);
        const bool accepted = passes(problem, changed);
        ++(accepted ? passed : refused);
        for (const Case& one : changed) CHECK((!accepted || is_true(one, cycles)));
      }
    }
  }
  CHECK(refused > 1000);
  CHECK(passed > 100);
}

TEST_CASE("a proof is refused for a graph with one edge more that has a tour") {
  int offered = 0;
  const Problem problem = test::cycle_in("petersen");
  const Proof proof = test::must(test::prove_by_cases(problem));
  for (Vertex from = 0; from < 10; ++from) {
    for (Vertex to = 0; to < from; ++to) {
      std::vector<Edge> edges = problem.graph.edges();
      edges.push_back({from, to});
      const Problem wider{{10, edges, false}, {.closed = true}};
      const bool has_tour = !test::all_tours(wider).empty();
      offered += has_tour ? 1 : 0;
      CHECK(check(wider, proof).has_value() == !has_tour);
    }
  }
  CHECK(offered == 30);
}

TEST_CASE("a lemma may look only at its region, and is copied only to a true copy") {
  // Vertex 4 hangs from 3, and vertex 0 has two edges.
  const Problem problem{test::small_graph("01 12 23 30 13 34"), {.closed = true}};
  const Step stranded{.rule = Rule::Degree, .nodes = {4}};
  CHECK(passes(problem, {{.region = {4}, .steps = {stranded}}}));
  CHECK_FALSE(passes(problem, {{.region = {0}, .steps = {stranded}}}));
  const auto copies = [&](std::vector<std::pair<Node, Node>> map, Nodes region) {
    return passes(problem, {{.region = {4}, .steps = {stranded}},
                            {.region = std::move(region), .steps = {{.rule = Rule::Case, .map = std::move(map)}}}});
  };
  CHECK(copies({}, {}));
  CHECK_FALSE(copies({{4, 0}}, {}));
  CHECK_FALSE(copies({}, {0, 1}));
  CHECK_FALSE(passes(problem, {{.steps = {stranded}}, {.region = {0}, .steps = {{.rule = Rule::Case}}}}));
  CHECK_FALSE(passes(problem, {{.steps = {{.rule = Rule::Case}}}}));
  CHECK_FALSE(check(problem, {{.assumed = {{0, 1, true}}, .steps = {stranded}}}));
  CHECK_FALSE(check({Graph(1, {}, false), {}}, {{.steps = {{.rule = Rule::Degree, .nodes = {0}}}}}));
}
