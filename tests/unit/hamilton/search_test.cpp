#include <algorithm>

#include "hamilton/checkers/tour_checker.h"
#include "hamilton/quick/edge_search.h"
#include "hamilton/quick/quick_solver.h"
#include "hamilton/quick/rotation.h"
#include "hamilton/watched/lister.h"
#include "hamilton/watched/timeline.h"
#include "problems.h"
#include "support/check.h"
#include "support/data.h"

using namespace tt;
using namespace tt::hamilton;
using test::Chessboard;

namespace {

/// Unknown if that is not enough work.
Answer solve(const Problem& problem, std::int64_t work) {
  Budget budget(work);
  return QuickSolver(problem).run(budget).value_or(Answer{});
}

WatchedSearch watch(const Problem& problem, Method method) {
  WatchedSearch search(problem, method);
  Budget budget(200'000'000);
  search.run(budget);
  return search;
}

std::vector<Path> list(const Problem& problem, Method method, std::size_t most = SIZE_MAX) {
  Lister lister(problem, method);
  std::vector<Path> tours;
  for (int slice = 0; slice < 100'000 && !lister.finished() && tours.size() < most; ++slice) {
    Budget budget(500);
    if (auto tour = lister.next(budget)) tours.push_back(std::move(*tour));
  }
  CHECK((lister.finished() || tours.size() == most));
  return tours;
}

/// Schwenk's theorem, and the starts of open tours as exhaustive searches found them, for `ranks` <= `files`.
bool has_tour(int files, int ranks, Vertex start, bool closed) {
  const int x = start % files;
  const int y = start / files;
  if (closed) return files * ranks % 2 == 0 && ranks > 2 && ranks != 4 && !(ranks == 3 && files < 10);
  if (ranks < 3) return files == 1;
  if (files * ranks % 2 == 1 && (x + y) % 2 == 1) return false;
  if (ranks == 4) return files > 4 && y % 3 == 0;
  if (ranks > 4 || files > 8) return true;
  if (files == 4) return x % 3 == 0;
  if (files == 7) return !(y == 1 && x == 3);
  return files == 8 && !(y == 1 && (x == 2 || x == 5));
}

}  // namespace

TEST_CASE("every search agrees with brute force") {
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    CAPTURE(round);
    const Problem problem = test::random_problem(random, 8);
    const Verdict truth = test::all_tours(problem).empty() ? Verdict::Impossible : Verdict::Found;
    for (const Answer& answer : {solve(problem, 1'000'000), watch(problem, Method::Warnsdorff).answer(),
                                 watch(problem, Method::Backtrack).answer()}) {
      CHECK(answer.verdict == truth);
      CHECK(is_tour(problem, answer.path) == (truth == Verdict::Found));
    }
    const Answer greedy = watch(problem, Method::Greedy).answer();
    CHECK((greedy.verdict == Verdict::Unknown || greedy.verdict == truth));
    if (find_contradiction(problem)) continue;

    const Remainder rest(problem);
    Budget budget(1'000'000);
    EdgeSearch exact(rest);
    CHECK(exact.run(budget) == truth);
    if (truth == Verdict::Found) CHECK(is_tour(problem, rest.whole_tour(problem, exact.tour())));
    budget = Budget(1000);
    if (const auto path = RotationSearch(rest).run(budget)) CHECK(is_tour(problem, rest.whole_tour(problem, *path)));
  }
}

TEST_CASE("the quick solver settles every board to 12x12 from every start") {
  for (int files = 1; files <= 12; ++files) {
    for (int ranks = 1; ranks <= files; ++ranks) {
      const Chessboard board(files, ranks);
      for (Vertex start = 0; start < files * ranks; ++start) {
        for (const bool closed : {false, true}) {
          CAPTURE(cat(files, 'x', ranks, " from ", board.name(start), closed ? ", closed" : ""));
          CHECK(solve({board.graph, {closed, {start}}}, 1'000'000).verdict ==
                (has_tour(files, ranks, start, closed) ? Verdict::Found : Verdict::Impossible));
        }
      }
    }
  }
}

TEST_CASE("the quick solver finds tours of 100x100 with little work") {
  const Chessboard board(100, 100);
  for (const Problem& problem :
       {board.ask(false), board.ask(true), board.ask(false, "w40"), board.ask(false, "a1", "a100")}) {
    CHECK(is_tour(problem, solve(problem, 10'000'000).path));
  }
}

