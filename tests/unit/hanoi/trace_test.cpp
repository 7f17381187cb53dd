#include "puzzles/hanoi/rules/trace.h"

#include <algorithm>
#include <cmath>

#include "base/sentence.h"
#include "puzzles/hanoi/rules/listing.h"
#include "puzzles/hanoi/rules/position_graph.h"
#include "support.h"

using namespace tt;
using namespace tt::hanoi;
using namespace tt::test;

namespace {

/// The classic recursion, run for real, noting the stack at every step.
struct Recursion {
  std::string base;
  bool every_call;
  int depth;
  Texts stack;
  Texts steps;
  int moves = 0;

  void note(std::string_view event) { steps.push_back(cat(event, ' ', moves, ' ', join(stack, " "))); }
  void move() {
    ++moves;
    note("move");
  }
  void run(int n, char from, char to, char via) {
    stack.push_back(cat(n, from, to, via));
    if (std::ssize(stack) > depth) {
      moves += (1 << n) - 1;
      if (n > 0 || every_call) note("block");
    } else {
      if (every_call) note("call");
      if (n == 1 && base != "zero") {
        move();
      } else if (n > 0) {
        run(n - 1, from, via, to);
        base == "three-calls" ? run(1, from, to, via) : move();
        run(n - 1, via, to, from);
      }
      if (every_call) note("return");
    }
    stack.pop_back();
  }
};

std::string describe(const Trace& trace, const CallStack& moment) {
  std::string text =
      cat(keyword_at(static_cast<int>(moment.event), "start call move block return"), ' ', moment.moves_done);
  for (const Frame& frame : moment.stack) {
    const Call& call = trace.call_of(frame);
    text += cat(' ', call.discs, peg_letter(call.from), peg_letter(call.to), peg_letter(call.spares[0]));
  }
  return text;
}

}  // namespace

TEST_CASE("the trace is what the recursion does when it is run") {
  for (const std::string base : {"three-calls", "zero", "one"}) {
    for (int discs = 0; discs <= 5; ++discs) {
      const Solution solution = solve(cat("from=c&to=a&discs=", discs, "&recursion=", base));
      for (const Detail detail : {Detail::Moves, Detail::Calls}) {
        for (const int depth : {0, 1, 2, 4, kEveryDepth}) {
          Recursion recursion{base, detail == Detail::Calls, depth};
          discs == 0 ? recursion.run(0, 'a', 'b', 'c') : recursion.run(discs, 'c', 'a', 'b');
          const Trace trace(solution.plan(), detail, depth);
          Texts steps;
          for (int step = 1; trace.length() >= step; ++step) steps.push_back(describe(trace, trace.at(step)));
          CHECK(join(steps, "\n") == join(recursion.steps, "\n"));
        }
      }
    }
  }
}

TEST_CASE("three discs take 27 steps call by call, and any tower takes three at depth 1") {
  CHECK(Trace(solve("discs=3").plan(), Detail::Calls, kEveryDepth).length() == 27);
  CHECK(Trace(solve("recursion=zero").plan(), Detail::Calls, kEveryDepth).length() == 2 * 15 + 7);
  CHECK(Trace(solve("recursion=one").plan(), Detail::Calls, kEveryDepth).length() == 2 * 7 + 7);
  CHECK(Trace(solve("discs=100").plan(), Detail::Moves, 1).length() == 3);
  CHECK(Trace(solve("discs=100&pegs=7").plan(), Detail::Moves, 1).length() == 3);
}

TEST_CASE("a move has its step among the calls") {
  const Solution solution = solve("discs=3");
  CHECK(Trace(solution.plan(), Detail::Calls, kEveryDepth).step_of_move(4) == 14);
}

TEST_CASE("in every variant, each step is on a line of every listing and the stack is as deep as the call") {
  for (const char* query : {"discs=3", "recursion=zero", "recursion=one", "rule=cyclic", "rule=adjacent&to=c",
                            "pegs=4&discs=9", "pegs=6&discs=14", "from=bbac&to=aabc", "from=cab&to=bca&rule=cyclic"}) {
    CAPTURE(query);
    const Solution solution = solve(query);
    const Trace trace(solution.plan(), Detail::Calls, kEveryDepth);
    int moves = 0;
    for (int step = 1; trace.length() >= step; ++step) {
      const CallStack moment = trace.at(step);
      const Frame& top = moment.stack.back();
      const Call& call = trace.call_of(top);
      CHECK(call.depth == moment.stack.size());
      const bool moved = moment.event == CallStack::Event::Move;
      if (moved) CHECK(call.parts[top.active].move == solution.move(++moves));
      if (moved) CHECK(trace.step_of_move(moves) == step);
      CHECK(moment.moves_done == moves);
      const Site site = moved ? call.parts[top.active].site : top.part.site;
      for (int language = 0; language < 2 * trace::kLanguageCount; ++language) {
        const auto lines =
            listing(solution.plan().program(), static_cast<Language>(language / 2), static_cast<Form>(language % 2));
        CHECK(std::ranges::count(lines, site, &CodeLine::site) >= 1);
      }
    }
    CHECK(solution.length() == moves);
  }
}

TEST_CASE("the graph of positions has every legal move as an edge of length 1") {
  for (const std::string rule : {"classic", "cyclic", "adjacent"}) {
    const PositionGraph graph = position_graph(4, solve("rule=" + rule).puzzle().rule);
    CHECK(graph.places.size() == 81);
    CHECK(graph.edges.size() == (rule == "adjacent" ? 80 : 120));
    for (const auto [from, to] : graph.edges) {
      CHECK(distances_from(position_text(position_of(from, 4)), 3, rule)[position_text(position_of(to, 4))] == 1);
      const graph::Place a = graph.places[from];
      const graph::Place b = graph.places[to];
      CHECK(std::hypot(a.x - b.x, a.y - b.y) == doctest::Approx(1));
    }
  }
}
