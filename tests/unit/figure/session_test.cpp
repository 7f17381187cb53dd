#include "figure/chrome.h"
#include "support/reader.h"

using namespace tt;
using namespace tt::figure;
using test::Reader;

TEST_CASE("session: a bad setting is named, and the last good figure stays") {
  Reader reader(knight_puzzle(), "board=5x5&start=a1&step=3");
  for (const auto& [name, value] : std::vector<Setting>{{"board", "0x5"},
                                                        {"start", "z9"},
                                                        {"method", "magic"},
                                                        {"view", "board pie"},
                                                        {"range", "7-3"},
                                                        {"speed", "0"},
                                                        {"step", "-1"},
                                                        {"mark", "a1-q7"},
                                                        {"pin", "p0.A"}}) {
    const Settings good = reader.wanted();
    reader.set({{name, value}});
    CHECK_MESSAGE(reader.problem().starts_with(name), reader.problem());
    CHECK(reader.mode()->length() == 24);
    CHECK(reader.moment().step == 3);
    CHECK(reader.wanted().value(name) == value);
    reader.open(good.query());
    reader.settle();
    CHECK(reader.problem() == "(no error)");
  }
  CHECK(Reader(knight_puzzle(), "boa").problem().contains("“boa”"));
  CHECK(Reader(knight_puzzle(), "board=").problem().contains("cut off"));
  CHECK(Reader(knight_puzzle(), "closed=").problem() == "(no error)");
}

TEST_CASE("session: cosmetic changes keep the step and the playing, and others start again") {
  Reader reader(knight_puzzle(), "board=6x6");
  reader.seek(7);
  reader.command(Playing::Play);
  reader.set({{"view", "board moves"}, {"speed", "4"}});
  CHECK(reader.moment().step == 7);
  CHECK(reader.player().playing());
  reader.set({{"board", "5x5"}});
  CHECK(reader.moment().step == 0);
  CHECK_FALSE(reader.player().playing());
}

TEST_CASE("session: the player keeps to its speed and its range, and loops") {
  Reader reader(knight_puzzle(), "range=3-7&speed=2&autoplay&loop");
  CHECK(reader.moment().step == 3);
  std::string seen;
  for (int tick = 0; tick < 36; ++tick) {
    reader.advance(0.125);
    if (!seen.ends_with(reader.moment().step.text())) seen += reader.moment().step.text();
  }
  CHECK(seen == "3456734");

  Reader once(knight_puzzle(), "board=5x5&speed=1000&autoplay");
  for (int tick = 0; tick < 5; ++tick) once.advance(0.02);
  CHECK(once.moment().step == 24);
  CHECK_FALSE(once.player().moving());
}

TEST_CASE("session: a step back is the same motion in reverse, and reduced motion has none") {
  Reader reader(knight_puzzle(), "step=5");
  reader.seek(4);
  reader.advance(0.1);
  CHECK(reader.player().motion().step == 5);
  CHECK(reader.player().motion().progress < 1);
  reader.set_reduced_motion(true);
  reader.seek(5);
  CHECK_FALSE(reader.player().moving());
  reader.open("autoplay");
  reader.settle();
  CHECK_FALSE(reader.player().playing());
}

TEST_CASE("session: speeds step up, down and round") {
  CHECK(next_speed(3, true, false) == 4);
  CHECK(next_speed(3, false, false) == 2);
  CHECK(next_speed(0.5, false, false) == 0.5);
  CHECK(next_speed(1000, true, false) == 1000);
  CHECK(next_speed(1000, true, true) == 0.5);
}

TEST_CASE("session: a request is withdrawn when its figure is replaced, and can be cancelled and made again") {
  Reader reader(knight_puzzle(), "board=120x120&surface=torus", false);
  test::serve(reader.outbox());
  reader.settle();
  const int first = reader.outbox().take_new()->id;
  CHECK_FALSE(reader.ready());
  CHECK(reader.use("cancel"));
  CHECK_FALSE(reader.outbox().wanted(first));
  CHECK(reader.event_text(EventType::Answer).starts_with("unknown:"));
  CHECK(reader.use("resume"));
  const int second = reader.outbox().take_new()->id;
  CHECK(reader.outbox().wanted(second));
  reader.open("board=5x5");
  reader.settle();
  CHECK_FALSE(reader.outbox().wanted(second));
}

