#include "base/random.h"
#include "hanoi/support.h"
#include "judge/hanoi/reading/checker.h"
#include "puzzles/hanoi/rules/notation.h"
#include "support/data.h"

using namespace tt;
using namespace tt::hanoi;
using namespace tt::test;

namespace {

Result<Check> try_check(std::string_view text, std::string_view query = "") {
  Settings settings = must(Settings::from_query(query));
  settings.set("moves", std::string(text));
  return check_program(settings);
}

Check check(std::string_view text, std::string_view query = "") { return must(try_check(text, query)); }

/// Prints the solution from a to c. In `format`, # is the move's number, % its disc, and < and ^ its pegs.
std::string print(int discs, std::string_view format, std::string_view labels) {
  const Solution solution = solve(cat("to=c&discs=", discs));
  std::string text;
  for (int number = 1; solution.length() >= number; ++number) {
    const Move move = solution.move(number);
    for (const char c : format) {
      text += c == '#'   ? cat(number)
              : c == '%' ? cat(move.disc)
              : c == '<' ? cat(words(labels)[move.from])
              : c == '^' ? cat(words(labels)[move.to])
                         : cat(c);
    }
  }
  return text;
}

/// Prints the pegs' contents after each move. In `format`, <, % and ^ are the three pegs.
std::string print_pegs(int discs, int first, std::string_view format, std::string_view comma, bool top_first) {
  const Solution solution = solve(cat("to=c&discs=", discs));
  std::string text;
  for (int done = first; solution.length() >= done; ++done) {
    for (const char c : format) {
      const std::size_t peg = std::string_view("<%^").find(c);
      Texts pile;
      for (int disc = 1; disc <= discs; ++disc) {
        if (solution.position(done)[disc - 1] == peg) pile.insert(top_first ? pile.end() : pile.begin(), cat(disc));
      }
      text += c == '#' ? cat(done) : peg > 2 ? cat(c) : join(pile, comma);
    }
  }
  return text;
}

std::string summary(const Result<Check>& checked) {
  if (!checked) return checked.error().message;
  if (checked->fault) return cat("move ", checked->fault->step, ": ", checked->fault->text);
  return cat(checked->puzzle.discs(), " discs, ", checked->moves.size(), " moves",
             checked->optimal  ? ", shortest"
             : checked->solved ? ", solved"
                               : "");
}

std::string perfect(int discs) { return cat(discs, " discs, ", (1 << discs) - 1, " moves, shortest"); }

constexpr std::pair<const char*, const char*> kSurroundings[] = {
    {"", ""},
    {"Welcome to the Tower of Hanoi!\nEnter the number of disks (1 to 9): @\n\n", "\nTotal moves: 7\nTime: 0.003 s\n"},
    {"\xEF\xBB\xBF$ python3 hanoi.py\r\nMoving @ disks from A to C using B:\r\n", "Solved in 7 moves.\r\nGood bye\r\n"},
    {"How many disks go from peg 1 to 3? ", "\nProcess finished with exit code 0\n"},
    {">>> hanoi(@, 'A', 'C', 'B')\n", "\n(0.01 secs, 81,234 bytes)\n"},
};

}  // namespace

TEST_CASE("the samples of real programs") {
  for (const Json& sample : parse_json(data_file("program-outputs.json")).items) {
    if (sample["puzzle"].text != "hanoi") continue;
    CAPTURE(sample["text"].text);
    Settings settings{{"moves", sample["text"].text}};
    for (const Json& setting : sample["settings"].items) settings.set(setting.key, setting.text);
    const Check checked = must(check_program(settings));
    const Json& expected = sample["expect"];
    CHECK(checked.legal() == (expected["legal"].text == "true"));
    CHECK(checked.solved == (expected["solved"].text == "true"));
    CHECK(checked.optimal == (expected["optimal"].text == "true"));
    if (checked.fault) CHECK(checked.fault->step == expected["error"]["step"].integer());
  }
}

