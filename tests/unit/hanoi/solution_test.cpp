#include "base/random.h"
#include "judge/hanoi/reading/checker.h"
#include "puzzles/hanoi/rules/notation.h"
#include "puzzles/hanoi/rules/puzzle.h"
#include "puzzles/hanoi/rules/search.h"
#include "support.h"
#include "support/data.h"

using namespace tt;
using namespace tt::hanoi;
using namespace tt::test;

namespace {

std::string random_position(Random& random, int discs, int pegs) {
  std::string position;
  for (int i = 0; i < discs; ++i) position += peg_letter(random.below(pegs));
  return position;
}

Solution searched(std::string_view query, int slice = 1'000'000) {
  Solution solution = solve(query);
  RouteSearch search(solution);
  for (Budget budget(slice); !search.run(budget);) budget = Budget(slice);
  solution.adopt(unpack<Route>(pack(search.route())));
  return solution;
}

std::string refusal(std::string_view query) {
  const auto settings = with_plain_moves(must(Settings::from_query(query)));
  return settings ? error_of(read_solution(*settings)) : error_of(settings);
}

}  // namespace

TEST_CASE("every rule gives a shortest route between all pairs of positions") {
  for (const std::string rule : {"classic", "cyclic", "adjacent"}) {
    for (int discs = 1; discs <= 4; ++discs) {
      for (const auto& [from, unused] : distances_from(std::string(discs, 'a'), 3, rule)) {
        for (const auto& [to, distance] : distances_from(from, 3, rule)) {
          const Solution solution = solve(cat("discs=", discs, "&from=", from, "&to=", to, "&rule=", rule));
          CAPTURE(rule + " " + from + " " + to);
          CHECK(solution.length().at_most() == distance);
          CHECK(solution.optimal() == Optimality::Proved);
          if (discs < 4) CHECK(replays(solution));
        }
      }
    }
  }
}

TEST_CASE("random routes of seven discs are as short as breadth-first search finds") {
  Random random(7);
  for (const std::string rule : {"classic", "cyclic", "adjacent"}) {
    const std::string from = random_position(random, 7, 3);
    auto distances = distances_from(from, 3, rule);
    for (int i = 0; i < 40; ++i) {
      const std::string to = random_position(random, 7, 3);
      const Solution solution = solve(cat("from=", from, "&to=", to, "&rule=", rule));
      CHECK(solution.length().at_most() == distances[to]);
      CHECK(replays(solution));
    }
  }
}

TEST_CASE("on more pegs the improvised route is legal, and the searched one is shortest") {
  Random random(4);
  for (const auto& [pegs, discs] : {std::pair{4, 3}, {4, 5}, {5, 4}, {8, 3}}) {
    for (int round = 0; round < 2; ++round) {
      const std::string from = round == 0 ? std::string(discs, 'b') : random_position(random, discs, pegs);
      for (const auto& [to, distance] : distances_from(from, pegs, "classic")) {
        const std::string query = cat("pegs=", pegs, "&from=", from, "&to=", to);
        CAPTURE(query);
        const Solution plain = solve(query);
        CHECK(replays(plain));
        if (!plain.wants_search()) CHECK(plain.length().at_most() == distance);
        const Solution best = searched(query, round == 0 ? 1 : 1'000'000);
        CHECK(best.length().at_most() == distance);
        CHECK(best.optimal() == Optimality::Proved);
        CHECK(replays(best));
      }
    }
  }
}

TEST_CASE("a search that gives up, or a false route, leaves a legal route of unknown length") {
  Random random(9);
  for (const int discs : {14, 40}) {
    Solution solution =
        solve(cat("pegs=6&from=", random_position(random, discs, 6), "a&to=", random_position(random, discs, 6), "b"));
    RouteSearch search(solution, 2000);
    Budget budget(1'000'000);
    CHECK(search.run(budget));
    solution.adopt(search.route());
    solution.adopt({true, {solution.move(1)}});
    CHECK(solution.optimal() == Optimality::Unknown);
    CHECK(replays(solution));
  }
}

TEST_CASE("one stray move does not spoil Frame-Stewart") {
  for (const std::string move : {"ab", "ac", "ad"}) {
    const Solution solution = solve("pegs=4&discs=40&moves=" + move);
    CHECK(solution.length() <= solve("pegs=4&discs=40").length() + 1);
    CHECK(replays(solution));
  }
}

