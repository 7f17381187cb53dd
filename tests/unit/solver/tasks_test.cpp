// What figures ask of the solver. The API's calls are tested through dist/solver.js.
#include "graph/named.h"
#include "hamilton/checkers/tour_checker.h"
#include "hamilton/quick/quick_solver.h"
#include "puzzles/graph/interface/check.h"
#include "puzzles/hanoi/interface/check.h"
#include "puzzles/hanoi/interface/requests.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/hanoi/rules/solution.h"
#include "puzzles/knight/interface/check.h"
#include "puzzles/knight/interface/settings.h"
#include "puzzles/knight/rules/model.h"
#include "support/asking.h"
#include "support/check.h"

using namespace tt;
using namespace tt::hamilton;
using test::must;

namespace {

template <class Request>
Request::Out ask(const typename Request::In& in) {
  return must(test::try_asking<Request>(in));
}

std::vector<Verdict> starts(const solver::api::ShareOfStarts::In& share) {
  return must(test::try_asking<solver::api::ShareOfStarts, std::vector<Verdict>>(share));
}

Problem board(const char* query) {
  return must(knight::problem_of(must(knight::read_puzzle(must(Settings::from_query(query))))));
}

}  // namespace

TEST_CASE("a search that gives up is unknown, and goes on") {
  const Problem problem = board("board=6&closed");
  const auto job = must(test::start(tours::Solve::kName, pack(problem)));
  const solver::Reply paused = must(job->give_up(1000));
  CHECK(job->resumable());
  CHECK(unpack<Answer>(paused.data).reason.kind == Reason::Kind::OutOfTime);
  CHECK(is_tour(problem, unpack<Answer>(must(test::finish(*job)).data).path));
}

TEST_CASE("tours are numbered and counted") {
  const Problem problem = board("board=5&end=a1");
  CHECK(ask<tours::CountTours>(problem) == "304");
  const auto last = ask<tours::NthTour>({problem, {Method::Warnsdorff, 304}});
  CHECK(is_tour(problem, last.path));
  CHECK(last.path != ask<tours::NthTour>({problem, {Method::Warnsdorff, 303}}).path);
  CHECK(test::error_of(test::try_asking<tours::NthTour>({problem, {Method::Auto, 305}})).contains("at most 304"));
  CHECK(ask<tours::NthTour>({board("board=4"), {Method::Auto, 2}}).reason.kind == Reason::Kind::Cut);
}

TEST_CASE("the starts agree with a search from each vertex") {
  std::vector<Problem> problems{
      {}, {must(graph::named_graph("directed")).graph}, {must(graph::named_graph("herschel")).graph}};
  for (const char* query : {"board=1", "board=4", "board=3x7", "board=3x8", "board=4x6", "board=6", "board=7",
                            "board=5&closed", "board=6&closed", "board=6&closed&end=b2", "board=5&end=c3",
                            "board=5&holes=c3&start=a1", "board=5x6&holes=a1+b2"}) {
    problems.push_back(board(query));
  }
  for (Problem& problem : problems) {
    const auto verdicts = starts({problem});
    REQUIRE(std::ssize(verdicts) == problem.graph.size());
    for (Vertex vertex = 0; vertex < problem.graph.size(); ++vertex) {
      problem.question.prefix = {vertex};
      Budget budget(INT64_MAX);
      CHECK(verdicts[vertex] == QuickSolver(problem).run(budget)->verdict);
    }
  }
}

TEST_CASE("the shares of the starts together settle them all") {
  for (const char* query : {"board=4x6", "board=3x7", "board=6&closed", "board=5&end=c3"}) {
    const Problem problem = board(query);
    const auto whole = starts({problem});
    std::vector<Verdict> known(whole.size());
    known[1] = whole[1];
    std::vector<Verdict> merged = known;
    for (std::uint8_t index = 0; index < 3; ++index) {
      const auto share = starts({problem, known, index, 3});
      for (std::size_t start = 0; start < whole.size(); ++start) {
        if (share[start] != Verdict::Unknown) merged[start] = share[start];
      }
    }
    CHECK(merged == whole);
  }
}

TEST_CASE("a graph is read, laid out and written") {
  const auto document = must(ask<graph::ReadDocument>(Settings{{"graph", "a b\nb c"}}));
  CHECK(document.names == Texts{"a", "b", "c"});
  CHECK(ask<tours::LayOut>(document.graph).size() == 3);
  CHECK(ask<tours::WriteDocument>({document, "dot"}).contains("--"));
  CHECK(test::error_of(ask<graph::ReadDocument>(Settings{{"graph", " \n"}})) == "The file is empty.");
}

TEST_CASE("a pasted text is checked, and its moves are made plain") {
  const auto tower = must(ask<hanoi::CheckPaste>(Settings{{"moves", "A->B\nA->B"}}));
  CHECK((tower.moves.size() == 1 && tower.fault->line == 2 && tower.refused->to == 1));
  CHECK(tower.puzzle.names == Texts{"A", "B", "C"});
  const auto board = must(ask<knight::CheckPaste>(Settings{{"moves", "a1 c2"}}));
  CHECK((board.squares.size() == 2 && board.outcome == Report::Outcome::Unfinished));
  const auto refused = ask<knight::CheckPaste>(Settings{{"moves", "hello"}});
  CHECK(test::error_of(refused).starts_with("This text holds no tour."));

  const auto pair = must(ask<graph::ReadDocument>(Settings{{"graph", "a b"}}));
  const Settings moves{{"moves", "b -> a"}};
  CHECK(must(ask<graph::CheckPaste>({moves, pair})).path == Path{1, 0});
  CHECK(ask<graph::PlainMoves>({moves, pair}).query() == "moves=b+a");
  CHECK(ask<hanoi::PlainMoves>(Settings{{"moves", "[('a','c'),('a','b')]"}}) == "ac ab");
}

TEST_CASE("a tower gets its shortest route by search") {
  const Settings settings{{"pegs", "4"}, {"from", "abcd"}, {"to", "dcba"}};
  hanoi::Solution solution = must(hanoi::read_solution(settings));
  CHECK(solution.wants_search());
  solution.adopt(ask<hanoi::FindRoute>({4, solution.puzzle().start, solution.puzzle().goal}));
  CHECK(solution.optimal() == hanoi::Optimality::Proved);
}