TEST_CASE("moves in every form, with every kind of label, among prompts and footers") {
  for (const char* format :
       {"Move disk % from rod < to rod ^\n", "Step #: move a disc from the < peg to the ^ peg.\n",
        "Disk % moved from < to ^\r\n", "Move % from < to ^\n", "move < to ^\n", "Move #: < --> ^\n",
        "#. <→^ (disk %)\n", "%: < => ^\n", "<->^, ", "< ^\n", "#) <\t^\n", "% < ^\n", "#;%;\"<\";\"^\"\n",
        "(‘<’, ‘^’),", "(%, '<', '^'), ", "[\n  \"<\",\n  \"^\"\n],\n", "{\"disc\":%,\"from\":\"<\",\"to\":\"^\"},",
        "{\n \"step\": #,\n \"to\": \"^\",\n \"from\": \"<\",\n \"disk\": %\n},\n",
        "{'source': '<', 'target': '^'}, "}) {
    for (const char* labels :
         {"A B C", "1 2 3", "0 1 2", "left middle right", "S A D", "T1 T2 T3", "Köln Αθήνα Київ"}) {
      for (const auto& [before, after] : kSurroundings) {
        for (const int discs : {2, 4}) {
          std::string text = cat(before, print(discs, format, labels), "\n", after);
          std::ranges::replace(text, '@', '0' + discs);
          CAPTURE(text);
          CHECK(summary(try_check(text)) == perfect(discs));
        }
      }
    }
  }
  for (const char* format : {"Move disk % from source < to destination ^\n", "Bewege Scheibe % von < nach ^\n",
                             "将%号盘从<移动到^\n", "<^ ", "\"<^\",\n", "<,^ ", "< > ^\n", "<-^\n", "<,^,%\n"}) {
    CAPTURE(std::string(format));
    CHECK(summary(try_check(print(3, format, "A B C"))) == perfect(3));
  }
}

TEST_CASE("tables, logs and titles that look like moves") {
  for (const std::string& text :
       {"to,from,disc\n" + print(3, "^,<,%\n", "1 2 3"), "target,source,disk\n" + print(3, "^,<,%\n", "1 2 3"),
        print(3, "disk % source < target ^\n", "A B C"), print(3, "|%|<|^|\n", "1 2 3"),
        "| Step | From | To |\n|--|--|--|\n" + print(3, "| # | < | ^ |\n", "A B C"), print(3, "%.0,<.0,^.0\n", "1 2 3"),
        print(3, "<，^\n", "１ ２ ３"), print(3, "12:00:01 < -> ^\n", "A B C"),
        print(3, "move from < to ^ via the other\n", "A B C"), "[" + print(3, "Move '<' '^',", "a b c") + "]",
        R"({"from": "A", "to": "C", "moves": [)" + print(3, R"(["<", "^"],)", "A B C") + "]}",
        "Tower of Hanoi: A -> C\n" + print(3, "< -> ^\n", "A B C"),
        "From A to C\n" + print(3, "Disk % from < to ^\n", "A B C") + "All went from A to C"}) {
    CAPTURE(text);
    CHECK(summary(try_check(text)) == perfect(3));
  }
}

TEST_CASE("a title or a footer in the form of a move is ignored") {
  for (const int discs : {3, 4}) {
    const std::string moves = print(discs, "< -> ^\n", "A B C");
    for (const char* line : {"Goal: A -> C", "Moves (A -> C):", "=== A to C ===", "# A -> C", "Task 3, A -> C"}) {
      CAPTURE(std::string(line));
      const Check checked = check(cat(line, '\n', moves, line));
      CHECK(summary(checked) == perfect(discs));
      CHECK(checked.ignored == Texts{line, line});
    }
    CHECK(summary(try_check("x y\n" + moves)) == perfect(discs));
    // Input is not echoed to a file, so the first move may share the line of a prompt.
    CHECK(summary(try_check("Enter n: " + moves)) == perfect(discs));
  }
  CHECK(check("1 4\n1 2\n1 3\n2 3\n1 2", "pegs=4").moves.size() == 5);
  CHECK(check("a b\nc d\nc e\nd e", "from=acc&pegs=5").moves.size() == 4);
  CHECK(check("3 7\n" + print(3, "< ^\n", "1 2 3")).ignored == Texts{"3 7"});
  CHECK(summary(try_check("A -> C\n" + print(3, "< -> ^\n", "A B C"))).starts_with("move 2: Disc 2 cannot"));
  CHECK(summary(try_check(print(3, "< -> ^\n", "A B C") + "A -> C", "discs=3")).starts_with("move 8: Peg A is empty"));
}