TEST_CASE("Frame-Stewart is legal, and only presumed shortest beyond four pegs") {
  for (int pegs = 4; pegs <= 8; ++pegs) {
    const Solution solution = solve(cat("discs=", pegs == 4 ? 30 : 100, "&from=d&to=b&pegs=", pegs));
    CHECK(replays(solution));
    CHECK(solution.optimal() == (pegs == 4 ? Optimality::Proved : Optimality::Presumed));
  }
}

TEST_CASE("published lengths, moves and positions") {
  const Json& known = known_values()["hanoi"];
  for (const auto& [name, query] : {std::pair{"moves_3_pegs", "to=b"},
                                    {"frame_stewart_4_pegs", "pegs=4"},
                                    {"frame_stewart_5_pegs", "pegs=5"},
                                    {"frame_stewart_6_pegs", "pegs=6"},
                                    {"cyclic_one_step", "rule=cyclic"},
                                    {"cyclic_two_steps", "rule=cyclic&to=c"},
                                    {"linear_end_to_end", "rule=adjacent&to=c"},
                                    {"linear_end_to_middle", "rule=adjacent"}}) {
    for (const Json& row : known[name]["value"].items) {
      CHECK(solve(cat(query, "&discs=", row.key)).length().text() == row.text);
    }
  }
  for (const Json& row : known["distance_examples"]["value"].items) {
    CHECK(solve(cat("from=", row["from"].text, "&to=", row["to"].text)).length().text() == row["distance"].text);
  }
  const Solution tall = solve("discs=64");
  for (const Json& row : known["kth_move_n64"]["value"].items) {
    const Count number = *Count::parse(row["k"].text);
    CHECK(position_text(tall.position(number)) == row["position"].text);
    if (number == 0) continue;
    const Move move = tall.move(number);
    CHECK(cat(move.disc, peg_letter(move.from), peg_letter(move.to)) ==
          row["move"]["disc"].text + row["move"]["from"].text + row["move"]["to"].text);
  }
  for (const Json& row : known_values()["classic"]["hanoi_a_to_b"]["value"].items) {
    Texts pairs;
    for (const Json& pair : row.items) pairs.push_back(cat("('", pair.text[0], "','", pair.text[1], "')"));
    for (const std::string_view recursion : words(kRecursionKeywords)) {
      const Solution solution = solve(cat("discs=", row.key, "&recursion=", recursion));
      CHECK(must(moves_text(solution, Notation::Haskell)) == cat("[", join(pairs, ","), "]"));
    }
  }
}

TEST_CASE("anywhere in a solution of 100 discs, a move leads from its position to the next") {
  Random random(100);
  const std::string ends = cat("&from=", random_position(random, 100, 3), "&to=", random_position(random, 100, 3));
  for (const std::string rule : {"classic", "cyclic", "adjacent"}) {
    for (const std::string& positions : {std::string("&to=c"), ends}) {
      const Solution solution = solve(cat("discs=100&rule=", rule, positions));
      for (int i = 0; i < 50; ++i) {
        const Count done = (solution.length() - 1000).scaled(random.fraction()) + random.below(1000);
        const Move move = solution.move(done + 1);
        CHECK(after_move(position_text(solution.position(done)), peg_letter(move.from), peg_letter(move.to), rule) ==
              position_text(solution.position(done + 1)));
      }
    }
  }
  CHECK(solve("discs=100&rule=adjacent&to=c").length().text() == "515377520732011331036461129765621272702107522000");
}

TEST_CASE("solving goes on from the moves already made") {
  CHECK(solve("moves=ab ac").length() == 7);
  CHECK(solve("moves=ab ac").plan().program() == Program::ThreeCalls);
  CHECK(solve("moves=ac").length() == 8);
  CHECK(replays(solve("moves=ac ab ca")));
  CHECK(replays(searched("pegs=4&discs=5&moves=ab ac bc")));
  std::string wandering = "moves=";
  for (int i = 0; i < 1100; ++i) wandering += "ab bc ca ";
  CHECK(replays(solve(wandering)));
  CHECK(refusal("moves=ab ab") ==
        "moves must be legal, and move 2 is not. Disc 2 cannot go on disc 1 on b: a larger disc may never rest on a "
        "smaller one.");
  CHECK(refusal("moves=a->b a->x").contains("There is no peg “x”"));
  CHECK(refusal("moves=ac&rule=adjacent").contains("neighbouring"));
  CHECK(refusal("moves=ac&rule=cyclic").contains("a → b → c → a"));
  CHECK(refusal("moves=bc").contains("Peg b is empty"));
  CHECK(refusal("moves=what").starts_with("This text holds no moves."));
}

