#include "puzzles/hanoi/figure/tower_mode.h"
#include "puzzles/hanoi/rules/search.h"
#include "support/reader.h"

using namespace tt;
using namespace tt::figure;

namespace {

struct Tower : test::Reader {
  explicit Tower(std::string_view query, bool is_served = true) : Reader(hanoi_puzzle(), query, is_served) {}

  const TowerMode& tower() const { return static_cast<const TowerMode&>(*mode()); }
  std::string pegs() const { return hanoi::position_text(tower().position_shown(moment())); }
  void type(std::string_view keys) {
    for (const char key : keys) press(mode()->views().spot_for_key(key));
  }
  void press_position(std::string_view letters) {
    hanoi::Position position;
    for (const char letter : letters) position.push_back(letter - 'a');
    press({TowerMode::kVertex, hanoi::vertex_of(position)});
  }
};

}  // namespace

TEST_CASE("hanoi: each move is narrated with its reason") {
  Tower session("");
  CHECK(session.mode()->length() == 7);
  CHECK(session.headline().text == "7 moves: the shortest possible.");
  CHECK(session.said_at(0).starts_with("Move 3 discs from a to b"));
  CHECK(session.said_at(2) == "Disc 2 goes from a to c, to clear the way for disc 3.");
  CHECK(session.said_at(4) == "Disc 3 goes from a to b, its final place.");
  CHECK(session.pegs() == "ccb");
  CHECK(session.mode()->views().position(session.moment()) ==
        "Peg a is empty. Peg b has disc 3. Peg c has discs 1 and 2.");
  CHECK(Tower("rule=adjacent&to=c&discs=1").said_at(1) == "Disc 1 goes from a to b, on its way to c.");
  CHECK(Tower("names=left middle right").said_at(1).starts_with("Disc 1 goes from left to middle"));
  CHECK(Tower("pegs=5").headline().text.contains("presumed"));
}

TEST_CASE("hanoi: calls, blocks and stepping") {
  Tower calls("detail=calls&view=stack");
  CHECK(calls.mode()->length() == 27);
  CHECK(calls.said_at(2) ==
        "A new call, with its own n = 2: move 2 discs from a to c. Its caller waits, and keeps n = 3.");
  CHECK(calls.said_at(12) == "The call with n = 2 returns 3 moves. Back in its caller, n is still 3.");
  CHECK(calls.use("over"));
  CHECK(calls.moment().step == 15);
  CHECK(calls.use("calls"));
  CHECK(calls.moment().step == 4);
  calls.press({Spot::kInto});
  CHECK(calls.moment().step == 15);
  calls.press({Spot::kOut});
  CHECK(calls.moment().step == 27);

  Tower blocks("discs=64&depth=1");
  CHECK(blocks.mode()->length() == 3);
  CHECK(blocks.said_at(1).starts_with("Discs 1 to 63 go from a to c, to clear the way for disc 64."));
  CHECK(blocks.pegs() == std::string(63, 'c') + "a");
}

TEST_CASE("hanoi: play, with refusals, undo, a hint and a link") {
  Tower game("mode=play&discs=2");
  game.type("abab");
  CHECK(game.narration().text.starts_with("Disc 2 cannot go on disc 1"));
  CHECK(game.headline().text == "1 move made. 3 moves to go, at best.");
  CHECK(Tower(game.link().query()).pegs() == "ba");
  CHECK(game.use("hint"));
  CHECK(game.narration().text ==
        "Disc 2 is the largest out of place. Move disc 1 from b to c, to clear the way for disc 2.");
  game.command(Order::Undo);
  CHECK(game.pegs() == "aa");
  game.type("1312");
  CHECK(game.event_text(EventType::Solved) == "(none)");
  game.type("cb");
  CHECK(game.event_text(EventType::Solved) != "(none)");
  CHECK(game.headline().text == "Solved in 3 moves: the shortest possible.");

  Tower finished("mode=play&moves=ac");
  CHECK(finished.use("finish"));
  CHECK(finished.mode()->length() == 8);

  Tower exercise("mode=play&assist=none&moves=ac&view=graph");
  CHECK(exercise.headline().text == "1 move made.");
  CHECK(!exercise.use("set-up"));
  exercise.press_position("bbb");
  CHECK(exercise.pegs() == "caa");
  exercise.press_position("cba");
  CHECK(exercise.link().text("moves") == "ac ab");
}

TEST_CASE("hanoi: a game survives its link whatever the pegs are called") {
  for (const char* names : {"c b a", "ab ac bc", "3 1 2", "left middle right", "from to via", "x y z", "B1 B2 B3"}) {
    CAPTURE(std::string(names));
    Tower game(cat("mode=play&names=", names));
    game.type("abacbc");
    CHECK(Tower(game.link().query()).pegs() == "cca");
  }
}

