#include <algorithm>

#include "base/random.h"
#include "hamilton/checkers/tour_checker.h"
#include "hamilton/quick/quick_solver.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/settle.h"
#include "puzzles/knight/rules/tour_checker.h"
#include "support.h"
#include "support/data.h"

namespace tt::knight {
namespace {

using hamilton::Verdict;
using test::must;

std::string describe(const Puzzle& puzzle) {
  return cat(size_text(puzzle.board), puzzle.closed ? " closed" : "", " from ", squares_text(puzzle.prefix), " to ",
             puzzle.end ? square_name(*puzzle.end) : "");
}

bool is_knights_move(Square a, Square b) { return std::abs(a.x - b.x) * std::abs(a.y - b.y) == 2; }

/// Writes the whole tour out, and has the graph's own checker look at it.
bool is_whole_tour(const Puzzle& puzzle, const graph::Graph& graph, const Tour& tour) {
  std::vector<Square> squares(tour.length());
  tour.copy(0, squares);
  hamilton::Path path;
  for (const Square square : squares) path.push_back(vertex_of(puzzle.board, square));
  return hamilton::is_tour({graph, question_of(puzzle)}, path);
}

Verdict search(const Puzzle& puzzle) {
  Budget budget(1'000'000'000);
  return hamilton::QuickSolver(must(problem_of(puzzle))).run(budget).value().verdict;
}

Square random_square(Random& random, const Board& board) {
  return {random.below(board.width), random.below(board.height)};
}

/// Strips, and wider boards, either way up.
Board random_board(Random& random, int longest) {
  const int narrow = random.below(2) == 0 ? 3 + random.below(3) : 6 + random.below(longest - 5);
  const int wide = 9 + random.below(longest - 8);
  return random.below(2) == 0 ? Board{narrow, wide} : Board{wide, narrow};
}

TEST_CASE("every start of every board to 16×16 is settled") {
  for (int size = 0; size < 16 * 16; ++size) {
    const Board board{size % 16 + 1, size / 16 + 1};
    const graph::Graph graph = must(graph_of(board));
    for (int round = 0; round < 2 * graph.size(); ++round) {
      // The tests of the solver module, which run much faster, try every start of a closed tour too.
      if (round % 2 == 1 && round % 14 != 1) continue;
      const Puzzle puzzle{board, round % 2 == 1, {square_of(board, round / 2)}};
      const Solution solution = settle(puzzle);
      const bool possible = can_start(board, puzzle.prefix[0], puzzle.closed);
      if (solution.verdict == Verdict::Unknown) {
        REQUIRE_MESSAGE((board.area() <= 24 && !possible && search(puzzle) == Verdict::Impossible), describe(puzzle));
      } else {
        REQUIRE_MESSAGE((solution.verdict == Verdict::Found) == possible, describe(puzzle));
        if (possible) REQUIRE_MESSAGE(is_whole_tour(puzzle, graph, solution.tour), describe(puzzle));
      }
    }
  }
}

TEST_CASE("the starts are the known ones") {
  const test::Json& known = test::known_values()["existence"];
  for (const test::Json& entry : known["start_squares"]["value"].items) {
    const Board board = board_from(entry.key);
    for (int vertex = 0; vertex < board.area(); ++vertex) {
      const auto [x, y] = square_of(board, vertex);
      const bool open = entry.at(x).at(y).text == "1";
      REQUIRE(can_start(board, {x, y}, false) == open);
      REQUIRE(can_start({board.height, board.width}, {y, x}, false) == open);
      REQUIRE(can_start(board, {x, y}, true) == (known["closed_by_board"]["value"][entry.key].text == "1"));
    }
  }
}

TEST_CASE("every theorem's proof is a reason that holds in the graph") {
  Random random(3);
  std::vector<int> seen(16);
  for (int round = 0; round < 1000; ++round) {
    Puzzle puzzle{{1 + random.below(6), 1 + random.below(6)}, random.below(4) == 0};
    if (random.below(3) > 0) puzzle.prefix = {random_square(random, puzzle.board)};
    if (random.below(2) == 0) puzzle.end = random_square(random, puzzle.board);
    const auto proof = refute(puzzle);
    if (!proof) continue;
    ++seen[static_cast<int>(proof->kind)];
    REQUIRE_MESSAGE(search(puzzle) == Verdict::Impossible, describe(puzzle));
    for (int vertex = 0; vertex < puzzle.board.area(); ++vertex) {
      const Square from = square_of(puzzle.board, vertex);
      for (const Move move : puzzle.board.moves_from(from)) {
        const bool same_group = proof->group(puzzle.board, from) == proof->group(puzzle.board, move.to);
        const bool both_marked = proof->marked(puzzle.board, from) && proof->marked(puzzle.board, move.to);
        using enum hamilton::Reason::Kind;
        if (proof->kind != Ends) REQUIRE(same_group == (proof->kind == Disconnected));
        if (proof->kind == TwoColourings) REQUIRE(!both_marked);
      }
    }
  }
  CHECK(std::ranges::count_if(seen, [](int count) { return count > 20; }) == 4);
  CHECK(settle(puzzle_from("board=999999&start=b1")).proof.text.contains("499,999,000,001 squares"));
}

TEST_CASE("tours with repeated bands are whole, and their accessors agree") {
  Random random(4);
  int repeated = 0;
  for (int round = 0; round < 240; ++round) {
    Puzzle puzzle{random_board(random, 70), round % 4 == 0};
    if (round % 3 != 0) puzzle.prefix = {random_square(random, puzzle.board)};
    if (round % 3 != 1) puzzle.end = random_square(random, puzzle.board);
    const Solution solution = settle(puzzle);
    if (solution.verdict != Verdict::Found) continue;
    const Tour tour = unpack<Tour>(pack(solution.tour));
    repeated += std::ssize(tour.plan().squares) < tour.length() ? 1 : 0;
    REQUIRE_MESSAGE(is_whole_tour(puzzle, must(graph_of(puzzle.board)), tour), describe(puzzle));
    const int first = random.below(static_cast<int>(tour.length()));
    std::vector<Square> part(random.below(static_cast<int>(tour.length()) - first + 1));
    tour.copy(first, part, 1);
    for (int index = 0; index < std::ssize(part); ++index) {
      REQUIRE(part[index] == tour.at(first + index) + Leap{1, 1});
      REQUIRE(tour.step_at(tour.at(first + index)) == first + index);
    }
  }
  CHECK(repeated > 60);
}

TEST_CASE("boards of up to a trillion squares") {
  Random random(5);
  for (int round = 0; round < 150; ++round) {
    Puzzle puzzle{round == 0 ? Board{kMaxSide, kMaxSide} : random_board(random, kMaxSide), round % 3 == 0};
    const Square square = random_square(random, puzzle.board);
    if (round % 2 == 0) puzzle.prefix = {square};
    if (round % 2 == 1) puzzle.end = square;
    const Solution solution = settle(puzzle);
    const bool possible = can_start(puzzle.board, square, puzzle.closed);
    REQUIRE_MESSAGE(solution.verdict == (possible ? Verdict::Found : Verdict::Impossible), describe(puzzle));
    for (int probe = 0; possible && probe < 200; ++probe) {
      const Square somewhere = random_square(random, puzzle.board);
      const std::int64_t step = solution.tour.step_at(somewhere);
      REQUIRE(solution.tour.at(step) == somewhere);
      if (step > 0) REQUIRE(is_knights_move(solution.tour.at(step - 1), somewhere));
    }
  }
}

TEST_CASE("both ends are joined on wide boards of any size") {
  Random random(6);
  for (int round = 0; round < 300; ++round) {
    const int longest = round % 5 == 0 ? kMaxSide - 6 : 25;
    Puzzle puzzle{{6 + random.below(longest), 6 + random.below(longest)}};
    puzzle.prefix = {random_square(random, puzzle.board)};
    puzzle.end = random_square(random, puzzle.board);
    REQUIRE_MESSAGE(settle(puzzle).verdict != Verdict::Unknown, describe(puzzle));
  }
  CHECK(settle(puzzle_from("board=1000000&closed&start=500,500&end=502,501")).verdict == Verdict::Found);
}

TEST_CASE("first moves are continued, and what cannot be built is unknown") {
  const Solution continued = settle(puzzle_from("board=5000&closed&moves=e5+g6+h8+j9+k7"));
  REQUIRE(continued.verdict == Verdict::Found);
  CHECK(continued.tour.at(4) == parse_square("k7"));
  // These moves use both ways into the corner.
  const Solution stuck = settle(puzzle_from("board=5000&moves=b3+d4+c2+e3"));
  CHECK(stuck.verdict == Verdict::Unknown);
  CHECK(stuck.proof.text.contains("There may still be a tour"));
  CHECK(settle(puzzle_from("surface=torus")).verdict == Verdict::Unknown);
}

TEST_CASE("the checker refuses a damaged plan") {
  const Puzzle puzzle = puzzle_from("board=100x90&start=50,50");
  const Plan good = settle(puzzle).tour.plan();
  REQUIRE(is_tour(puzzle, Tour(good)));
  CHECK(!is_tour(puzzle_from("board=100x90&start=50,51"), Tour(good)));
  CHECK(!is_tour(puzzle_from("board=100x90&end=a1"), Tour(good)));
  CHECK(!is_tour(puzzle_from("board=90x100"), Tour(good)));
  Random random(7);
  const auto count = static_cast<int>(good.squares.size());
  for (int round = 0; round < 60; ++round) {
    Plan plan = good;
    const int place = random.below(count - 2);
    if (round % 2 == 0) std::swap(plan.squares[place], plan.squares[place + 1]);
    if (round % 2 == 1) plan.squares[place] = plan.squares[place + 2];
    REQUIRE(!is_tour(puzzle, Tour(plan)));
  }
  // A sound small tour, but with a band repeated that it does not merely cross.
  Plan plan = good;
  plan.files.back().copies = 2;
  CHECK(!is_tour(puzzle_from(cat("board=", 100 + plan.files.back().size, "x90")), Tour(plan)));
}

TEST_CASE("version 1 of the construction never changes") {
  // Links pin these tours. A change that moves this value needs a new version, with this one kept beside it.
  Random random(8);
  std::uint64_t fingerprint = 0;
  for (int round = 0; round < 400; ++round) {
    Puzzle puzzle{random_board(random, round % 8 == 0 ? kMaxSide : 30), round % 3 == 0};
    if (round % 5 > 0) puzzle.prefix = {random_square(random, puzzle.board)};
    if (round % 2 == 1) puzzle.end = random_square(random, puzzle.board);
    if (round % 7 == 0 && round % 5 > 0) puzzle.prefix.push_back(puzzle.board.moves_from(puzzle.prefix[0])[0].to);
    const Tour tour = settle(puzzle).tour;
    for (std::int64_t step = 0; step < tour.length(); step += 1 + tour.length() / 200) {
      fingerprint = fingerprint * 1'000'003 + puzzle.board.cell(tour.at(step));
    }
  }
  CHECK(fingerprint == 7633846073001176912U);
}

}  // namespace
}  // namespace tt::knight
