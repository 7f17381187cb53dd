#include <algorithm>

#include "puzzles/graph/interface/run.h"
#include "puzzles/hanoi/figure/tower_mode.h"
#include "support/reader.h"
#include "support/recorded.h"
#include "tours/figure/tour_mode.h"

using namespace tt;
using namespace tt::figure;
using test::Reader;

namespace {

/// Presses Run, or another control that runs the program, with a recording in place of the engine.
void run(Reader& reader, const Bytes& reply, std::string_view control = "run") {
  reader.Session::use(control);
  for (int round = 0; round < 3; ++round) {
    if (const auto errand = reader.outbox().take_new())
      reader.outbox().deliver(
          errand->id, errand->kind == trace::FetchExample::kName ? pack(Texts{"", "a", "b", "", "", ""}) : reply);
    reader.work();
  }
  reader.settle();
}

std::string query_of(const test::Recorded& recorded) { return cat("mode=code&", recorded.settings.query()); }

int marked(const Reader& reader, CodeLine::Mark mark) {
  const auto lines = reader.mode()->code(reader.moment().step).lines;
  const auto found = std::ranges::find(lines, mark, &CodeLine::mark);
  return found == lines.end() ? 0 : static_cast<int>(found - lines.begin()) + 1;
}

}  // namespace

TEST_CASE("code: a program from a link, a tag or storage waits for Run") {
  // The tests have no engine, so a run that was started would be an error.
  for (const Puzzle* puzzle : {&hanoi_puzzle(), &knight_puzzle(), &graph_puzzle()}) {
    Reader reader(*puzzle, "mode=code&autoplay&code=evil()");
    CHECK(reader.narration().text.ends_with("press Run."));
    reader.set({{"code", "worse()"}, {"seed", "1"}});
    CHECK(reader.reloaded()->narration().text.ends_with("press Run."));
    reader.use("run");
    CHECK(reader.narration().text == "There is no engine.");
    CHECK(reader.field_text("code") == "worse()");
  }
}

TEST_CASE("code: a tower's run opens at its mistake, which stays in view while it is mended") {
  const test::Recorded recorded("swapped-arguments");
  const hanoi::Run judged = recorded.tower();
  Reader reader(hanoi_puzzle(), query_of(recorded));
  run(reader, pack(judged));
  CHECK(reader.moment().step == judged.fault.step);
  CHECK(reader.narration().text == judged.fault.text);
  CHECK(reader.headline().tone == Tone::Bad);
  CHECK(marked(reader, CodeLine::Mark::Fault) == judged.fault.line);
  reader.use("editor", "# mending\n" + std::string(recorded.settings.text("code")));
  CHECK(reader.narration().text == judged.fault.text);
  CHECK(marked(reader, CodeLine::Mark::Fault) == 0);
  CHECK(reader.words().aside.contains("changed"));
  REQUIRE(reader.use("more"));
  CHECK(reader.narration().text.ends_with("press Run."));
}

TEST_CASE("code: what is undecided is not red, marks no line, and asks for the input that it wants") {
  const test::Recorded recorded("tower-prints");
  hanoi::Run judged = recorded.tower();
  judged.fault = {
      .kind = trace::Fault::Kind::Needs, .undecided = true, .wants_input = true, .step = 2, .text = "More."};
  Reader reader(hanoi_puzzle(), query_of(recorded) + "&controls=player");
  CHECK_FALSE(reader.use("input"));
  run(reader, pack(judged));
  CHECK(reader.headline().tone == Tone::Plain);
  CHECK(reader.narration().text == "More.");
  CHECK(marked(reader, CodeLine::Mark::Fault) == 0);
  REQUIRE((reader.use("input") && reader.Session::use("set-input", "4\nA B C")));
  CHECK(reader.field_text("input") == "4\nA B C");
}

TEST_CASE("code and check: what the author has fixed is shown, and nothing else") {
  for (const char* mode : {"mode=code", "mode=check"}) {
    CHECK(Reader(hanoi_puzzle(), mode).words().aside.empty());
    CHECK(Reader(hanoi_puzzle(), cat(mode, "&discs=5&rule=cyclic")).words().aside.ends_with("Discs: 5 · Rule: Cyclic"));
    CHECK(Reader(knight_puzzle(), cat(mode, "&start=b2&closed")).words().aside ==
          "The task is fixed. Start: b2 · Closed");
  }
}