TEST_CASE("settings") {
  CHECK(solve("discs=0").length() == 0);
  CHECK(solve("discs=0&pegs=5&from=c&to=c").length() == 0);
  CHECK(solve("from=b&to=b").length() == 0);
  CHECK(position_text(solve("from= CaB b ").puzzle().goal) == "bbbb");
  CHECK(position_text(solve("names=x y Right&to=Right").puzzle().goal) == "ccc");
  for (const std::string bad :
       {"discs=-1", "discs=2.5", "discs=101", "pegs=2", "pegs=9", "from=d", "to=a1", "rule=x", "rule=cyclic&pegs=4",
        "names=a b", "names=a b a", "from=ab&discs=3", "to=abc&from=ab", "recursion=two"}) {
    CHECK(refusal(bad).starts_with(bad.substr(0, bad.find('=')) + " must be"));
  }
  CHECK(refusal("from=" + std::string(101, 'a')).starts_with("from must be"));
}

TEST_CASE("notations") {
  const auto text = [](std::string_view query, Notation notation) { return must(moves_text(solve(query), notation)); };
  CHECK(text("discs=2", Notation::Python) == "[('a', 'c'), ('a', 'b'), ('c', 'b')]");
  CHECK(text("discs=2", Notation::Json) == R"([["a","c"],["a","b"],["c","b"]])");
  CHECK(text("discs=2", Notation::Arrows) == "a -> c\na -> b\nc -> b");
  CHECK(text("discs=1", Notation::Sentences) == "Move disc 1 from a to b.");
  CHECK(text("discs=0", Notation::Json) == "[]");
  CHECK(text("discs=1&names=left middle right", Notation::Haskell) == R"([("left","middle")])");
  CHECK(text("discs=1&names=it's \\ c", Notation::Python) == R"([('it\'s', '\\')])");
  CHECK(text("discs=1&names=@x a,\"b c", Notation::Csv) == "disc,from,to\n1,'@x,\"a,\"\"b\"");
}

TEST_CASE("any range of the text is those moves, one by one") {
  Random random(3);
  for (const char* query : {"discs=7", "discs=12&pegs=4", "from=cabbca&to=abcbab&rule=cyclic", "discs=5&moves=ac ab"}) {
    const Solution solution = solve(query);
    const int length = static_cast<int>(solution.length().at_most());
    for (int round = 0; round < 30; ++round) {
      const int first = 1 + random.below(length + 1);
      const int count = random.below(length);
      Texts lines;
      for (int number = first; number < first + count && number <= length; ++number) {
        lines.push_back(move_text(solution.move(number), Notation::Sentences, solution.puzzle().names));
      }
      CHECK(must(moves_text(solution, Notation::Sentences, first, count)) == join(lines, "\n"));
    }
  }
  const Solution tall = solve("discs=64");
  CHECK(moves_text(tall, Notation::Json).error().kind == Error::Kind::Limit);
  CHECK(must(moves_text(tall, Notation::Arrows, Count::power_of_two(63), 2)) == "a -> b\nc -> b");
  CHECK(moves_text(tall, Notation::Json, 0, 1).error().kind == Error::Kind::Input);
}

TEST_CASE("a seed gives a random start, which links rely on") {
  CHECK(position_text(solve("discs=8&seed=1").puzzle().start) == "bccbbccb");
  std::map<std::string, int> starts;
  for (int seed = 0; seed < 100; ++seed) {
    const Solution solution = solve(cat("discs=2&to=c&seed=", seed));
    CHECK(replays(solution));
    ++starts[position_text(solution.puzzle().start)];
  }
  CHECK(starts.size() == 8);
  CHECK(!starts.contains("cc"));
  CHECK(position_text(solve("from=cab&seed=1").puzzle().start) == "cab");
  CHECK(solve("discs=0&seed=1").length() == 0);
}