TEST_CASE("the quick solver says whether a half-played 8x8 tour can be finished") {
  const Chessboard board(8, 8);
  Random random(4);
  int unsettled = 0;
  for (int round = 0; round < 500; ++round) {
    const Question question{round % 4 == 0, test::random_walk(board.graph, 2 + random.below(36), random)};
    if (solve({board.graph, question}, 2'000'000).verdict == Verdict::Unknown) ++unsettled;
  }
  CHECK(unsettled <= 1);
}

TEST_CASE("the quick solver's answer does not depend on its budgets") {
  const Problem problem = Chessboard(30, 3).ask(true);
  QuickSolver solver(problem);
  std::optional<Answer> answer;
  while (!answer) {
    Budget budget(1);
    answer = solver.run(budget);
  }
  CHECK(answer->path == solve(problem, INT64_MAX).path);
}

TEST_CASE("Warnsdorff's rule gives the textbook's tours") {
  const auto& tours = test::known_values()["classic"]["first_warnsdorff_tour"]["value"].items;
  CHECK(tours.size() == 3);
  for (const test::Json& known : tours) {
    const int side = known["board"].text[0] - '0';
    const auto vertex = [&](const test::Json& square) {
      return (square.at(1).integer() - 1) * side + square.at(0).integer() - 1;
    };
    const Problem problem{Chessboard(side, side).graph, {.end = vertex(known["end"])}};
    Path expected;
    for (const test::Json& square : known["path"].items) expected.push_back(vertex(square));
    CHECK(watch(problem, Method::Warnsdorff).answer().path == expected);
    CHECK(list(problem, Method::Warnsdorff, 1).at(0) == expected);
  }
}

TEST_CASE("the steps of the watched searches are frozen") {
  const auto summary = [](int files, int ranks, bool closed, const char* moves, const char* end, Method method) {
    const Chessboard board(files, ranks);
    const Problem problem = board.ask(closed, moves, end);
    const WatchedSearch search = watch(problem, method);
    return cat(search.moment().step, " steps, ", search.moment().moves_tried, " tried, at ",
               board.name(search.path().back()));
  };
  CHECK(summary(8, 8, false, "a1", "", Method::Warnsdorff) == "63 steps, 63 tried, at b7");
  CHECK(summary(6, 6, true, "a1 b3", "", Method::Warnsdorff) == "68 steps, 52 tried, at c2");
  CHECK(summary(10, 10, true, "a1 b3", "", Method::Warnsdorff) == "356 steps, 228 tried, at c2");
  CHECK(summary(8, 8, true, "", "", Method::Warnsdorff) == "80 steps, 72 tried, at b3");
  CHECK(summary(5, 5, false, "a1", "", Method::Backtrack) == "95376 steps, 47700 tried, at e1");
  CHECK(summary(5, 5, false, "a1", "e5", Method::Warnsdorff) == "102 steps, 63 tried, at e5");
  CHECK(summary(4, 4, false, "", "", Method::Backtrack) == "59936 steps, 29960 tried, at d4");
  CHECK(summary(4, 4, false, "a1", "", Method::Greedy) == "12 steps, 11 tried, at a4");
}

TEST_CASE("a watched search tells what it does and what it could do") {
  const Problem problem{test::small_graph("01 12 13 23 24"), {.prefix = {0, 1}}};
  WatchedSearch search(problem, Method::Backtrack);
  std::vector<Event> events{search.moment().event};
  const auto advance = [&](int steps) {
    for (; steps > 0; --steps) {
      search.step();
      events.push_back(search.moment().event);
    }
  };
  advance(4);
  CHECK(search.path() == Path{0, 1, 2});
  CHECK(search.moment().abandoned == 3);
  const auto candidates = search.candidates();
  REQUIRE(candidates.size() == 2);
  CHECK((candidates[0].vertex == 3 && candidates[0].tried && candidates[1].vertex == 4 && !candidates[1].tried));
  CHECK(search.next_choice() == 4);
  advance(3);
  CHECK(search.candidates()[0].onward == 2);
  advance(3);
  using enum Event;
  CHECK(events ==
        std::vector{Begin, Given, Advance, Advance, BackUp, Advance, BackUp, BackUp, Advance, Advance, Advance});
  CHECK(search.finished());
  CHECK(search.moment().moves_tried == 7);
}

