// The analysis of real recordings (scripts/recordings.mjs), through the requests that a figure makes.
#include "base/random.h"
#include "puzzles/hanoi/interface/run.h"
#include "puzzles/knight/interface/run.h"
#include "solver/requests.h"
#include "support/check.h"
#include "support/data.h"
#include "support/recorded.h"

using namespace tt;
using test::Recorded;
using trace::Fault;

namespace {

std::string stack_text(const trace::CallTrace& trace, int step) {
  Texts frames;
  for (const trace::Frame frame : trace.stack_at(step))
    frames.push_back(cat(trace.call_text(frame.call), ':', frame.line));
  return join(frames, " ");
}

/// Every question that a figure asks has an answer, and the tree is one.
void check_whole(const trace::CallTrace& trace, const Fault& fault) {
  REQUIRE((fault.step >= 0 && fault.step <= trace.last_step() && fault.call < std::ssize(trace.calls)));
  for (int step = 0; step <= trace.last_step(); step += 1 + trace.last_step() / 50) {
    REQUIRE(trace.stack_at(step)[0].call == trace::kMain);
    REQUIRE(trace.output_at(step).size() <= trace.output_at(trace.last_step()).size());
  }
  for (trace::CallId call = 0; call < std::ssize(trace.calls); ++call) {
    int size = 1;
    for (const trace::CallId child : trace.children_of(call))
      size += trace.calls[child].parent == call ? trace.calls[child].size : 0;
    REQUIRE(size == trace.calls[call].size);
    REQUIRE(!trace.call_text(call).empty());
  }
}

}  // namespace

TEST_CASE("any step of a run has its line, its stack, its output and its moves") {
  const hanoi::Run run = Recorded("tower-prints").tower();
  const trace::CallTrace& trace = run.trace;
  CHECK(!run.fault);
  CHECK(trace.calls_made == 15);
  CHECK(trace.function_of(1).parameters == Texts{"n", "source", "destination", "auxiliary"});
  const int step = run.move_steps[2];
  CHECK(
      stack_text(trace, step) ==
      "():11 tower_of_hanoi(4, 'A', 'C', 'B'):5 tower_of_hanoi(3, 'A', 'B', 'C'):5 tower_of_hanoi(2, 'A', 'C', 'B'):7 "
      "tower_of_hanoi(1, 'B', 'C', 'A'):3");
  CHECK(trace.output_at(step).ends_with("Move disk 2 from A to C\nMove disk 1 from B to C\n"));
  CHECK(trace.output_at(step - 1).ends_with("Move disk 2 from A to C\n"));
  CHECK(trace.output_at(0).empty());
  CHECK(trace.output_at(trace.last_step()) == trace.output);
  CHECK(run.moves_at(step - 1) == 2);
  CHECK(run.moves_at(step) == 3);
  CHECK(trace.children_of(1).size() == 2);
  CHECK(trace.calls[trace.children_of(1)[1]].size == 7);
  check_whole(trace, run.fault);
}

TEST_CASE("a move is made in the call that it belongs to, however it is handed on") {
  for (const char* name : {"tower-prints", "tower-returns", "tower-yields", "tower-collects"}) {
    const hanoi::Run run = Recorded(name).tower();
    REQUIRE(run.move_steps.size() == 15);
    for (int move = 0; move < 15; ++move) {
      const trace::CallId call = run.trace.steps[run.move_steps[move]].call;
      // A move that is returned is written after the calls on either side, and shown between them.
      if (std::string_view(name) == "tower-returns") {
        CHECK(run.moves_at(run.move_steps[move]) == move + 1);
      } else {
        CHECK(run.trace.values[run.trace.arguments_of(call)[0]] == cat(run.check.moves.moves()[move].disc));
      }
    }
  }
}

TEST_CASE("a search's path grows and shrinks with its stack, and ends as its answer") {
  const knight::Run run = Recorded("tour-backs-up").tour();
  CHECK(!run.fault);
  std::size_t last = 0;
  int backups = 0;
  for (const knight::Trail::Change change : std::span(run.trail.changes).first(run.trail.changes.size() - 1)) {
    const std::vector<knight::Square> path = run.trail.path_at(change.step);
    backups += path.size() < last ? 1 : 0;
    CHECK(path.size() + (path.size() < last ? 2 : 1) == run.trace.stack_at(change.step).size());
    if (path.size() > 1) CHECK(run.check.board.leap_between(path.end()[-2], path.back()));
    last = path.size();
  }
  CHECK(backups > 5);
  CHECK(run.trail.path_at(run.trace.last_step()) == run.check.squares);
}

TEST_CASE("what the usual mistakes are seen to do is told in the puzzle's terms, and no cause is guessed") {
  const auto check = [](std::string_view name, std::string_view place, std::string_view text) {
    const Fault fault = Recorded(name).fault();
    CHECK(cat(keyword_at(static_cast<int>(fault.kind), trace::kFaultKeywords), ' ', fault.line) == place);
    CHECK_MESSAGE(fault.text.contains(text), fault.text);
    CHECK_FALSE(fault.text.contains("cause"));
  };
  check("no-base-case", "endless 2", "no discs left to move, but it goes on");
  check("no-return", "endless 4", "no discs left to move, but it goes on");
  check("same-count", "endless 7", "needs a call that moves 3 discs from A to C, but it calls shift_pile(4,");
  check("swapped-arguments", "wrong 10", "needs a call that moves 1 disc from B to C, but it calls solve(1, 'B', 'A'");
  check("swapped-parameters", "wrong 3", "Move 2 is illegal");
  check("wrong-peg", "wrong 3", "is not the one from A to B");
  check("wrong-helper", "wrong 2", "is not the one from A to C");
  check("no-recursion", "wrong 6", "Move 1 is illegal");
  check("wrong-leap", "error 21", "ValueError");
  check("negative-index", "error 16", "(-2, 1) is off the board");
  check("off-the-board", "error 7", "IndexError");
  check("not-cleared", "wrong 23", "backed up from a3, which is still marked");
}

TEST_CASE("a program that tampers with its recording gets a trace that is whole") {
  Random random(1);
  for (const char* name : {"tower-returns", "tower-yields", "swapped-arguments", "wrong-helper", "wrong-leap",
                           "not-cleared", "off-the-board"}) {
    const Recorded original(name);
    for (int round = 0; round < 40; ++round) {
      Recorded changed = original;
      changed.events.resize(1 + random.below(std::ssize(changed.events)));
      for (int left = random.below(4); left > 0; --left) {
        std::int32_t& word = changed.events[random.below(std::ssize(changed.events))];
        word = round % 2 == 0 ? word + 8 * (random.below(5) - 2)
                              : static_cast<std::int32_t>(random.next()) >> random.below(32);
      }
      if (round % 4 == 0) changed.json[random.below(std::ssize(changed.json))] = "019\"-"[random.below(5)];
      if (round % 10 == 0) changed.settings.set("code", round == 0 ? "" : "x[\n<");
      if (changed.settings.has("discs")) {
        const hanoi::Run run = changed.tower();
        check_whole(run.trace, run.fault);
      } else {
        const knight::Run run = changed.tour();
        check_whole(run.trace, run.fault);
      }
    }
  }
}
