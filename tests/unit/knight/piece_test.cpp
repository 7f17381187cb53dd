#include <set>

#include "hamilton/watched/lister.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/settle.h"
#include "support.h"

using namespace tt;
using namespace tt::knight;
using namespace tt::test;

namespace {

int tour_count(std::string_view text) {
  hamilton::Lister lister(must(problem_of(puzzle_from(text))), hamilton::Method::Warnsdorff);
  Budget budget(INT64_MAX);
  int count = 0;
  while (lister.next(budget)) ++count;
  return count;
}

}  // namespace

TEST_CASE("a piece may have several leaps, however they are written") {
  for (const char* text : {"3,0 2,2", "2,2 0,3", "(3, 0), (2, 2)", "[[3,0],[2,2]]", "3,0; 2,2; 2,2"}) {
    CAPTURE(text);
    const Board board = must(read_board({{"piece", text}}));
    CHECK(board.piece == Piece{{3, 0}, {2, 2}});
    CHECK(board.order.size() == 8);
    CHECK(piece_name(board) == "(3,0)+(2,2)-leaper");
  }
  CHECK(piece_name(puzzle_from("piece=1,0+1,1").board) == "king");
  CHECK(piece_name(puzzle_from("piece=Wazir").board) == "wazir");
  CHECK(puzzle_from("piece=knight+wazir").board.order.size() == 12);
  CHECK(puzzle_from("piece=[2,1]").board.plain());
  CHECK(puzzle_from("piece=knight+1,2").board.plain());
  for (const char* bad : {"2,1 0,0", "2,1 3", "queen", "[", "[]", "1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0"}) {
    CHECK(error_of(read_board({{"piece", bad}})).starts_with("piece must be"));
  }
  CHECK(why_not_a_move(puzzle_from("piece=king").board, {0, 0}, {2, 1}) == "c2 is not a king's move from a1.");
  CHECK(error_of(graph_of(puzzle_from("board=1000&piece=knight+camel+zebra").board)).contains("666,666 squares"));
}

TEST_CASE("the knight's theorems say nothing of a piece that has more leaps than the knight's") {
  for (const char* board : {"board=5&closed", "board=2x6", "board=4x5&closed", "board=5&start=b1"}) {
    CHECK(refute(puzzle_from(board)));
    const Puzzle puzzle = puzzle_from(cat(board, "&piece=knight+1,1"));
    CHECK(settle(puzzle).verdict == hamilton::Verdict::Unknown);
    Budget budget(INT64_MAX);
    CHECK(hamilton::Lister(must(problem_of(puzzle)), hamilton::Method::Warnsdorff).next(budget));
  }
}

TEST_CASE("the king and the wazir have the published numbers of tours") {
  // OEIS A140519 and A003763.
  CHECK(tour_count("board=3&piece=king&closed") == 16);
  CHECK(tour_count("board=4&piece=king&closed") == 2830);
  CHECK(tour_count("board=4&piece=wazir&closed") == 6);
  CHECK(tour_count("board=3&piece=wazir&closed") == 0);
}

TEST_CASE("a seed gives another tour, and always the same one") {
  for (const char* board : {"board=8", "board=8&closed", "board=7&start=c3", "board=30x3&closed", "board=4x40",
                            "board=12&start=a1&end=l1", "board=1000000&closed"}) {
    CAPTURE(board);
    std::set<std::string> tours;
    for (int seed = 0; seed < 12; ++seed) {
      const Puzzle puzzle = puzzle_from(cat(board, "&seed=", seed));
      const Solution solution = settle(puzzle);
      REQUIRE(solution.verdict == hamilton::Verdict::Found);
      CHECK(settle(puzzle).tour.plan().squares == solution.tour.plan().squares);
      tours.insert(squares_text(solution.tour.plan().squares));
    }
    CHECK(tours.size() >= 10);
  }
  CHECK(tour_count("board=5&start=a1&seed=7") == 304);
  CHECK(error_of(read_puzzle(query("seed=1.5"))).starts_with("seed must be a whole number"));
}
