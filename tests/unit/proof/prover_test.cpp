#include <algorithm>
#include <functional>

#include "hamilton/obstructions/all.h"
#include "proof/checker/checker.h"
#include "proof/file.h"
#include "proof/pictures.h"
#include "proof/search/planarity.h"
#include "support.h"

using namespace tt;
using namespace tt::hamilton;
using namespace tt::proof;
using test::cycle_in;
using test::must;
using test::prove_by_cases;

namespace {

int count_steps(const Proof& proof, const std::function<bool(const Step&)>& test) {
  int count = 0;
  for (const Case& one : proof) count += static_cast<int>(std::ranges::count_if(one.steps, test));
  return count;
}

/// Each vertex of the Petersen graph is opened into a Petersen graph less a vertex, if its bit is set.
Graph petersen_with_gadgets(unsigned opened) {
  const Graph petersen = cycle_in("petersen").graph;
  std::vector<Edge> edges;
  std::vector<Vertex> first{0};
  for (Vertex vertex = 0; vertex < 10; ++vertex) {
    const bool is_open = (opened >> vertex & 1U) != 0;
    for (const auto& [from, to] : petersen.edges()) {
      if (is_open && from > 0) edges.push_back({first.back() + from - 1, first.back() + to - 1});
    }
    first.push_back(first.back() + (is_open ? 9 : 1));
  }
  std::vector<int> taken(10);
  const auto port = [&](Vertex vertex) {
    return first[vertex] + ((opened >> vertex & 1U) != 0 ? petersen.neighbours(0)[taken[vertex]++] - 1 : 0);
  };
  for (const auto& [from, to] : petersen.edges()) edges.push_back({port(from), port(to)});
  return {first.back(), edges, false};
}

}  // namespace

TEST_CASE("every reason of one picture is one step that the checker accepts") {
  Random random(1);
  std::vector<int> times_restated(std::size(kObstructions));
  for (int round = 0; round < 3000; ++round) {
    CAPTURE(round);
    const Problem problem = test::random_problem(random, 9);
    const Network network(problem);
    const auto accepted = [&](const Step& step) { return check(problem, {{.steps = {step}}}).has_value(); };
    if (const auto reason = find_contradiction(problem)) {
      CHECK(accepted(*step_for(problem, network, *reason)));
      continue;
    }
    const Remainder rest(problem);
    for (std::size_t i = 0; i < times_restated.size() && rest.size() > 1; ++i) {
      CAPTURE(i);
      const auto found = kObstructions[i](rest);
      if (!found) continue;
      ++times_restated[i];
      const auto step = step_for(problem, network, rest.whole_reason(problem, *found));
      // Forced edges take several steps, but no case.
      CHECK((step ? accepted(*step)
                  : found->kind == Reason::Kind::ForcedEdges && must(prove_by_cases(problem)).size() == 1));
    }
  }
  for (const int times : times_restated) CHECK(times > 0);
}

TEST_CASE("parity is one step, whatever moves are given") {
  // The Cayley digraph of the twelve even permutations of four things. Its four triangles are a cover.
  const Graph triangles = test::small_graph("01 12 20 34 45 53 67 78 86 9a ab b9", true);
  std::vector<Edge> arcs = triangles.edges();
  for (const Edge& pair : test::small_graph("03 16 29 4b 57 8a").edges())
    arcs.insert(arcs.end(), {pair, {pair.to, pair.from}});
  for (const Path& moves : {Path{}, Path{0, 1, 6}}) {
    const Problem problem{{12, arcs, true}, {.closed = true, .prefix = moves}};
    Prover prover(problem, {.kind = Reason::Kind::Parity, .edges = triangles.edges()});
    Budget unlimited(INT64_MAX);
    CHECK(must(*prover.run(unlimited))[0].steps[0].rule == Rule::Parity);
    CHECK(test::all_tours(problem).empty());
  }
}

