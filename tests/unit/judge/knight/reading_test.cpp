// Where the blame falls, and what is no tour.
#include <ranges>

#include "checking.h"
#include "knight/support.h"

namespace tt::knight {
namespace {

/// A depth-first search of 4×3 from a1, which prints `enter` and `leave` with @ for the square, # for its depth and _
/// for an indent. It gives its true steps too.
struct Search {
  const char* enter;
  const char* leave;
  std::string text;
  std::vector<Square> path;
  std::vector<LogStep> steps;

  void print(std::string_view format) {
    for (const char c : format) {
      text += c == '@'   ? square_name(path.back())
              : c == '#' ? cat(path.size())
              : c == '_' ? std::string(path.size(), ' ')
                         : cat(c);
    }
  }

  bool visit(Square square) {
    path.push_back(square);
    steps.push_back({square, false});
    print(enter);
    if (path.size() == 12) return true;
    const auto moves = Board{4, 3}.moves_from(square);
    // In the usual order, this search never backs up.
    for (const Move move : std::views::reverse(moves)) {
      if (std::ranges::count(path, move.to) == 0 && visit(move.to)) return true;
    }
    print(leave);
    steps.push_back({square, true});
    path.pop_back();
    return false;
  }
};

TEST_CASE("a search's log is replayed as a search") {
  for (Search search : {Search{"Move to @\n", "Backtrack from @\n"},
                        {"Paso #: @\n", ""},
                        {"_@\n", ""},
                        {"+ @\n", "- @\n"},
                        {"visit @\n", "Backing up...\n"}}) {
    REQUIRE(search.visit({0, 0}));
    CAPTURE(search.text);
    const TourCheck result = check(search.text);
    CHECK(result.squares == search.path);
    CHECK(search.steps.size() > 12);
    CHECK(std::ranges::equal(result.log, search.steps,
                             [](LogStep a, LogStep b) { return a.square == b.square && a.back == b.back; }));
    CHECK(result.lines.size() == result.log.size());

    std::string wrong = search.text;
    wrong.replace(wrong.rfind(square_name(search.path.back())), 2, "a1");
    const TourCheck blamed = check(wrong, "board=4x3");
    CHECK(blamed.fault.value_or(Blame{}).step == std::ssize(search.steps));
    CHECK(blamed.fault.value_or(Blame{}).line == std::ranges::count(wrong, '\n'));
  }
  CHECK(check("1: a1\n2: c2\n3: e1\n3: e1\n4: g2\n5: h4", "board=8").fault.value_or(Blame{}).step == 4);
}

TEST_CASE("a fault is told in the program's own notation and numbering") {
  CHECK(check("(0,0) (1,2) (2,4) (4,0)", "board=5").fault->text ==
        "(4,0) is not a knight's move from (2,4). It leaves the board by one edge, and comes back by the other. See "
        "“4,0” on line 1.");
  CHECK(check("0 7 14 23 12 13", "board=5").fault->text.starts_with("13 is not a knight's move from 12."));
  CHECK(check("A1 C2 A1", "board=5").fault->text.starts_with("A1 has been visited"));
  const TourCheck grid = check("2 . . .\n. . 1 .\n0 3 . 4");
  CHECK((grid.first_number == 0 && grid.summary == "Number 4 of the grid is wrong, on the 4×3 board."));
}

TEST_CASE("the board is the one that the text states, or else a doubt") {
  CHECK(check("Board size: 6\na1 c2 e1").assumed.text("board") == "6x6");
  const TourCheck guessed = check("a1 c2 e1");
  CHECK((guessed.notes.doubts.size() == 1 && guessed.notes.choices.at(0).settings.text("board") == "8x8"));
  CHECK(try_check("3 8 5\n6 # 2\n1 4 7", "board=5").error().choices.at(0).settings.text("board") == "3x3");
}

TEST_CASE("one square is a tour only of a board that is given") {
  for (const char* text : {"a1", "A1\n", "Start: a1", "(0,0)", "[[1,1]]", "0", "1", "[[1]]", "0 0"}) {
    CAPTURE(std::string(text));
    const auto result = try_check(text);
    CHECK((!result || result->outcome == Report::Outcome::Unfinished));
  }
  CHECK(check("a1").assumed.text("board") == "8x8");
  CHECK(check("a1", "board=1").complete);
}

TEST_CASE("other numbers are no tour") {
  for (const char* text :
       {"0 1 1\n1 0 1\n1 1 0", "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3", "Move disk 1 from 1 to 3\nMove disk 2 from 1 to 2",
        "I opened with e4 in 1999,\nand drove up the A1\nwith 3 friends.\nIt was fine.\nReally it was."}) {
    CAPTURE(std::string(text));
    CHECK(test::error_of(try_check(text)).starts_with("This text holds no tour."));
  }
  CHECK(test::error_of(try_check("1 4 7 10\n12 9 2\n3 6 11 8")) ==
        "Line 2 has 3 numbers, but the other rows of the grid have 4.");
  CHECK(try_check("dx = [2, 1, -1, -2]\ndef solve(x, y):\n    pass").error().code == SourceCode::Python);
}

}  // namespace
}  // namespace tt::knight