TEST_CASE("drawings of the pegs are ignored") {
  const auto among = [](const Texts& drawings, const std::string& moves) {
    std::string text;
    for (std::size_t done = 0; done < 8; ++done) text += cat(drawings[done], '\n', split(moves, '\n')[done], '\n');
    return text;
  };
  const Texts upright{"1 | |\n2 | |\n3 | |\n1 2 3", "2 | |\n3 | 1\n1 2 3",       "| | |\n3 2 1\n1 2 3",
                      "| 1 |\n3 2 |\n1 2 3",        "| 1 |\n| 2 3\n1 2 3",       "| | |\n1 2 3\n1 2 3",
                      "| | 2\n1 | 3\n1 2 3",        "| | 1\n| | 2\n| | 3\n1 2 3"};
  std::vector<Texts> styles{upright};
  for (const char* format : {"< | % | ^;", "1|<\n2|%\n3|^;"}) {
    const std::string text = print_pegs(3, 0, format, " ", false);
    const auto drawings = split(text, ';');
    styles.emplace_back(drawings.begin(), drawings.end() - 1);
  }
  for (const Texts& drawings : styles) {
    CAPTURE(drawings[1]);
    CHECK(summary(try_check(join(drawings, "\n"))).starts_with("This text holds no moves."));
    for (const char* format : {"Move disk % from < to ^\n", "< ^\n"}) {
      for (const char* labels : {"A B C", "1 2 3"}) {
        CHECK(summary(try_check(among(drawings, print(3, format, labels)))) == perfect(3));
      }
    }
  }
  CHECK(summary(try_check(among(styles[1], print(3, "% < ^\n", "1 2 3")))) == perfect(3));
}

TEST_CASE("a fault names its line, if the text has several") {
  const auto fault = [](const char* text) { return check(text, "discs=2&pegs=3").fault.value_or(Blame{}).text; };
  CHECK(fault("\n\nHanoi\r\nA -> B\r\n\r\nA -> B\r\nB -> C").ends_with("smaller one. See line 6."));
  CHECK(fault("A -> B\nA -> C\nB -> D").ends_with("See line 3."));
  CHECK(fault("[2,1] [] []\n[2] [1] []\n[2] [1] []\n[] [1,2] []").ends_with("See line 4."));
  CHECK(fault("[2,1] [] []\n[] [2,1] []").ends_with("See line 2."));
  CHECK(fault("ab ab\n").ends_with("smaller one."));
}

TEST_CASE("a whole solution for fewer discs than were given is legal and not solved") {
  for (const char* query : {"discs=4", "discs=4&to=c", "discs=5"}) {
    const Check checked = check(print(3, "< ^\n", "A B C"), query);
    CHECK((checked.legal() && !checked.solved && !checked.optimal));
  }
}

