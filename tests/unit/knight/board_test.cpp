#include "base/random.h"
#include "hamilton/quick/quick_solver.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/published.h"
#include "support.h"
#include "support/data.h"

namespace tt::knight {
namespace {

using test::must;

std::string error_for(std::string_view text) { return test::error_of(read_puzzle(query(text))); }

TEST_CASE("squares are named and read back") {
  CHECK(square_name({2, 1}) == "c2");
  CHECK(square_name({26, 0}) == "aa1");
  CHECK(square_name({701, 9}) == "zz10");
  for (const char* text : {"c2", " C2 ", "3,2", "3, 2", "(3,2)", "[3, 2]"}) CHECK(parse_square(text) == Square{2, 1});
  for (const char* text : {"", "c", "2", "2c", "c-2", "c2x", "3,2,1", "3.5,2", "abcdefgh1"}) CHECK(!parse_square(text));
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const Square square{random.below(kMaxSide), random.below(kMaxSide)};
    REQUIRE(parse_square(square_name(square)) == square);
  }
  CHECK(square_label(Board(), {2, 1}, Labels::Xy) == "3,2");
  CHECK(square_label(Board(), {2, 1}, Labels::RowCol) == "6,2");
  CHECK(square_label(Board(), {2, 1}, Labels::Index) == "50");
}

TEST_CASE("settings are read however they are written") {
  for (const char* size : {"5x6", "5X6", " 5 x 6 ", "5×6", "5,6", "[5,6]"}) CHECK(board_from(size) == Board{5, 6});
  CHECK(board_from("7") == Board{7, 7});
  CHECK(puzzle_from("piece=1,2").board.plain());
  CHECK(piece_name(puzzle_from("piece=2,3").board) == "zebra");
  CHECK(puzzle_from("piece=0,1").board.order.size() == 4);
  const std::vector<Square> walk{{0, 0}, {2, 1}, {4, 2}};
  for (const char* moves : {"a1 c2 e3", "A1,C2, E3", "1,1 3,2 5,3", "(1, 1), (3, 2), (5, 3)", "[[1,1],[3,2],[5,3]]",
                            R"(["a1", "c2", "e3"])", "[(1,1),(3,2),(5,3)]", "a1\r\nc2\r\ne3\r\n"}) {
    CAPTURE(moves);
    CHECK(must(read_puzzle({{"moves", moves}})).prefix == walk);
  }
  const std::vector<Leap> order = must(read_board({{"order", "-1,2 2,-1"}})).order;
  CHECK(order == std::vector<Leap>{{-1, 2}, {2, -1}, {2, 1}, {1, 2}, {1, -2}, {-1, -2}, {-2, 1}, {-2, -1}});
  CHECK(puzzle_from("board=3&holes=b2&moves=a1+c2+a3+b1+c3+a2+c1+b3+a1").closed);
}

TEST_CASE("holes are a list or a picture") {
  const Board listed = puzzle_from("board=4x3&holes=a3+d1+b1+d1").board;
  for (const char* rows : {"#... .... .#.#", "#...\r\n....\r\n.#.#\r\n", "# . . .\n\n. . . .\n. # . #",
                           R"(["#...","....",".#.#"])", "#.../..../.#.#"}) {
    CAPTURE(rows);
    CHECK(must(read_board({{"holes", rows}})) == listed);
  }
  Random random(2);
  Board board{9, 7};
  for (int round = 0; round < 100; ++round) {
    board.toggle_hole({random.below(9), random.below(7)});
    REQUIRE(must(read_board({{"board", "9x7"}, {"holes", holes_text(board)}})) == board);
    for (int vertex = 0; vertex < board.square_count(); ++vertex) {
      REQUIRE(board.has(square_of(board, vertex)));
      REQUIRE(vertex_of(board, square_of(board, vertex)) == vertex);
    }
  }
}

TEST_CASE("bad settings name the setting and what is allowed") {
  for (const char* size : {"0x5", "5x", "-3", "2.5", "1000001", "5x5x5", "99999999999999999999"}) {
    CHECK(error_for(cat("board=", size))
              .starts_with("board must be a size such as 8 or 5x6, with sides from 1 to 1,000,000"));
  }
  CHECK(error_for("start=i1") == "start must be on the 8×8 board: from a1 to h8, or from 1,1 to 8,8, not “i1”.");
  CHECK(error_for("end=0,0").starts_with("end must be on the 8×8 board"));
  CHECK(error_for("holes=a1&start=a1").contains("not among the holes"));
  CHECK(error_for("piece=0,0").starts_with("piece must be knight, camel"));
  CHECK(error_for("order=2,1+2,1").contains("each at most once"));
  CHECK(error_for("order=3,1").contains("the piece's leaps"));
  CHECK(error_for("holes=...+..") == "Row 2 of holes has 2 squares, but the board's width is 3.");
  CHECK(error_for("board=3&holes=...+...") == "holes has 2 rows of # and ., but the board's height is 3.");
  CHECK(error_for("moves=a1+a2") ==
        "moves must be a legal walk, and square 2 is wrong. a2 is not a knight's move from a1.");
  CHECK(error_for("moves=a1+c2+a1").ends_with("a1 has been visited already."));
  CHECK(error_for("start=b1&moves=a1+c2").starts_with("moves must begin with the start square"));
  CHECK(error_for("construction=2").starts_with("construction must be"));
  CHECK(error_for("board=1000&surface=torus") == "(no error)");
  CHECK(error_for("board=1000000&holes=a1").contains("at most 1,000,000 squares"));
  CHECK(graph_of(board_from("1001x1000")).error().kind == Error::Kind::Limit);
}

TEST_CASE("a move that wraps keeps its leap") {
  const Board strip = puzzle_from("board=6x5&surface=mobius").board;
  CHECK(strip.landing({5, 0}, {2, 1}) == Square{1, 3});
  CHECK(strip.leap_between({5, 0}, {1, 3}) == Leap{2, 1});
  CHECK(!strip.landing({5, 0}, {2, -1}));
  // Here two leaps land on c2, and the one that does not wrap is drawn.
  const Board small = must(read_board({{"board", "4"}, {"surface", "torus"}, {"order", "-2,1"}}));
  CHECK(small.moves_from({0, 0}).size() == 4);
  CHECK(small.leap_between({0, 0}, small.moves_from({0, 0})[0].to) == Leap{2, 1});
}

TEST_CASE("the graph has the board's moves, in their order, and both ways") {
  for (const char* text : {"board=5x4&surface=klein&holes=b2", "board=2x3&surface=torus&piece=giraffe",
                           "board=1x5&surface=mobius", "board=7x6&surface=cylinder&piece=3,3&order=-3,3"}) {
    const Board board = puzzle_from(text).board;
    const graph::Graph graph = must(graph_of(board));
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
      std::vector<Square> reached;
      for (const Move move : board.moves_from(square_of(board, vertex))) {
        reached.push_back(move.to);
        CHECK(board.leap_between(move.to, square_of(board, vertex)));
      }
      CHECK(squares_of(board, graph.neighbours(vertex)) == reached);
    }
  }
}

TEST_CASE("surfaces have the known edges and tours") {
  for (const char* surface : {"cylinder", "torus", "mobius", "klein"}) {
    const test::Json& known = test::known_values()["surfaces"][surface];
    for (const test::Json& entry : known["small_counts"]["value"].items) {
      const std::string text = cat("surface=", surface, "&board=", entry.key[2], 'x', entry.key[0]);
      CHECK(must(graph_of(puzzle_from(text).board)).edge_count() == entry["edges"].integer());
    }
    for (int round = 0; round < 2 * 6 * 7; ++round) {
      const bool closed = round % 2 == 1;
      const int height = round / 2 % 6 + 1;
      const int width = round / 12 + 1;
      const std::string text = cat("surface=", surface, "&board=", width, 'x', height, closed ? "&closed" : "");
      CAPTURE(text);
      Budget budget(100'000'000);
      const auto answer = hamilton::QuickSolver(must(problem_of(puzzle_from(text)))).run(budget);
      REQUIRE(answer);
      CHECK((answer->verdict == hamilton::Verdict::Found) ==
            (known[closed ? "closed" : "open"]["value"].at(height - 1).text[width - 1] == '1'));
    }
  }
}

TEST_CASE("quoted counts are the published ones") {
  int quoted = 0;
  for (const bool closed : {true, false}) {
    const char* const table = closed ? "closed_undirected" : "paths_undirected_including_reentrant";
    for (const test::Json& entry : test::known_values()["counts"][table].items) {
      const auto count = published_count({board_from(entry.key), closed});
      if (!count) continue;
      ++quoted;
      CHECK(count->digits == (*Count::parse(entry["value"].text) * (closed ? 1 : 2)).text());
    }
  }
  CHECK(quoted == 12);
}

TEST_CASE("a count is quoted only for the question that it answers") {
  CHECK(published_count(puzzle_from("board=10x8&closed&start=c3")));
  for (const char* text : {"start=a1", "closed&moves=a1+c2", "closed&holes=a1", "surface=torus", "board=9"}) {
    CHECK(!published_count(puzzle_from(text)));
  }
}

}  // namespace
}  // namespace tt::knight
