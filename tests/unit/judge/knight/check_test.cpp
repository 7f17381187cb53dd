#include <functional>

#include "base/random.h"
#include "checking.h"
#include "knight/support.h"
#include "puzzles/knight/rules/notation.h"
#include "puzzles/knight/rules/settle.h"
#include "support/data.h"

namespace tt::knight {
namespace {

using test::must;

int error_step(const TourCheck& check) { return check.fault ? check.fault->step : 0; }

std::vector<Square> tour_of(std::string_view settings) { return settle(puzzle_from(settings)).tour.plan().squares; }

/// The tour as a program would print it, given how it prints each square.
std::string printed(const std::vector<Square>& tour, const std::function<std::string(int, int, int)>& square) {
  std::string text;
  for (int step = 0; step < std::ssize(tour); ++step) text += square(step, tour[step].x, tour[step].y);
  return text;
}

/// The same for a grid: each row has a beginning, cells and an end. `%` stands for the row's number.
std::string grid(const Board& board, const std::vector<Square>& squares, const std::string& begin, const char* between,
                 const char* end, int first = 1, const char* unvisited = ".") {
  const Tour tour(board, squares);
  std::string text;
  for (int y = board.height - 1; y >= 0; --y) {
    Texts cells;
    for (int x = 0; x < board.width; ++x)
      cells.push_back(tour.step_at({x, y}) < 0 ? unvisited : cat(tour.step_at({x, y}) + first));
    const auto parts = split(begin, '%');
    text += cat(join(Texts(parts.begin(), parts.end()), cat(y + 1)), join(cells, between), end);
  }
  return text;
}

TEST_CASE("the sample outputs of real programs") {
  for (const test::Json& sample : test::parse_json(test::data_file("program-outputs.json")).items) {
    if (sample["puzzle"].text != "knight") continue;
    CAPTURE(sample["text"].text);
    const std::string& size = sample["settings"]["board"].text;
    const test::Json& expect = sample["expect"];
    for (const bool given : {true, false}) {
      const TourCheck result = check(sample["text"].text, given ? cat("board=", size) : "");
      CHECK(result.board == board_from(size));
      CHECK(result.assumed.text("board") == (given ? "" : size));
      CHECK(result.legal() == (expect["legal"].text == "true"));
      CHECK(result.complete == (expect["complete"].text == "true"));
      CHECK(result.closed == (expect["closed"].text == "true"));
      CHECK(error_step(result) == (expect.has("error") ? expect["error"]["step"].integer() : 0));
    }
  }
}

TEST_CASE("notations are written as documented") {
  const Board board = puzzle_from("board=3&holes=b2").board;
  const Tour tour(board, {{0, 0}, {2, 1}, {0, 2}});
  CHECK(must(tour_text(board, tour, Notation::Algebraic)) == "a1 c2 a3");
  CHECK(must(tour_text(board, tour, Notation::Pairs)) == "[(1,1),(3,2),(1,3)]");
  CHECK(must(tour_text(board, tour, Notation::Json, 1, 1)) == "[[3,2]]");
  CHECK(must(tour_text(board, tour, Notation::Csv, 1)) == "step,x,y\n2,3,2\n3,1,3\n");
  CHECK(must(tour_text(board, tour, Notation::Grid)) == "3 . .\n. # 2\n1 . .\n");
  CHECK(must(tour_text(board, tour, Notation::Json, 7)) == "[]");
  const Puzzle huge = puzzle_from("board=1000000");
  const Tour long_tour = settle(huge).tour;
  CHECK(tour_text(huge.board, long_tour, Notation::Json).error().kind == Error::Kind::Limit);
  CHECK(tour_text(huge.board, long_tour, Notation::Grid, 0, 2).error().kind == Error::Kind::Limit);
  CHECK(must(tour_text(huge.board, long_tour, Notation::Csv, 999'999'999'999)).starts_with("step,x,y\n1000000000000,"));
}

TEST_CASE("every notation is read back, with or without the board") {
  for (const char* size : {"1x1", "3x4", "4x3", "3x7", "5x5", "6x5", "8x8", "30x7", "3x40"}) {
    const Board board = board_from(size);
    const Tour tour = settle({board}).tour;
    std::vector<Square> squares(tour.length());
    tour.copy(0, squares);
    for (int round = 0; round < 10; ++round) {
      const std::string text = must(tour_text(board, tour, static_cast<Notation>(round / 2)));
      CAPTURE(text);
      const TourCheck result = check(text, round % 2 == 0 || board.area() == 1 ? cat("board=", size) : "");
      CHECK(result.complete);
      CHECK(result.squares == squares);
    }
  }
  CHECK(check("3 8 5\n6 # 2\n1 4 7\n").assumed == Settings{{"board", "3x3"}, {"holes", "b2"}});
  CHECK(check("3 8 5\n6 # 2\n1 4 7\n").closed);
}

TEST_CASE("a tour is read in whatever form it is printed") {
  const Board board{6, 5};
  const std::vector<Square> tour = tour_of("board=6x5&start=b2");
  const auto name = [](int x, int y) { return square_name({x, y}); };
  const auto from_to = [&](int k, int x, int y) {
    return k == 0 ? "" : cat(square_name(tour[k - 1]), '-', name(x, y), '\n');
  };
  const Texts forms{
      printed(tour, [&](int k, int x, int y) { return cat(k + 1, ". N", name(x, y), ' '); }),
      printed(tour, [&](int k, int x, int y) { return cat(k == 0 ? "Start on " : "Move to ", name(x, y), "\r\n"); }),
      printed(tour, [&](int k, int x, int y) { return cat(k % 8 == 7 ? "\n" : " → ", capitalised(name(x, y))); }),
      printed(tour, [&](int, int x, int y) { return name(x, y); }),
      printed(tour, from_to),
      printed(tour, [](int k, int x, int y) { return cat("Move ", k, " of 30: (", x, ", ", y, ")\n"); }),
      printed(tour, [](int k, int x, int y) { return cat("Шаг ", k, ": x=", x, " y=", y, '\n'); }),
      printed(tour, [](int k, int x, int y) { return cat(x + 1, ';', y + 1, ';', k, '\n'); }),
      printed(tour, [](int, int x, int y) { return cat("row ", 4 - y, ", col ", x, '\n'); }),
      printed(tour, [](int, int x, int y) { return cat(x, ',', y, " -> "); }),
      printed(tour, [](int, int x, int y) { return cat("  {\n    \"x\": ", x, ",\n    \"y\": ", y, "\n  },\n"); }),
      "6 5\n" + printed(tour, [](int, int x, int y) { return cat(x + 1, '\t', y + 1, '\n'); }),
      "30\n" + printed(tour, [](int, int x, int y) { return cat((4 - y) * 6 + x, ' '); }),
      printed(tour, [](int k, int x, int y) { return cat("step ", k + 1, ": ", (4 - y) * 6 + x + 1, '\n'); }),
      grid(board, tour, "", "\t", "\r\n", 0),
      grid(board, tour, "", ",", ",\n"),
      grid(board, tour, "", "0.000e-01 ", "0.000e-01\n"),
      grid(board, tour, " [", ". ", ".]\n"),
      grid(board, tour, "Row %: ", " ", "\n\n"),
      grid(board, tour, "\x1b[31m", "\x1b[0m \x1b[31m", "\n"),
      grid(board, tour, "% │ ", " │ ", " │\n  ├───┼───┤\n") + "a b c d e f\n",
      "1 2 3 4 5 6\n" + grid(board, tour, "| ", " | ", " |\n|   |   |   |   |   |   |\n"),
      ",1,2,3,4,5,6\n" + grid(board, tour, "%,", ",", "\n"),
  };
  for (const std::string& form : forms) {
    for (int round = 0; round < 4; ++round) {
      const bool prompts = round >= 2;
      const std::string text =
          prompts ? cat("\xEF\xBB\xBF$ ./tour\nSize (e.g. 8x8)? 6 5\n\n", form, "\nFound in 0.25 s, 41 nodes.\n")
                  : form;
      CAPTURE(text);
      const TourCheck result = check(text, round % 2 == 0 ? "board=6x5" : "");
      CHECK(result.complete);
      CHECK(result.squares == tour);
      if (prompts) CHECK(result.ignored.back() == "Found in 0.25 s, 41 nodes.");
    }
  }
}

TEST_CASE("a header or keys say which coordinate is which") {
  const std::vector<Square> tour = tour_of("board=5&start=b2");
  const Texts forms{
      "y,x\n" + printed(tour, [](int, int x, int y) { return cat(y + 1, ',', x + 1, '\n'); }),
      "Step;Rank;File\n" + printed(tour, [](int k, int x, int y) { return cat(k, ';', y, ';', x, '\n'); }),
      "row,col,step\n" + printed(tour, [](int k, int x, int y) { return cat(4 - y, ',', x, ',', k + 1, '\n'); }),
      "column row\n" + printed(tour, [](int, int x, int y) { return cat(x, ' ', 4 - y, '\n'); }),
      printed(tour, [](int, int x, int y) { return cat(R"({"y": )", y, R"(, "x": )", x, "},"); }),
  };
  for (const std::string& form : forms) {
    CAPTURE(form);
    for (const char* settings : {"", "board=5", "labels=rowcol"}) CHECK(check(form, settings).squares == tour);
  }
  CHECK(check(forms[0]).reading == "pairs of rank and file from 1");
}

TEST_CASE("a language's word for no value is an unvisited square") {
  for (const char* blank : {"None", "null", "nil", "NaN", "NA", "undefined"}) {
    CHECK(squares_text(check(cat("3 . ", blank, "\n", blank, " . 2\n1 . .")).squares) == "a1 c2 a3");
  }
}

TEST_CASE("full-width forms are read as ASCII") {
  for (const char* text : {"ａ１　ｃ２　ａ３", "（１，１）（３，２）（１，３）", "３ . .\n. . ２\n1 . ."}) {
    CHECK(squares_text(check(text).squares) == "a1 c2 a3");
  }
}

TEST_CASE("the empty cells that a spreadsheet puts around a grid are dropped") {
  const Board board{5, 5};
  std::vector<Square> tour = tour_of("board=5");
  const std::string padding = std::string(16'377, ',') + '\n';
  CHECK(check(grid(board, tour, ",,", ",", padding.c_str())).squares == tour);
  tour.resize(20);
  CHECK(check("Tour,,,,\n,,,,\n" + grid(board, tour, "", ",", "\n", 1, "0"), "board=5").squares == tour);
}

TEST_CASE("of a tour's stages the last is read, and of several right tours the first is shown") {
  const Board board{5, 5};
  const std::vector<Square> tour = tour_of("board=5");
  std::string stages;
  for (const int length : {1, 12, 25})
    stages += grid(board, {tour.begin(), tour.begin() + length}, "", " ", "\n", 1, "0") + "\n";
  for (const char* settings : {"", "board=5"}) {
    CHECK(check(stages, settings).squares == tour);
    const TourCheck first =
        check(cat("Tour 1: ", squares_text(tour), "\nTour 2: ", squares_text(tour_of("board=5&start=c3"))), settings);
    CHECK(first.complete);
    CHECK(first.squares == tour);
    CHECK(first.summary.ends_with("This is number 1 of 2."));
  }
}

TEST_CASE("an unfinished tour is legal, and its missed squares are named") {
  std::vector<Square> tour = tour_of("board=6");
  for (const int length : {34, 4}) {
    tour.resize(length);
    for (const char* unvisited : {"0", "-1", ".", "__", "", "X"}) {
      CAPTURE(unvisited);
      const TourCheck result = check(grid({6, 6}, tour, "| ", " | ", " |\n", 1, unvisited));
      CHECK(result.legal());
      CHECK(result.squares == tour);
      CHECK(std::ssize(result.missed) == 36 - length);
    }
  }
  CHECK(check("a1 c2 a3 b1 c3 a2 c1", "board=3").summary ==
        "Every move is legal, but only 7 of the 9 squares of the 3×3 board are visited. It misses b2 and b3.");
  CHECK(check("a1 c2", "board=1000000").missed.size() == kMaxMissedListed);
  CHECK(check("").legal());
}

TEST_CASE("a grid's 0 is first or unvisited, whichever is the longer legal reading") {
  CHECK(check("2 . .\n. . 1\n0 . .").squares.size() == 3);
  CHECK(check("2 . .\n. 0 1\n. . .").squares.size() == 2);
  CHECK(check("2 . .\n. 0 1\n. . .").legal());
}

TEST_CASE("the first wrong step is found, and explained") {
  const auto fault = [](const std::string& text, const char* settings) {
    const TourCheck result = check(text, settings);
    return cat(error_step(result), ' ', result.fault.value_or(Blame{}).text);
  };
  CHECK(fault("a1 c2\nc3 e4", "board=8") == "3 c3 is not a knight's move from c2. See “c3” on line 2.");
  CHECK(fault("a1 c2 a1", "board=8") == "3 a1 has been visited already, as square 1. See “a1” on line 1.");
  CHECK(fault("(0,0) (2,1) (3,-1) (4,1)", "board=8") == "3 “3,-1” on line 1 is off the 8×8 board.");
  CHECK(fault("g1 i2", "board=8") == "2 “i2” on line 1 is off the 8×8 board.");
  CHECK(fault("a1 c2", "board=8&holes=c2").starts_with("2 c2 is a hole."));
  CHECK(fault("a1 c2", "board=8&start=b1").starts_with("1 The tour must start on b1, not on a1."));
  CHECK(fault("3 . .\n. . 2\n1 5 .", "") == "4 No square has the number 4, but larger ones follow.");
  CHECK(fault("3 . .\n. . 2\n1 3 .", "") == "3 More than one square has the number 3. See “3” on line 3.");
  CHECK(fault("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16", "").starts_with("2 2 is not a knight's move from 1."));
  const std::string open = squares_text(tour_of("board=5&start=a1&end=c3"));
  CHECK(fault(open + " a1", "").starts_with("26 a1 is not a knight's move from c3."));
  CHECK(fault(open, "closed") == "25 The tour must be closed, but c3 is not one move from a1.");
  CHECK(fault(open, "end=e5") == "25 The tour must end on e5, not on c3.");
  CHECK(fault("a1 h3", "board=8&surface=cylinder") == "0 ");
  CHECK(fault("a1 d3", "piece=zebra") == "0 ");

  Random random(9);
  const Board board{7, 6};
  const std::vector<Square> sound = tour_of("board=7x6");
  for (int round = 0; round < 200; ++round) {
    std::vector<Square> tour = sound;
    const int step = 1 + random.below(40);
    std::swap(tour[step], tour[step + 1]);
    const std::string text = round % 6 == 5
                                 ? printed(tour, [](int, int x, int y) { return cat(y * 7 + x, ' '); })
                                 : must(tour_text(board, Tour(board, tour), static_cast<Notation>(round % 6)));
    CAPTURE(text);
    REQUIRE(error_step(check(text, round % 12 < 6 ? "board=7x6" : "")) == step + 1);
  }
}

TEST_CASE("text without a tour, or for another board, is an input error") {
  CHECK(test::error_of(try_check("No solution exists")).starts_with("This text holds no tour."));
  CHECK(test::error_of(try_check("Gave up after 12 seconds")).starts_with("This text holds no tour."));
  CHECK(test::error_of(try_check(grid({5, 5}, tour_of("board=5"), "", " ", "\n"), "board=8")) ==
        "The grid is 5×5, but the board is 8×8.");
  CHECK(test::error_of(try_check("a1", "surface=ball")).starts_with("surface must be"));
}

TEST_CASE("any jumble of the parts of a printout gets an answer") {
  const Texts parts{"0",  "1",  "2", "3", "7", "-1", "99999999999", "a1", "c2", "zzz9", " ",  " ",    " ",
                    "\n", "\n", ",", "|", "[", "]",  "(",           ")",  ".",  "#",    "to", "\x1b", "\xff"};
  Random random(10);
  int read = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text;
    for (int part = random.below(40); part > 0; --part) text += parts[random.below(static_cast<int>(parts.size()))];
    const auto result = try_check(text, keyword_at(round % 4, "& board=3 start=a1&closed holes=b2&surface=klein"));
    if (!result) continue;
    ++read;
    CAPTURE(text);
    REQUIRE((result->legal() || !result->fault->text.empty()));
    for (std::size_t step = 1; step < result->squares.size(); ++step) {
      REQUIRE(result->board.leap_between(result->squares[step - 1], result->squares[step]));
    }
  }
  CHECK(read > 1000);
}

}  // namespace
}  // namespace tt::knight