TEST_CASE("the pegs' contents") {
  for (const char* format : {"[<] [%] [^]\n", "Step #: A=[<] B=[%] C=[^]\n", "([<],[%],[^]),", "A: <\nB: %\nC: ^\n\n",
                             "{'A': [<], 'B': [%], 'C': [^]}\n", "Peg 1: [<]\nPeg 2: [%]\nPeg 3: [^]\n-----\n"}) {
    for (const int discs : {2, 3, 4}) {
      for (const int first : {0, 1}) {
        const std::string text =
            cat("Discs: ", discs, "\n", print_pegs(discs, first, format, ", ", first == 0), "\nMoves: 15");
        CAPTURE(text);
        CHECK(summary(try_check(text)) == perfect(discs));
      }
    }
  }
  CHECK(summary(try_check("[2,1] [] []\nA -> B\n[2] [1] []\nA -> C\n[] [1] [2]\nB -> C\n[] [] [2,1]")) == perfect(2));
  CHECK(summary(try_check("[2] [1] []\n[] [1] [2]\n[] [] [2,1]", "from=ca&to=c")) == "2 discs, 3 moves, shortest");
  CHECK(summary(try_check("[2,1] [] []\n[] [2,1] []")).starts_with("move 1: Discs 1 and 2 both"));
  CHECK(summary(try_check("[2,1] [] []\n[2] [1] []\n[] [1,2] []")).starts_with("move 2: Disc 2 cannot go on disc 1"));
  CHECK(summary(try_check("[2,1] [] []\n[2] [1] []\n[2] [] []")).starts_with("move 2: The pegs do not hold"));
  CHECK(summary(try_check("[2,1] [] []\n[2] [1] []", "discs=3")).starts_with("move 1: The pegs hold 2 discs"));
}

TEST_CASE("what we write, we read") {
  for (const char* query : {"discs=4", "discs=7&pegs=5", "names=[\"left peg\",\"左\",\"=1\"]", "names=c b a",
                            "names=3 2 10", "from=cabb&to=abca&rule=cyclic"}) {
    for (int notation = 0; notation < 6; ++notation) {
      const Solution solution = solve(query);
      const std::string text = must(moves_text(solution, static_cast<Notation>(notation)));
      CAPTURE(text);
      CHECK(check(text, query).optimal);
      Settings settings = must(Settings::from_query(query));
      settings.set("moves", text);
      CHECK(must(read_solution(must(with_plain_moves(settings)))).length() == solution.length());
    }
  }
}

TEST_CASE("what was assumed and ignored") {
  const Check checked = check("7\n" + print(3, "< ^\n", "1 2 3") + "\nBye!\n");
  CHECK(checked.assumed.query() ==
        Settings{{"discs", "3"}, {"pegs", "3"}, {"names", "1 2 3"}, {"from", "a"}, {"to", "c"}}.query());
  CHECK(join(checked.ignored, "|") == "7|Bye!");
  CHECK(check("A -> C", "discs=3&to=b&from=a&pegs=3").assumed.entries().empty());
  CHECK(check("A -> C", "discs=4").assumed.text("to") == "b");
  CHECK(check("B -> A").assumed.text("from") == "b");
  CHECK(check("left -> right", "to=c").solved);
  CHECK(check("Move disk 0 from A to B\nMove disk 1 from A to C\nMove disk 0 from B to C").optimal);
}

TEST_CASE("verdicts") {
  CHECK(summary(try_check("ab bc", "discs=1")) == "1 discs, 2 moves, solved");
  CHECK(summary(try_check("ab ac", "discs=3")) == "3 discs, 2 moves");
  CHECK(summary(try_check("ac", "discs=1&to=b")) == "1 discs, 1 moves");
  CHECK(summary(try_check("[]")) == perfect(0));
  CHECK(summary(try_check("", "discs=2")) == "2 discs, 0 moves");
  CHECK(summary(try_check("ab ab ab")).starts_with("move 2: Disc 2 cannot go on disc 1"));
  CHECK(summary(try_check("ab ac ab")).starts_with("move 3: Peg a is empty"));
  CHECK(summary(try_check("a b a c a c")).starts_with("move 3: Peg a is empty"));
  CHECK(summary(try_check("1 3 1 2 1 3")).starts_with("move 3: Peg 1 is empty"));
  CHECK(summary(try_check("ab ac bc ab", "discs=2")).starts_with("move 4: Peg a is empty"));
  CHECK(summary(try_check("a -> a")).starts_with("move 1: Disc 1 is on a already"));
  CHECK(summary(try_check("1 1 2\n1 1 3\n1 2 3", "discs=2")).starts_with("move 2: Disc 1 is on 2."));
  CHECK(summary(try_check("Move disk 2 from A to C")).starts_with("move 1: Disc 2 is under disc 1"));
  CHECK(summary(try_check("Move disk 5 from A to C", "discs=3")).starts_with("move 1: There is no disc 5"));
  CHECK(summary(try_check("Move disk 1 from A to B\nMove disk B from A to C\nMove disk 1 from B to C"))
            .starts_with("move 2: There is no disc “B”"));
  CHECK(summary(try_check("Move disk X from A to B\nMove disk Y from A to C\nMove disk X from B to C")) == perfect(2));
  CHECK(summary(try_check("Move disk 500 from A to C")).starts_with("move 1: There is no disc 500"));
  CHECK(summary(try_check("A -> B\nA -> C\nB -> None")).starts_with("move 3: There is no peg “None”"));
  CHECK(summary(try_check("A -> B\nA -> D", "pegs=3")).starts_with("move 2: There is no peg “D”"));
  CHECK(summary(try_check("A -> C", "rule=adjacent")).starts_with("move 1: Disc 1 cannot go straight"));
  CHECK(summary(try_check("Segmentation fault (core dumped)")).starts_with("This text holds no moves."));
  CHECK(summary(try_check("hello world")).starts_with("This text holds no moves."));
  CHECK(summary(try_check("")).starts_with("This text holds no moves."));
  CHECK(summary(try_check("ab", "discs=x")).starts_with("discs must be"));
}

