// Nothing that a reader made is lost by looking elsewhere, by a mistake or by a reload.
#include "puzzles/graph/figure/graph_model.h"
#include "puzzles/knight/figure/board_model.h"
#include "support/data.h"
#include "support/reader.h"
#include "tours/figure/tour_mode.h"

using namespace tt;
using namespace tt::figure;
using test::Reader;

namespace {

const TourModel& model_of(const Reader& reader) { return static_cast<const TourMode&>(*reader.mode()).model(); }

void visit(Reader& reader, std::string_view names) {
  for (const std::string_view name : words(names)) reader.press({kStopSpot, model_of(reader).find(name)});
}

/// The path a, b, c.
void draw(Reader& reader) {
  REQUIRE((reader.use("draw") && reader.use("clear")));
  for (const float x : {0.0F, 1.0F, 2.0F}) reader.press({kGroundSpot, 0, x, x * x});
  visit(reader, "a b b c");
  REQUIRE(reader.use("done"));
}

}  // namespace

TEST_CASE("kept: a game, through Watch and a reload") {
  Reader reader(knight_puzzle(), "board=5x5&mode=play");
  visit(reader, "a1 b3 c5");
  REQUIRE(reader.use("mode-watch"));
  const auto again = reader.reloaded();
  REQUIRE(again->use("mode-play"));
  CHECK(again->link().text("moves") == "a1 b3 c5");
}

TEST_CASE("kept: a game, through a preset") {
  Reader reader(hanoi_puzzle(), "mode=play&discs=5&moves=ab+ac");
  REQUIRE((reader.use("preset-4") && reader.use("mode-watch") && reader.use("game")));
  CHECK(test::sorted(reader.link()) == test::sorted("mode=play&discs=5&moves=ab+ac"));
}

TEST_CASE("kept: a paste, which is judged again") {
  Reader reader(knight_puzzle(), "board=6x6");
  REQUIRE((reader.use("mode-check") && reader.use("set-moves", "a1 b3 h2")));
  REQUIRE((reader.use("mode-watch") && reader.use("mode-check")));
  CHECK(reader.field_text("moves") == "a1 b3 h2");
  CHECK(reader.headline().tone == Tone::Bad);
  REQUIRE((reader.use("set-board", "8x8") && reader.use("set-surface", "cylinder")));
  CHECK(reader.field_text("moves") == "a1 b3 h2");
  CHECK(reader.mode()->length() == 2);
}

TEST_CASE("kept: a drawing, through a broken file, an empty one, a preset and reloads") {
  Reader reader(graph_puzzle(), "preset=cube");
  draw(reader);
  REQUIRE(reader.use("file", " \n"));
  CHECK(reader.notice().text == "The file is empty.");
  REQUIRE(reader.use("file", "graph { a -- "));
  CHECK(reader.error() != nullptr);
  auto again = reader.reloaded();
  CHECK(again->ready());
  CHECK(model_of(*again).size() == 3);
  CHECK(again->field_text("graph") == "graph { a -- ");
  REQUIRE(again->use("preset-0"));
  again = again->reloaded();
  REQUIRE(again->use("own"));
  CHECK(model_of(*again).summary() == "A graph of 3 vertices and 2 edges.");
}

TEST_CASE("kept: the graph and a field to mend, after a mistyped start") {
  Reader reader(graph_puzzle(), "graph=a+b%0Ab+c");
  REQUIRE(reader.use("set-start", "zz"));
  CHECK(Reader(graph_puzzle(), reader.link().query()).ready());
  Reader from_link(graph_puzzle(), "graph=a+b%0Ab+c&start=zz");
  for (const auto again = reader.reloaded(); Reader* one : {again.get(), &from_link}) {
    CHECK(one->problem().contains("“zz”"));
    CHECK(model_of(*one).size() == 3);
    CHECK(one->field_text("start") == "zz");
    REQUIRE(one->use("set-start", "c"));
    CHECK(one->headline().text == "There is a Hamiltonian path from c.");
  }
  CHECK(Reader(graph_puzzle(), "preset=cube&start=zz").event_text(EventType::Answer) == "(none)");
}

TEST_CASE("kept: what a mistyped board would have unsettled") {
  Reader reader(knight_puzzle(), "board=6x6&holes=c3&start=b2");
  REQUIRE((reader.use("set-board", "7y7") && reader.use("set-board", "7x7")));
  CHECK(test::sorted(reader.wanted()) == test::sorted("board=7x7&holes=c3&start=b2"));
}