TEST_CASE("session: checking sets the board aside, and leaving brings it back") {
  Reader reader(knight_puzzle(), "board=6x6&start=b2");
  CHECK(reader.use("mode-check"));
  CHECK(test::sorted(reader.link()) == test::sorted("mode=check"));
  CHECK(reader.use("mode-watch"));
  CHECK(reader.wanted().text("board") == "6x6");
  CHECK(reader.wanted().text("start") == "b2");
}

TEST_CASE("session: an author's new board drops the reader's start, and a new view keeps it") {
  Reader reader(knight_puzzle(), "closed");
  CHECK(reader.use("set-start", "h8"));
  reader.set({{"view", "moves"}});
  CHECK(reader.wanted().text("start") == "h8");
  reader.set({{"board", "6x6"}});
  CHECK(test::sorted(reader.link()) == test::sorted("closed&view=moves&board=6x6&construction=1"));
}

TEST_CASE("presses of + count while the last is still loading") {
  for (const auto& [puzzle, name, size] :
       {std::tuple{&hanoi_puzzle(), "discs", "6"}, {&knight_puzzle(), "board", "11x11"}}) {
    test::Reader reader(*puzzle, "mode=code");
    reader.served = false;
    reader.use("run");
    for (int press = 0; press < 3; ++press) REQUIRE(reader.use("more"));
    CHECK(reader.wanted().text(name) == size);
  }
}

TEST_CASE("an error has no sentence of the last figure under it") {
  test::Reader reader(hanoi_puzzle(), "step=2");
  REQUIRE_FALSE(reader.narration().text.empty());
  REQUIRE(reader.use("set-discs", "many"));
  CHECK(reader.headline().tone == Tone::Bad);
  CHECK(reader.narration().text.empty());
}

TEST_CASE("a proof does not take over the pace of a tour, but keeps that of its author") {
  test::Reader reader(graph_puzzle(), "preset=cube&closed&speed=4&autoplay");
  REQUIRE(reader.player().playing());
  REQUIRE(reader.use("set-preset", "petersen"));
  REQUIRE(reader.mode()->length() > 3);
  CHECK_FALSE(reader.player().playing());
  CHECK(reader.player().speed() == 1);
  const test::Reader asked(graph_puzzle(), "preset=petersen&closed&speed=4&autoplay");
  CHECK((asked.player().playing() && asked.player().speed() == 4));
}

TEST_CASE("a search's stack is spoken as calls") {
  test::Reader reader(knight_puzzle(), "board=5x5&start=a1&method=backtrack&view=board+stack&step=1");
  const std::string spoken = spoken_stack(*reader.mode()->calls(), 1);
  CHECK(spoken.ends_with("); extend(a1)."));
  CHECK(spoken.find('=') == std::string::npos);
}

TEST_CASE("session: a paste with two readings gets a question, and each button gives its own verdict") {
  struct Case {
    const Puzzle* puzzle;
    const char* question;
    const char* moves;
    /// With the doubtful line left out, and with it read.
    std::array<const char*, 2> verdicts;
  };
  const Case cases[] = {
      {&hanoi_puzzle(), "discs=2&to=c", "A -> B\nthen from A to C quickly now\nB -> C", {"not solve", "This solves"}},
      {&knight_puzzle(), "board=3x3", "a1\nb3\nc1\nback at a1\na2\nc3\nb1", {"Every move is legal", "is wrong"}},
      {&graph_puzzle(), "graph=a-b,b-c,c-d,d-e", "a\nb\nc\nback at a\nd\ne", {"Hamiltonian path", "is wrong"}}};
  for (const Case& one : cases) {
    for (const int pick : {0, 1}) {
      Reader reader(*one.puzzle, cat("mode=check&", one.question));
      reader.set({{"moves", one.moves}});
      CHECK(reader.headline().text == "How should this be read?");
      REQUIRE(reader.use(cat("reading-", pick)));
      CHECK_MESSAGE(reader.headline().text.contains(one.verdicts[pick]), reader.headline().text);
    }
  }
}