TEST_CASE("any text gives an error or a check whose moves are legal") {
  const auto pieces =
      split("a|b|c|D|1|2|3|0|77|ab|from|to|disk|disks|->|<-|[|]|(|)|{|}|:|?|\n|\n| | |,|left|→|\xE2", '|');
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int i = random.below(40); i > 0; --i) text += cat(pieces[random.below(std::ssize(pieces))], i % 3 ? " " : "");
    const auto checked = try_check(text, round % 3 == 0 ? "" : round % 3 == 1 ? "discs=2&pegs=3" : "names=a 1 left");
    if (!checked) continue;
    std::string position = position_text(checked->puzzle.start);
    for (const Move move : checked->moves.moves()) {
      position = after_move(position, peg_letter(move.from), peg_letter(move.to), "classic");
    }
    CHECK(position == position_text(checked->moves.last_position()));
  }
}

TEST_CASE("names of several words, in cases, or in two wordings") {
  CHECK(check(print(3, "把%从<移到^\n", "起始柱 辅助柱 目标柱"), "to=c").optimal);
  CHECK(check("New York -> Rome\nNew York -> San José\nRome -> San José").puzzle.names ==
        Texts{"New York", "Rome", "San José"});
  std::string inflected;
  std::string two_wordings;
  const Solution solution = solve("to=c");
  for (int number = 1; number <= 7; ++number) {
    const auto [disc, from, to] = solution.move(number);
    inflected += cat("с ", words("первого второго третьего")[from], " на ", words("первый второй третий")[to], '\n');
    two_wordings += disc == 1 ? cat("Take the top disk from ", from, " to ", to, '\n')
                              : cat("Disk ", disc, ": ", from, " -> ", to, '\n');
  }
  CHECK(check(inflected, "to=c").optimal);
  CHECK(summary(try_check(two_wordings)) == perfect(3));
}

TEST_CASE("unknown names take the order that fits, and known ones keep theirs") {
  for (const char* query : {"to=b", "to=c", "from=c&to=a"})
    CHECK(check(print(3, "< ^\n", "Oslo Lima Rome"), query).optimal);
  CHECK(check(print(3, "< ^\n", "source spare target"), "to=b").optimal);
  for (const char* labels : {"left right middle", "source target spare", "X Z Y"}) {
    CHECK_FALSE(check(print(3, "< ^\n", labels), "to=c").solved);
  }
}