TEST_CASE("a figure whose first settings are bad can be mended or tried again") {
  for (const char* bad : {"discs=-1", "view=pie&controls=none", "mode=dance"}) {
    Reader reader(hanoi_puzzle(), bad);
    CHECK((reader.use("mend") && reader.use("retry")));
    const std::string name(split(bad, '=')[0]);
    REQUIRE(reader.use("set-" + name, ""));
    CHECK(reader.ready());
  }
}

TEST_CASE("kept: the question, when its start is renamed") {
  Reader reader(graph_puzzle(), "preset=cube");
  draw(reader);
  REQUIRE((reader.use("set-start", "b") && reader.use("draw")));
  visit(reader, "b");
  REQUIRE(reader.use("name", "middle"));
  CHECK(reader.headline().text == "There is no Hamiltonian path from middle.");
}

TEST_CASE("one Undo takes back Start over, a smaller board, or a whole drag") {
  Reader game(hanoi_puzzle(), "mode=play&moves=ab+ac");
  REQUIRE((game.use("start-over") && game.use("undo")));
  CHECK(game.link().text("moves") == "ab ac");

  Reader board(knight_puzzle(), "board=6x6&holes=f6");
  REQUIRE((board.use("less") && board.use("undo")));
  CHECK(board.link().text("holes") == "f6");
  REQUIRE(board.use("holes"));
  for (int cell = 0; cell < 6; ++cell) board.press({kCellSpot, cell}, cell == 0 ? Spot() : Spot{kCellSpot, 0});
  CHECK(model_of(board).size() == 29);
  REQUIRE(board.use("undo"));
  CHECK(model_of(board).size() == 35);
}

TEST_CASE("a preset is no edit, and is lit only while it is followed") {
  Reader reader(hanoi_puzzle(), "");
  REQUIRE((reader.use("preset-1") && reader.use("preset-5") && reader.use("set-up")));
  CHECK_FALSE(reader.use("undo"));
  Reader board(knight_puzzle(), "");
  REQUIRE(board.use("preset-1"));
  CHECK(board.reloaded()->document().preset == 1);
  REQUIRE(board.use("set-method", "backtrack"));
  CHECK(board.document().preset == -1);
}

TEST_CASE("a first square that loses has Undo and Hint") {
  for (const char* id : {"undo", "hint"}) {
    Reader reader(knight_puzzle(), "board=5x5&mode=play");
    visit(reader, "b1");
    REQUIRE(reader.use(id));
    CHECK_FALSE(reader.link().has("moves"));
  }
  Reader reader(knight_puzzle(), "board=5x5&mode=play&moves=b1");
  REQUIRE((reader.use("undo") && reader.use("redo")));
  CHECK(reader.link().text("moves") == "b1");
}

TEST_CASE("a graph of one's own is a plain question, read afresh") {
  Reader reader(graph_puzzle(), "");
  REQUIRE((reader.use("preset-0") && reader.use("set-graph", "a b\nb c")));
  CHECK(test::sorted(reader.wanted()) == test::sorted("graph=a+b%0Ab+c"));
  CHECK((reader.moment().step == 0 && !reader.running()));
  REQUIRE((reader.use("cycle") && reader.use("set-format", "edges") && reader.use("set-graph", "graph { a -- b }")));
  CHECK(reader.words().aside.starts_with("Read as DOT"));
  CHECK(reader.wanted().has("closed"));
}

TEST_CASE("an embedded game that was finished for the reader has a way back") {
  Reader reader(hanoi_puzzle(), "mode=play&controls=player");
  REQUIRE((reader.use("finish") && reader.use("game")));
  CHECK(reader.mode()->is(ModeName::Play));
}

TEST_CASE("an author's buttons: autoplay twice, and a start before a pinned tag loads") {
  Reader reader(hanoi_puzzle(), "speed=1000");
  for (int press = 0; press < 2; ++press) {
    reader.set({{"autoplay", ""}});
    CHECK(reader.running());
    for (int tick = 0; tick < 5; ++tick) reader.advance(0.02);
    CHECK_FALSE(reader.running());
  }
  Session early(graph_puzzle());
  early.configure({{{"preset", "dodecahedron"}, {"closed", ""}, {"pin", "p16.D2"}, {"start", "a"}}});
  early.configure({{{"start", "a"}}});
  while (early.work()) {
  }
  CHECK(early.ready());
}