TEST_CASE("the next choice is the first candidate that has not been tried") {
  const Problem problem = Chessboard(5, 5).ask(false, "b1", "a1");
  for (const Method method : {Method::Warnsdorff, Method::Backtrack}) {
    for (WatchedSearch search(problem, method); search.moment().step < 2000; search.step()) {
      const auto candidates = search.candidates();
      const auto untried = std::ranges::find(candidates, false, &Candidate::tried);
      CHECK(search.next_choice() == (untried == candidates.end() ? kNoVertex : untried->vertex));
    }
  }
}

TEST_CASE("a timeline shows any step as the search passed through it") {
  const Problem problem = Chessboard(5, 5).ask(false, "b1");
  Timeline timeline(problem, Method::Backtrack);
  Budget budget(1'500'000);
  timeline.grow(budget);
  CHECK(timeline.growing());
  CHECK(timeline.last_step() > 200'000);
  std::vector<WatchedSearch> passed;
  for (WatchedSearch search(problem, Method::Backtrack); search.moment().step < timeline.last_step(); search.step()) {
    if (search.moment().step % 8192 < 2 || search.moment().step % 16'384 == 16'383) passed.push_back(search);
  }
  for (int i = 0; i < std::ssize(passed); ++i) {
    const WatchedSearch& expected = passed[i * 37 % passed.size()];
    const WatchedSearch& shown = timeline.at(expected.moment().step);
    CHECK(shown.path() == expected.path());
    CHECK(shown.next_choice() == expected.next_choice());
    CHECK(shown.moment().moves_tried == expected.moment().moves_tried);
  }
  CHECK(timeline.at(INT64_MAX).moment().step == timeline.last_step());
}

TEST_CASE("the lister gives every tour once, and first the one that the watched search finds") {
  Random random(5);
  for (int round = 0; round < 1500; ++round) {
    CAPTURE(round);
    const Problem problem = test::random_problem(random, 8);
    const auto& [closed, prefix, end, constraints] = problem.question;
    std::vector<Path> expected = test::all_tours(problem);
    const Method method = round % 2 == 0 ? Method::Backtrack : Method::Warnsdorff;
    std::vector<Path> tours = list(problem, method);
    if (!tours.empty()) CHECK(tours[0] == watch(problem, method).answer().path);

    const std::size_t fixed = prefix.size() + (end == kNoVertex ? 0 : 1);
    std::size_t repeats = closed && fixed == 0 ? std::max(problem.graph.size(), 1) : 1;
    if (closed && fixed < 2 && !problem.graph.directed()) repeats *= 2;
    CHECK(tours.size() * repeats == expected.size());
    if (method == Method::Backtrack && !closed && end == kNoVertex) CHECK(tours == expected);
    std::ranges::sort(tours);
    CHECK(std::ranges::adjacent_find(tours) == tours.end());
  }
}

TEST_CASE("the lister takes linear work on a long path, with arrows or without") {
  constexpr int kSize = 5000;
  std::vector<Edge> edges;
  for (Vertex vertex = 1; vertex < kSize; ++vertex) edges.push_back({vertex * 7 % kSize, (vertex + 1) * 7 % kSize});
  for (const bool directed : {false, true}) {
    Lister lister({{kSize, edges, directed}, {}}, Method::Auto);
    Budget budget(1000 * kSize);
    int tours = 0;
    while (lister.next(budget)) ++tours;
    CHECK(lister.finished());
    CHECK(tours == (directed ? 1 : 2));
  }
}

TEST_CASE("the lister agrees with published counts, and is lazy") {
  CHECK(list(Chessboard(5, 5).ask(false, "", "a1"), Method::Warnsdorff).size() == 304);
  CHECK(list(Chessboard(5, 5).ask(false), Method::Backtrack).size() == 1728);
  CHECK(list(Chessboard(6, 6).ask(true), Method::Auto).size() == 9862);
  CHECK(list(Chessboard(12, 3).ask(true, "c2"), Method::Auto).size() == 176);
  CHECK(list(Chessboard(12, 4).ask(true), Method::Auto).empty());
  for (const Method method : {Method::Warnsdorff, Method::Backtrack}) {
    for (const Problem& problem :
         {Chessboard(12, 4).ask(false), Chessboard(8, 8).ask(true), Chessboard(9, 9).ask(false, "e5")}) {
      CHECK(list(problem, method, 20).size() == 20);
    }
  }
}