TEST_CASE("a stated number of discs, a crash and several runs") {
  const std::string moves = print(3, "< -> ^\n", "A B C");
  for (const char* title :
       {"Number of disks: 4\n", "Wie viele Scheiben?\n4\n", "hanoi(4, A, C, B)\n", "Con 4 discos\n"}) {
    CAPTURE(std::string(title));
    const Check checked = check(title + moves);
    CHECK(checked.summary == "This does not solve 4 discs, from A to C. It moves a tower of only 3 discs.");
    CHECK(checked.notes.choices.at(0).settings.text("discs") == "3");
  }
  CHECK(check("The monks have 64 disks.\n" + moves).optimal);
  CHECK(check(moves + "Segmentation fault").outcome == Report::Outcome::Wrong);
  CHECK(check(moves + "Segmentation fault", "discs=3").notes.doubts.size() == 1);
  const std::string runs = cat("With 2 disks:\n", print(2, "< -> ^\n", "A B C"), "With 3 disks:\n", moves);
  CHECK(summary(try_check(runs)) == perfect(3));
  CHECK(summary(try_check(runs, "discs=2")) == perfect(2));
}

TEST_CASE("the departure is the first move that breadth-first search finds wasteful") {
  Random random(4);
  const auto distances = distances_from("cccc", 3, "classic");
  for (int round = 0; round < 100; ++round) {
    std::string position = "aaaa";
    std::string text;
    int departure = 0;
    for (int made = 0; made < 12;) {
      const std::string move{peg_letter(random.below(3)), peg_letter(random.below(3))};
      const std::string next = after_move(position, move[0], move[1], "classic");
      if (next.empty() || next == position) continue;
      const bool nearer = distances.at(next) < distances.at(position);
      if (!nearer && random.below(8) > 0) continue;
      if (++made; !nearer && departure == 0) departure = made;
      position = next;
      text += cat(move[0], " -> ", move[1], '\n');
    }
    CAPTURE(text);
    CHECK(check(text, "discs=4&to=c").departure.value_or(Blame{}).step == departure);
  }
}

TEST_CASE("a fault is told in the program's own numbering") {
  const Check checked = check("disk 0: A -> C\ndisk 1: A -> B\ndisk 0: C -> A\ndisk 2: A -> C", "discs=3&to=c");
  CHECK(checked.fault->text.starts_with("Disc 2 is under disc 0"));
  CHECK(checked.departure->text ==
        "Move 3 is the first that leaves the shortest solution, which moves disc 0 from C to B there. See line 3.");
  CHECK(check("disk 2 A -> B\ndisk 1 A -> C\ndisk 2 B -> C").disc_numbers == std::vector{2, 1});
}

TEST_CASE("there are three pegs unless the caller says otherwise") {
  for (const char* text : {"A -> D\nA -> B\nA -> C\nB -> C\nD -> C", "1 4\n1 2\n1 3\n2 3\n4 3", "ad ab ac bc dc",
                           "P -> S\nP -> Q\nP -> R\nQ -> R\nS -> R"}) {
    CAPTURE(std::string(text));
    for (const char* query : {"", "discs=3"}) {
      const Check checked = check(text, query);
      CHECK(checked.fault.value_or(Blame{}).text.starts_with("There is no peg"));
      CHECK(checked.notes.choices.at(0).settings == Settings{{"pegs", "4"}});
    }
    CHECK(summary(try_check(text, "pegs=4")) == "3 discs, 5 moves, shortest");
  }
  CHECK(check("w z\nw x\nw y\nx y\nz y", "names=w x y z").optimal);
}

TEST_CASE("given names win over the letters of the pegs") {
  for (const char* names : {"A C B", "c b a", "b c a", "B A C"}) {
    const auto pegs = words(names);
    for (const std::string& order : {std::string("012"), std::string("021"), std::string("210"), std::string("102")}) {
      const auto peg = [&](int role) { return pegs[order[role] - '0']; };
      const std::string query = cat("discs=3&names=", names, "&from=", peg(0), "&to=", peg(2));
      CAPTURE(query);
      Settings settings = must(Settings::from_query(query));
      settings.set("moves", print(3, "< -> ^\n", cat(peg(0), ' ', peg(1), ' ', peg(2))));
      CHECK(must(check_program(settings)).optimal);
      CHECK(must(read_solution(must(with_plain_moves(settings)))).length() == 7);
      CHECK(check(settings.text("moves"), cat("names=", names)).optimal);
    }
  }
  CHECK(check(print(3, "< -> ^\n", "S A D"), "from=A&to=C").optimal);
}