TEST_CASE("small things: a view stays on, and nothing is saved blank") {
  Reader reader(knight_puzzle(), "board=4x4&view=board+graph");
  REQUIRE((reader.use("starts") && reader.use("starts")));
  CHECK(reader.wanted().text("view") == "board graph");
  REQUIRE(reader.use("moves"));
  CHECK(reader.event_text(EventType::Export) == "(none)");
  CHECK(reader.notice().tone == Tone::Bad);
}

TEST_CASE("a closed tour is won by the move back to its start") {
  Reader reader(graph_puzzle(), "graph=a+b%0Ab+c%0Ac+a&closed&mode=play");
  visit(reader, "a b c");
  CHECK(reader.event_text(EventType::Solved) == "(none)");
  visit(reader, "a");
  CHECK(reader.event_text(EventType::Solved) == ":");
  CHECK(reader.reloaded()->headline().text == "You found a Hamiltonian cycle!");
}

TEST_CASE("only what the reader makes is work, and Start again can be undone") {
  Reader reader(hanoi_puzzle(), "mode=play&moves=ab");
  CHECK(reader.link_has_work());
  REQUIRE((reader.use("mode-watch") && reader.use("preset-1") && reader.use("more")));
  CHECK_FALSE(reader.has_work());
  CHECK_FALSE(reader.use("start-again"));
  REQUIRE((reader.use("mode-check") && reader.use("set-moves", "a b") && reader.use("mode-watch")));
  CHECK(reader.reloaded()->has_work());
  REQUIRE(reader.use("start-again"));
  CHECK_FALSE(reader.has_work());
  CHECK(test::sorted(reader.link()) == test::sorted("mode=play&moves=ab"));
  REQUIRE((reader.use("undo-anything") && reader.use("mode-check") && reader.use("paste")));
  CHECK(reader.field_text("moves") == "a b");
}

TEST_CASE("saved figures of every format version open whole") {
  std::vector<test::Json> samples;
  for (const char* file : {"saved-1/figures.json", "saved-2/figures.json"}) {
    for (const test::Json& sample : test::parse_json(test::fixture_file(file)).items) samples.push_back(sample);
  }
  for (const test::Json& sample : samples) {
    Reader reader(*find_puzzle(sample["puzzle"].text), sample["saved"].text, Reader::Restored());
    reader.settle();
    for (const test::Json& step : sample["then"].items) {
      CHECK(reader.use(step.key == "language" ? "language-python" : step.key));
      CHECK(test::sorted(reader.link()) == test::sorted(step.text));
    }
  }
}

TEST_CASE("the author's own work does not become the reader's when the author changes it") {
  Reader reader(hanoi_puzzle(), "mode=check&moves=a+b");
  reader.set({{"moves", "a c"}});
  CHECK_FALSE(reader.has_work());
}

TEST_CASE("another visit's work is gathered once, and taken up only by a link that it fits") {
  Reader other(hanoi_puzzle(), "mode=code&discs=4");
  REQUIRE(other.use("editor", "mine()"));
  const std::pair<const char*, bool> kLinks[] = {{"mode=code&discs=4", true},
                                                 {"mode=code&discs=5", false},
                                                 {"mode=code&discs=4&code=theirs()", false},
                                                 {"mode=code&discs=4&language=javascript", false},
                                                 {"discs=4", false}};
  for (const auto& [link, fits] : kLinks) {
    INFO(link);
    Reader reader(hanoi_puzzle(), link);
    reader.gather(other.save());
    reader.gather(other.save());
    CHECK(reader.document().kept.size() == 1);
    reader.resume();
    reader.settle();
    CHECK((reader.link().text("code") == "mine()") == fits);
    CHECK(reader.has_work());
  }
}

TEST_CASE("a long text is set apart once, and put back") {
  const std::string graph = cat("a b\n# ", std::string(300'000, 'x'));
  Reader reader(graph_puzzle(), "");
  REQUIRE((reader.use("set-graph", graph) && reader.use("mode-play")));
  LongTexts apart;
  const std::string text = reader.save(&apart);
  CHECK(apart.size() == 1);
  CHECK(text.size() < 1000);
  Reader again(graph_puzzle(), "");
  again.restore(text, apart);
  again.settle();
  CHECK((again.link() == reader.link()));
}