TEST_CASE("code: a pasted program selects its language, and one that cannot run says so") {
  const auto language_after = [](const std::string& code) {
    Reader reader(hanoi_puzzle(), "mode=code");
    REQUIRE(reader.use("editor", code));
    return std::pair(reader.mode()->options().get<ProgramText>().engine(), reader.use("check-output"));
  };
  using enum trace::Language;
  CHECK(language_after("#include the base case\nx = 1") == std::pair(Python, false));
  CHECK(language_after("#include <stdio.h>\nint main() {}") == std::pair(C, false));
  CHECK(language_after("#include <stdio.h>\n#include<iostream>\nint main() {}") == std::pair(Cpp, false));
  CHECK(language_after("function f(n) {\n}") == std::pair(JavaScript, false));
  CHECK(language_after("class A {\n  public static void main(String[] a) {}\n}") == std::pair(Java, true));
  CHECK(Reader(hanoi_puzzle(), "mode=code&language=haskell&code=x").headline().text ==
        "Haskell cannot run in the page.");
  // Links have long had a listing's language beside a program in Python.
  CHECK(Reader(hanoi_puzzle(), "mode=code&language=haskell&code=def f(n):").headline().text.empty());
}

TEST_CASE("code: every step of a run has its stack, its output and a legal picture") {
  const test::Recorded recorded("tower-prints");
  Reader reader(hanoi_puzzle(), query_of(recorded));
  run(reader, pack(recorded.tower()));
  CHECK(reader.event_text(EventType::Solved) == ":");
  const auto& tower = static_cast<const TowerMode&>(*reader.mode());
  for (int step = 0; step <= tower.length(); ++step) {
    // Its first line is a prompt.
    REQUIRE(tower.moves_done(step) == std::max<std::int64_t>(0, std::ranges::count(tower.code(step).output, '\n') - 1));
    CHECK(tower.calls()->stack(step).size() <= tower.puzzle().discs() + 2U);
  }
  CHECK(tower.position_at(tower.length()) == tower.puzzle().goal);

  const test::Recorded search("tour-backs-up");
  Reader knight(knight_puzzle(), query_of(search));
  run(knight, pack(search.tour()));
  const auto& tour = static_cast<const TourMode&>(*knight.mode());
  bool backed_up = false;
  for (int step = 0; step <= tour.length(); ++step) backed_up = backed_up || tour.trail({step}).backed_up;
  CHECK(backed_up);
  CHECK(tour.trail({tour.length()}).shown == tour.model().size());
}

TEST_CASE("code: a link to a step is at that step once Run is pressed") {
  const test::Recorded recorded("tower-prints");
  Reader reader(hanoi_puzzle(), query_of(recorded) + "&step=7");
  const auto again = reader.reloaded();
  for (Reader* one : {&reader, again.get()}) {
    CHECK(one->link().text("step") == "7");
    run(*one, pack(recorded.tower()));
    CHECK(one->moment().step == 7);
    run(*one, pack(recorded.tower()));
    CHECK(one->moment().step == one->mode()->length());
  }
  Reader edited(hanoi_puzzle(), query_of(recorded) + "&step=7");
  edited.use("editor", "another()");
  CHECK_FALSE(edited.link().has("step"));
}

TEST_CASE("code: no preset's question is in force there, and it is back afterwards") {
  for (const Puzzle* puzzle : {&hanoi_puzzle(), &knight_puzzle()}) {
    for (std::size_t index = 0; index < puzzle->presets.size(); ++index) {
      Reader reader(*puzzle, "");
      REQUIRE(reader.use(cat("preset-", index)));
      const Options asked = reader.document().shown;
      if (reader.mode()->is(ModeName::Code)) continue;
      REQUIRE(reader.use("mode-code"));
      CHECK(puzzle->schema.agree(reader.document().shown, {}, schema::Role::Question));
      REQUIRE(reader.use("mode-watch"));
      CHECK(puzzle->schema.agree(reader.document().shown, asked, schema::Role::Question));
    }
  }
  Reader authored(hanoi_puzzle(), "mode=code&discs=5&rule=cyclic");
  REQUIRE((authored.use("mode-watch") && authored.use("mode-code")));
  CHECK(test::sorted(authored.link()) == test::sorted("mode=code&discs=5&rule=cyclic"));
}

TEST_CASE("code: the error of a program that describes a graph is told, and marked") {
  Reader reader(graph_puzzle(), "mode=code&code=a%0Ab%0Ac");
  const trace::Fault fault{.kind = trace::Fault::Kind::Error, .line = 3, .step = 1, .text = "NameError: c"};
  run(reader, pack(trace::Model{.fault = fault}));
  CHECK(reader.narration().text == "NameError: c");
  CHECK(marked(reader, CodeLine::Mark::Fault) == 3);
}