TEST_CASE("cases alone prove exactly the small problems that brute force refutes") {
  Random random(2);
  int with_cases = 0;
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    const Problem problem = round % 2 == 0 ? test::random_problem(random, 7) : test::nearly_possible(random);
    if (find_contradiction(problem) || problem.graph.size() == 1) continue;
    const Result<Proof> proof = prove_by_cases(problem);
    CHECK(proof.has_value() == test::all_tours(problem).empty());
    if (!proof) CHECK(proof.error().kind == Error::Kind::Limit);
    with_cases += proof && proof->size() > 1 ? 1 : 0;
  }
  CHECK(with_cases > 10);
}

TEST_CASE("symmetry says mirrored cases once") {
  const auto is_mirror = [](const Step& step) { return !step.map.empty(); };
  const Proof petersen = must(prove_by_cases(cycle_in("petersen")));
  CHECK(petersen.size() <= 3);
  CHECK(count_steps(petersen, is_mirror) > 0);
  const Proof tutte = must(prove_by_cases(cycle_in("tutte")));
  CHECK(tutte.size() <= 6);
  CHECK(count_steps(tutte, is_mirror) >= 2);
}

TEST_CASE("a gadget is found behind each small cut, and a lemma serves all its copies") {
  const Problem problem{petersen_with_gadgets(0b1011), {.closed = true}};
  const Network network(problem);
  Budget unlimited(INT64_MAX);
  const auto has_nine = [](const Gadget& gadget) { return gadget.nodes.size() == 9 && gadget.border.size() == 3; };
  CHECK(std::ranges::count_if(find_gadgets(network, unlimited), has_nine) == 3);
  Proof proof;
  LemmaSearch lemmas(network, proof, unlimited);
  REQUIRE(lemmas.run(unlimited));
  const Nodes all = network.all_vertices();
  // No path runs through a Petersen graph less a vertex, so each copy is refuted with nothing assumed.
  const Goal goal = lemmas.goal_for(all, {});
  CHECK(std::ranges::count_if(goal.lemmas, [](const Nogood& lemma) { return lemma.literals.empty(); }) >= 3);
  CHECK(must(prove_by_cases(problem)).size() <= 4);
}

TEST_CASE("the symmetries are all found") {
  for (const auto& [preset, count] : {std::pair{"petersen", 120}, {"tutte", 3}, {"cube", 48}, {"herschel", 12}}) {
    const Network network(cycle_in(preset));
    const Nodes all = network.all_vertices();
    Budget unlimited(INT64_MAX);
    CHECK(std::ssize(find_copies(network, all, unlimited)) + 1 == count);
  }
}

TEST_CASE("plane graphs get their faces, and others none") {
  Budget unlimited(INT64_MAX);
  for (const auto& [preset, faces] : {std::pair{"tutte", 25},
                                      {"dodecahedron", 12},
                                      {"herschel", 9},
                                      {"grid-5x6", 21},
                                      {"petersen", 0},
                                      {"hypercube", 0}}) {
    CHECK(std::ssize(plane_faces(Network(cycle_in(preset)), unlimited)) == faces);
  }
  // Two faces of five sides and one of four.
  const Problem theta{test::small_graph("02 21 03 31 04 45 51"), {.closed = true}};
  const FaceArgument argument = find_face_argument(Network(theta), unlimited);
  CHECK(argument.nogoods == std::vector<std::vector<Literal>>(1));
  CHECK(check(theta, {{.steps = {argument.step}}}));
}

TEST_CASE("slices of any size give the same proof") {
  const Problem problem = cycle_in("tutte");
  const Texts names(46, "v");
  Prover prover(problem, {.kind = Reason::Kind::Exhausted});
  std::optional<Result<Proof>> proof;
  int slices = 0;
  for (; !proof; ++slices) {
    Budget budget(1000);
    proof = prover.run(budget);
  }
  CHECK(slices > 100);
  CHECK(write_file(problem, names, must(*proof)) == write_file(problem, names, must(prove_by_cases(problem))));
}
