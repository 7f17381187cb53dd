#include "base/random.h"
#include "puzzles/graph/figure/graph_model.h"
#include "puzzles/knight/figure/board_model.h"
#include "support/reader.h"
#include "tours/figure/tour_mode.h"

using namespace tt;
using namespace tt::figure;
using Kind = hamilton::Reason::Kind;

namespace {

struct Tourist : test::Reader {
  using Reader::Reader;
  explicit Tourist(std::string_view query, bool is_served = true) : Reader(knight_puzzle(), query, is_served) {}

  const TourMode& tour() const { return static_cast<const TourMode&>(*mode()); }
  Trail trail() const { return tour().trail(moment()); }
  void visit(std::string_view names) {
    for (const std::string_view name : tt::words(names)) {
      press({kStopSpot, tour().model().find(name)});
      settle();
    }
  }
  Stops whole_route() const {
    const Trail end = tour().trail({mode()->length()});
    Stops stops;
    for (std::int64_t i = 0; i < end.shown; ++i) stops.push_back(end.route->at(i));
    return stops;
  }
};

/// By brute force.
bool can_be_finished(const TourModel& model, Stops& path) {
  if (std::ssize(path) == model.size()) return true;
  for (const Stop next : model.neighbours(path.back())) {
    if (std::ranges::find(path, next) != path.end()) continue;
    path.push_back(next);
    const bool finished = can_be_finished(model, path);
    path.pop_back();
    if (finished) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("tour: a found tour has a step for each move") {
  CHECK(Tourist("").mode()->length() == 63);
  Tourist closed("closed&start=a1&step=end");
  CHECK(closed.moment().step == 64);
  CHECK(closed.narration().text.ends_with("to a1, where it began. The closed tour is complete."));
  CHECK(closed.said_at(0) == "The knight starts at a1, and must land on every square exactly once.");
  CHECK(Tourist("board=1000000&step=end").moment().step == 999'999'999'999);
}

TEST_CASE("tour: each impossible board shows its own reason") {
  const std::pair<const char*, Kind> cases[] = {
      {"board=3x3", Kind::Disconnected},          {"board=7x7&start=b1", Kind::Colours},
      {"board=5x5&closed", Kind::Colours},        {"board=4x4", Kind::Cut},
      {"board=4x12&closed", Kind::TwoColourings}, {"board=4x4&method=backtrack", Kind::Cut}};
  for (const auto& [query, kind] : cases) {
    Tourist reader(query);
    INFO(query);
    CHECK(reader.event_text(EventType::Answer).starts_with("impossible:"));
    CHECK((reader.trail().obstacle != nullptr && reader.trail().obstacle->kind == kind));
  }
}

TEST_CASE("tour: a watched search shows its candidates, dead ends and backing up") {
  Tourist rule("board=5x5&start=a1&method=warnsdorff");
  CHECK(rule.trail().options.size() == 2);
  CHECK(rule.trail().options[0].onward == 5);
  CHECK(rule.said_at(1) == "From a1 to c2. Next is e1: no choice has fewer onward moves (1).");

  Tourist plain("board=3x3&start=a1&method=backtrack");
  CHECK(plain.said_at(7).ends_with("It is a dead end."));
  CHECK(plain.said_at(8).starts_with("Back from b3 to c1"));
  CHECK(plain.said_at(last_step()).starts_with("Every choice has been tried"));
  CHECK(plain.headline().text.ends_with("14 moves tried."));
}

TEST_CASE("tour: a link reopens the same tour, whatever a search would find") {
  for (const char* query : {"board=6x5&surface=torus&closed", "board=7x6&holes=d4+d3", "board=9x9&start=c3"}) {
    Tourist first(query);
    first.seek(11);
    const Settings link = first.link();
    CHECK((link.has("pin") || link.has("construction")));
    Tourist second(link.query());
    CHECK(second.whole_route() == first.whole_route());
    CHECK(second.moment().step == 11);
  }
  // The third tour of the listing is not the one that the search gives, so only the pin can bring it back.
  Tourist third(graph_puzzle(), "preset=cube&closed&tour=3");
  CHECK(third.whole_route() != Tourist(graph_puzzle(), "preset=cube&closed").whole_route());
  Texts names;
  for (const Stop stop : third.whole_route()) names.push_back(third.tour().model().name(stop));
  Settings link = Tourist(graph_puzzle(), cat("preset=cube&closed&moves=", join(names, "+"))).link();
  link.erase("moves");
  CHECK(Tourist(graph_puzzle(), link.query()).whole_route() == third.whole_route());
}

TEST_CASE("tour: next tour goes through the listing and stops at its end") {
  Tourist reader(graph_puzzle(), "preset=cube&closed");
  std::vector<Stops> seen;
  while (reader.use("next") && reader.notice().text.empty()) {
    CHECK(std::ranges::find(seen, reader.whole_route()) == seen.end());
    seen.push_back(reader.whole_route());
  }
  CHECK(seen.size() == 6);
  CHECK(reader.notice().text.contains("last of all 6"));
}

TEST_CASE("tour: play refuses illegal moves, and undoes and redoes") {
  Tourist reader("board=5x5&mode=play");
  reader.visit("a1 b2");
  CHECK(reader.narration().tone == Tone::Bad);
  reader.visit("c2 a1");
  CHECK(reader.narration().text.contains("only once"));
  reader.visit("e1");
  CHECK(reader.use("undo"));
  CHECK(test::sorted(reader.link()) == test::sorted("board=5x5&mode=play&moves=a1+c2+e1&step=1"));
  CHECK(reader.use("redo"));
  CHECK_FALSE(reader.use("redo"));
  CHECK(reader.use("finish"));
  CHECK(reader.mode()->length() == 24);
  CHECK(reader.moment().step == 2);
}

TEST_CASE("tour: following the hints finishes a tour") {
  Tourist reader("board=6x6&closed&mode=play");
  while (reader.use("hint")) {
    CHECK(reader.narration().text.starts_with("Hint:"));
    const Trail trail = reader.trail();
    reader.press({kStopSpot, std::ranges::find(trail.options, true, &Option::chosen)->stop});
    reader.settle();
  }
  CHECK(reader.headline().text == "You found a closed tour!");
  CHECK(reader.event_text(EventType::Solved) == ":");
}

TEST_CASE("tour: the outlook and the losing move agree with brute force") {
  Random random(5);
  for (int game = 0; game < 12; ++game) {
    Tourist reader("board=4x5&mode=play&start=a1");
    Stops path{0};
    std::size_t lost = 0;
    for (Trail trail = reader.trail(); !trail.options.empty(); trail = reader.trail()) {
      path.push_back(trail.options[random.below(static_cast<int>(trail.options.size()))].stop);
      reader.press({kStopSpot, path.back()});
      reader.settle();
      if (lost == 0 && !can_be_finished(reader.tour().model(), path)) lost = path.size() - 1;
      CHECK((reader.headline().tone == Tone::Bad) == (lost > 0));
    }
    // A reload knows nothing of the game, and has to search for that move.
    const std::string blame = cat("The move to ", reader.tour().model().name(path[lost]), " lost it.");
    if (lost > 0) CHECK(Tourist(reader.link().query()).headline().text.ends_with(blame));
  }
}

TEST_CASE("tour: a pasted tour is replayed up to its fault") {
  Tourist reader("mode=check&board=5x5&moves=a1+b3+c5+c4");
  CHECK(reader.mode()->length() == 2);
  CHECK(reader.headline().tone == Tone::Bad);
  CHECK(reader.tour().model().name(reader.trail().wrong) == "c4");
  CHECK(Tourist("mode=check&moves=hello").headline().text == "That could not be checked.");
}

TEST_CASE("tour: painting a hole changes the board, and can be undone") {
  Tourist reader("board=5x5&start=a1");
  CHECK(reader.use("holes"));
  reader.press({kCellSpot, 0});
  reader.settle();
  CHECK(reader.tour().model().size() == 24);
  CHECK_FALSE(reader.wanted().has("start"));
  CHECK(reader.use("undo"));
  CHECK(reader.tour().model().size() == 25);
}

TEST_CASE("graph: drawing keeps the verdict up to date, with no solver") {
  Tourist reader(graph_puzzle(), "closed", false);
  CHECK(reader.use("draw"));
  CHECK(reader.use("clear"));
  for (const float x : {0.0F, 1.0F, 2.0F}) reader.press({kGroundSpot, 0, x, x * x});
  reader.visit("a b b c");
  CHECK(reader.headline().text == "There is no Hamiltonian cycle.");
  reader.visit("c a");
  CHECK(reader.headline().text == "There is a Hamiltonian cycle.");
  reader.visit("b");
  CHECK(reader.use("delete"));
  CHECK(reader.tour().model().summary() == "A graph of 2 vertices and 1 edge.");
  CHECK(reader.outbox().take_new() == nullptr);
}

TEST_CASE("graph: the last graph stays while text is read, and if it cannot be") {
  CHECK(Tourist(graph_puzzle(), "preset=cube&graph=a+b").problem().contains("one source"));
  Tourist reader(graph_puzzle(), "preset=cube", false);
  CHECK(reader.use("set-graph", "graph {"));
  CHECK_FALSE(reader.ready());
  reader.outbox().deliver(reader.outbox().take_new()->id, input_error("Line 1 is cut off."));
  reader.settle();
  CHECK(reader.problem() == "Line 1 is cut off.");
  CHECK(reader.tour().model().size() == 8);
  CHECK(reader.wanted().text("graph") == "graph {");
}

TEST_CASE("tour: a verdict names every condition that it rests on") {
  CHECK(Tourist("board=5x5&end=b1&mode=play").headline().text == "There is no tour that ends at b1.");
  CHECK(Tourist("start=a1&end=h8&mode=play").headline().text == "There is no tour from a1 to h8.");
  CHECK(Tourist("board=5x5&start=b1&mode=play").headline().text == "There is no tour from b1.");
  CHECK(Tourist("board=5x5&moves=a1+b3&end=b1").headline().text ==
        "There is no tour that begins this way and ends at b1.");
  CHECK(Tourist(graph_puzzle(), "preset=dodecahedron&closed&start=a&end=c").headline().text ==
        "There is no Hamiltonian cycle from a to c.");
  CHECK(Tourist("board=5x5&closed&start=a1").headline().text == "There is no closed tour.");
}

TEST_CASE("tour: where there is no cycle, a path is one press away") {
  Tourist petersen(graph_puzzle(), "preset=petersen&closed");
  REQUIRE(petersen.use("open"));
  CHECK(petersen.headline().text == "There is a Hamiltonian path.");
  CHECK_FALSE(petersen.use("open"));
}

TEST_CASE("tour: a search from the end is exported in the direction of the edges") {
  Tourist reader(graph_puzzle(), "preset=directed&end=g&method=backtrack");
  REQUIRE(reader.use("moves"));
  const std::string text = reader.event_text(EventType::Export);
  const auto names = words(std::string_view(text).substr(text.find(':') + 1));
  const TourModel& model = reader.tour().model();
  REQUIRE(std::ssize(names) == model.size());
  CHECK(names.back() == "g");
  for (std::size_t i = 1; i < names.size(); ++i) CHECK(model.joined(model.find(names[i - 1]), model.find(names[i])));
}

TEST_CASE("tour: in a lost game, a hint goes back to the last position that could be finished") {
  Tourist lost("mode=play&board=5x5&moves=a1+b3+c5+e4+c3");
  REQUIRE(lost.use("hint"));
  Stops path = lost.whole_route();
  path.resize(lost.moment().step.at_most() + 2);
  CHECK_FALSE(can_be_finished(lost.tour().model(), path));
  path.pop_back();
  CHECK(can_be_finished(lost.tour().model(), path));
}

TEST_CASE("tour: a game outlasts a look at another mode, and at another board") {
  for (const char* away : {"mode-watch", "mode-check", "finish"}) {
    Tourist player("mode=play&board=5x5&moves=a1+b3");
    REQUIRE(player.use(away));
    REQUIRE((player.use("game") || player.use("mode-play")));
    CHECK(player.link().text("moves") == "a1 b3");
    CHECK(player.mode()->is(ModeName::Play));
  }
  Tourist player("mode=play&board=5x5&moves=a1+b3");
  REQUIRE((player.use("mode-watch") && player.use("set-board", "6x6")));
  REQUIRE(player.use("mode-play"));
  CHECK_FALSE(player.link().has("moves"));
  REQUIRE(player.use("game"));
  CHECK(player.link().text("board") == "5x5");
  CHECK(player.link().text("moves") == "a1 b3");
}

TEST_CASE("tour: cancelled work can be asked for again, and does not hide the verdict") {
  Tourist reader("board=5x5&holes=c3&view=board+starts", false);
  REQUIRE(reader.use("cancel"));
  REQUIRE(reader.use("starts"));
  REQUIRE(reader.use("starts"));
  CHECK(reader.outbox().running() != nullptr);
  REQUIRE(reader.use("starts"));
  CHECK(reader.outbox().running() == nullptr);

  Tourist counter("board=5x5", false);
  REQUIRE((counter.use("count") && counter.use("cancel")));
  CHECK(counter.headline().text == "There is a tour. That was cancelled.");
}

TEST_CASE("tour: check mode opens whatever is marked, and a link of no settings is no error") {
  Tourist marked("board=10x10&mark=j10");
  REQUIRE(marked.use("mode-check"));
  CHECK(marked.mode()->is(ModeName::Check));
  CHECK(Tourist("=").problem() == "(no error)");
}

TEST_CASE("tour: clues, an order, links and walls are entered by pressing, and the tour obeys them") {
  Tourist reader("board=3x3&piece=wazir");
  REQUIRE(reader.use("clues-tool"));
  reader.visit("a1");
  REQUIRE(reader.use("number", "1"));
  REQUIRE(reader.use("tool-avoid"));
  reader.visit("a1 b1 c1 c2");
  // The same step again, from its other end, takes the wall away.
  reader.visit("c2 c1");
  REQUIRE(reader.use("tool-use"));
  reader.visit("a2 b2");
  reader.visit("a1 c3");
  REQUIRE(reader.use("tool-order"));
  reader.visit("c1 c2 a3 c2");
  const Settings entered = reader.wanted();
  CHECK(entered.text("clues") == "a1=1");
  CHECK(entered.text("avoid") == "a1-b1");
  CHECK(entered.text("use") == "a2-b2");
  CHECK(entered.text("through") == "c1 a3");
  Texts route;
  for (const Stop stop : reader.whole_route()) route.push_back(reader.tour().model().name(stop));
  CHECK(join(route, " ") == "a1 a2 b2 b1 c1 c2 c3 b3 a3");

  REQUIRE(reader.use("tool-number"));
  reader.visit("b2");
  REQUIRE(reader.use("number", "1"));
  CHECK(reader.narration().text.contains("twice"));
  CHECK(reader.wanted().text("clues") == "a1=1");
  REQUIRE(reader.use("clear"));
  CHECK(reader.tour().ask().constraints.empty());
}

TEST_CASE(
    "tour: in a puzzle with clues, the hints give its one solution, and some give a reason that needs no search") {
  const char* query = "board=4x4&piece=wazir&clues=a1%3D1 d1%3D4 a2%3D8 a4%3D16 d3%3D12";
  Tourist player(cat("mode=play&", query));
  int reasoned = 0;
  while (player.use("hint")) {
    const std::string said = player.narration().text;
    reasoned += said.contains("cannot be reached in time") || said.contains("a way in and a way out") ? 1 : 0;
    const Trail now = player.trail();
    player.press({kStopSpot, std::ranges::find(now.options, true, &Option::chosen)->stop});
  }
  CHECK(player.whole_route() == Tourist(query).whole_route());
  CHECK(reasoned > 0);
}