TEST_CASE("hanoi: following the hints is a shortest solution") {
  for (const char* query :
       {"from=bbba&to=aaab", "rule=cyclic&from=cab", "pegs=4&from=abcda&to=ccbab", "pegs=4&discs=12"}) {
    const Count best = Tower(query).mode()->length();
    Tower game(cat("mode=play&", query));
    while (game.moment().step < best && game.use("hint")) {
      const hanoi::Move hint = *game.tower().hinted_move(game.moment());
      game.type(cat(hanoi::peg_letter(hint.from), hanoi::peg_letter(hint.to)));
    }
    CHECK((game.mode()->findings().solved && game.mode()->length() == best));
  }
}

TEST_CASE("hanoi: a large search goes to the solver, and a cancelled one leaves a legal route") {
  const char* query = "pegs=4&from=aaaaaaaaba&to=cccccccccc";
  Tower session(query, false);
  CHECK(!session.ready());
  const auto errand = session.outbox().take_new();
  const auto ends = unpack<hanoi::FindRoute::In>(errand->request);
  hanoi::RouteSearch search(hanoi::Solution({.pegs = ends.pegs, .start = ends.start, .goal = ends.goal}));
  Budget budget(INT64_MAX);
  search.run(budget);
  session.outbox().deliver(errand->id, pack(search.route()));
  session.work();
  CHECK(session.ready());
  CHECK(session.mode()->length() == search.route().moves.size());
  CHECK(session.headline().text.ends_with("the shortest possible."));

  Tower cancelled(query, false);
  cancelled.outbox().cancel_all();
  cancelled.work();
  CHECK(cancelled.headline().text.ends_with("perhaps not the shortest."));
  cancelled.seek(last_step());
  CHECK(cancelled.pegs() == "cccccccccc");
}

TEST_CASE("hanoi: setting positions up, by hand, at random and in the graph") {
  Tower session("view=graph");
  session.press_position("ccb");
  CHECK(session.moment().step == 4);
  session.press_position("cac");
  CHECK(session.link().text("from") == "cac");
  CHECK(session.use("set-up"));
  session.press({TowerMode::kDisc, 3});
  session.type("b");
  CHECK(session.link().text("from") == "cab");
  CHECK(session.use("goal"));
  session.type("ba");
  CHECK(session.link().text("to") == "abb");
  session.command(Order::Undo);
  CHECK(session.pegs() == "bbb");

  Tower tall("discs=40");
  CHECK((tall.use("set-up") && tall.use("random")));
  CHECK(tall.link().text("from").size() == 40);
}

TEST_CASE("hanoi: checking a paste") {
  Tower session("mode=check&discs=3");
  session.set({{"moves", "Hello!\nA -> B\nA -> C\nA -> C"}});
  CHECK(session.mode()->length() == 2);
  CHECK(session.headline().tone == Tone::Bad);
  CHECK(session.narration().text.contains("cannot go on"));
  CHECK(session.tower().refused_move(2)->to == 2);
  CHECK(session.mode()->remarks().back() == "Ignored “Hello!”.");
  session.use("set-discs", "");
  session.use("set-moves", "1 2\n1 3\n2 3");
  CHECK(session.headline().text.starts_with("This solves 2 discs"));
  CHECK(session.event_text(EventType::Solved) == ":");
  session.use("set-to", "b");
  CHECK(session.link().text("moves") == "1 2\n1 3\n2 3");
}

TEST_CASE("hanoi: exports, the model, presets and bad settings") {
  Tower session("discs=2&notation=arrows");
  CHECK(session.use("moves"));
  CHECK(session.event_text(EventType::Export) == "hanoi-moves.txt:a -> c\na -> b\nc -> b");
  Tower tall("discs=64&step=end&notation=json");
  CHECK(tall.use("moves"));
  CHECK(tall.event_text(EventType::Export).ends_with(R"(["c","b"]])"));

  Tower model("mode=model&from=cab");
  CHECK(model.mode()->length() == 0);
  CHECK(model.headline().text.empty());
  for (const Preset& preset : hanoi_puzzle().presets) CHECK(Tower(preset.query).ready());
  for (const std::string bad :
       {"depth=-1", "detail=x", "language=cobol", "notation=x", "mark=4", "mark=q", "discs=2.5"}) {
    CHECK(Tower(bad).headline().text.starts_with(bad.substr(0, bad.find('=')) + " must be"));
  }
}