TEST_CASE("kept: a program in each language, an edited starter, and a paste that was run") {
  Reader reader(hanoi_puzzle(), "mode=code");
  REQUIRE((reader.use("editor", "in_python()") && reader.use("language-javascript")));
  CHECK(reader.field_text("code") == "console.log(1)");
  REQUIRE((reader.use("editor", "inJavaScript()") && reader.use("language-python")));
  CHECK(reader.field_text("code") == "in_python()");
  REQUIRE((reader.use("starter") && reader.use("editor", "print(12)")));
  const std::string pasted = "def move(n):\n    for i in range(n):\n        print(i)\n\nmove(3)\n";
  REQUIRE((reader.use("mode-check") && reader.use("set-moves", pasted)));
  const Bytes reply = pack(test::Recorded("swapped-arguments").tower());
  run(reader, reply);
  REQUIRE((reader.use("preset-11") && reader.use("paste")));
  CHECK(reader.field_text("moves") == pasted);
  run(reader, reply, "mode-code");
  Texts seen;
  for (int press = 0; press < 4; ++press) {
    seen.push_back(reader.field_text("code"));
    run(reader, reply, "program");
  }
  std::ranges::sort(seen);
  INFO(join(seen, " | "));
  CHECK(seen == Texts{pasted, "inJavaScript()", "in_python()", "print(12)"});
}

TEST_CASE("kept: a program, through other modes, the starter, presets and reloads") {
  Reader reader(graph_puzzle(), "preset=petersen&start=c");
  reader.use("mode-code");
  CHECK(reader.field_text("code") == "print(1)");
  CHECK_FALSE(reader.link().has("start"));
  reader.use("editor", "vertices = []");
  reader.use("mode-watch");
  CHECK(reader.link().text("start") == "c");
  const auto again = reader.reloaded();
  again->use("mode-code");
  CHECK(again->field_text("code") == "vertices = []");
  for (const char* away : {"starter", "preset-1", "mode-code", "mode-play", "mode-code"}) again->use(away);
  again->use("program");
  CHECK(again->field_text("code") == "vertices = []");
}

TEST_CASE("a search's stack is its path, and its tree counts every dead end") {
  for (const char* views : {"tree", "board"}) {
    Reader reader(knight_puzzle(), cat("board=3x4&method=backtrack&closed&view=", views));
    const auto& tour = static_cast<const TourMode&>(*reader.mode());
    int dead_ends = 0;
    for (int step = 0; step < tour.length(); ++step) {
      const Trail trail = tour.trail({step});
      const auto stack = tour.calls()->stack(step);
      REQUIRE(std::ssize(stack) == trail.shown);
      CHECK(tour.calls()->face(stack.back(), step).arguments[0].value == tour.model().name(trail.head));
      dead_ends += trail.dead_end && !trail.backed_up ? 1 : 0;
    }
    if (tour.shows("tree")) CHECK(tour.calls()->stack(0)[0].leaves == dead_ends);
  }
}

TEST_CASE("an author's listing has its own lines, names and order") {
  const char* listing = "move 0 _ _ _ = []\nmove k s v d =\n  move (k-1) s d v\n  ++ [(s, d)]\n  ++ move (k-1) v s d";
  Reader reader(hanoi_puzzle(), "detail=calls&step=1&" + Settings{{"listing", listing}}.query());
  CHECK(reader.narration().text.starts_with("The first call has k = 3"));
  const CallTrace& calls = *reader.mode()->calls();
  CHECK(call_text(calls.face(calls.stack(1)[0], 1)) == "move(3, a, c, b)");
  reader.use("set-detail", "moves");
  reader.seek(1);
  CHECK(marked(reader, CodeLine::Mark::Running) == 4);
  reader.use("set-pegs", "4");
  CHECK((reader.words().doubts.empty() && reader.mode()->findings().for_author.size() == 1));
}

TEST_CASE("a seed gives another tour, and the same one again") {
  for (const char* board : {"board=8", "board=6&surface=torus"}) {
    const auto moves = [&](const char* seed) {
      Reader reader(knight_puzzle(), cat(board, "&start=a1&seed=", seed));
      reader.use("moves");
      return reader.event_text(EventType::Export);
    };
    CHECK(moves("1") == moves("1"));
    CHECK(moves("1") != moves("2"));
  }
}
