#include "figure/chrome.h"
#include "proof/file.h"
#include "puzzles/knight/figure/board_model.h"
#include "support/reader.h"
#include "tours/figure/tour_mode.h"

using namespace tt;
using namespace tt::figure;
using test::Reader;

namespace {

constexpr const char* kPetersen = "preset=petersen&closed";
constexpr const char* kLost = "board=5x5&moves=a1+b3+c5+e4+c3";

const TourMode& tour_of(const Reader& reader) { return static_cast<const TourMode&>(*reader.mode()); }
Trail trail_of(const Reader& reader) { return tour_of(reader).trail(reader.moment()); }

bool exports_a_valid_proof(Reader& reader) {
  REQUIRE(reader.use("proof"));
  const std::string file = reader.event_text(EventType::Export);
  REQUIRE(file.starts_with("proof.json:"));
  const TourModel& model = tour_of(reader).model();
  Texts names;
  for (Stop stop = 0; stop < model.size(); ++stop) names.push_back(model.setting_name(stop));
  return proof::check_file(file.substr(file.find(':') + 1), model.problem(tour_of(reader).ask()), names).has_value();
}

}  // namespace

TEST_CASE("proof: the verdict does not wait for it, but the end of the timeline does") {
  Reader reader(graph_puzzle(), cat(kPetersen, "&step=end"), false);
  CHECK(reader.headline().text == "There is no Hamiltonian cycle.");
  CHECK(reader.event_text(EventType::Answer).starts_with("impossible:"));
  CHECK_FALSE(reader.ready());
  reader.served = true;
  reader.settle();
  CHECK(reader.ready());
  CHECK(reader.narration().text == "Now 3 edges are used at a, but only two can be. So there is no Hamiltonian cycle.");
  CHECK(trail_of(reader).marked(0));
}

TEST_CASE("proof: the steps that the graph lesson points at") {
  Reader reader(graph_puzzle(), kPetersen);
  CHECK(reader.said_at(1) == "Suppose the cycle does not use a–b.");
  CHECK(reader.said_at(2).starts_with("a and b each have only two edges left"));
  CHECK(reader.said_at(3).starts_with("Suppose"));
  CHECK(reader.said_at(8).starts_with("Now"));
  CHECK(reader.said_at(13).starts_with("The same, by symmetry"));
}

TEST_CASE("proof: it follows the given moves, and makes no moves of its own") {
  Reader reader(knight_puzzle(), kLost);
  CHECK(reader.said_at(3) == "From c5 to e4, with 21 squares to go.");
  CHECK(trail_of(reader).proof == nullptr);
  CHECK(reader.said_at(4).starts_with("To finish the tour"));
  CHECK(reader.mode()->move_at(4)->to == "c3");
  CHECK(reader.said_at(5).starts_with("a5 has only one move left"));
  CHECK_FALSE(reader.mode()->move_at(5));
  CHECK(trail_of(reader).shown == 5);
  CHECK(reader.said_at(last_step()).ends_with("So the tour cannot be finished."));
}

TEST_CASE("proof: the stack holds the cases that are open, and stepping over skips one") {
  Reader reader(graph_puzzle(), cat(kPetersen, "&view=graph+stack&step=4"));
  const CallTrace& calls = *reader.mode()->calls();
  Texts rows;
  for (const CallNode& node : calls.stack(4))
    rows.push_back(cat(calls.face(node, 4).name, ':', calls.face(node, 4).state));
  CHECK(rows == Texts{"The proof:", "Case 1:a–b not used", "Case 2:c–d used"});
  reader.seek(2);
  REQUIRE(reader.use("over"));
  CHECK(reader.moment().step == 8);
  CHECK(calls.face(calls.stack(8).back(), 8).tone == Tone::Bad);
}

TEST_CASE("proof: an author can keep the verdict back") {
  Reader hidden(graph_puzzle(), cat(kPetersen, "&verdict=hide"), false);
  CHECK(hidden.ready());
  CHECK(hidden.mode()->length() == 0);
  CHECK_FALSE(hidden.use("proof"));
  Reader late(graph_puzzle(), cat(kPetersen, "&verdict=end&step=3"));
  CHECK(late.headline().text.empty());
  late.seek(last_step());
  CHECK(late.headline().tone == Tone::Bad);
  late.set({{"verdict", "hide"}});
  CHECK(late.mode()->length() == 0);
}

TEST_CASE("proof: without one, or without a player, the whole reason is told at once") {
  Reader cancelled(graph_puzzle(), kPetersen, false);
  REQUIRE(cancelled.use("cancel"));
  CHECK(cancelled.ready());
  CHECK(cancelled.narration().text.ends_with("this answer rests on the search alone."));
  const Reader still(knight_puzzle(), cat(kLost, "&step=4&controls=none"));
  CHECK(still.narration().text.contains("marked moves"));
  CHECK(trail_of(still).obstacle != nullptr);
}

TEST_CASE("proof: one picture needs no solver, and nor does a board that is being painted") {
  CHECK(Reader(knight_puzzle(), "board=4x4", false).ready());
  Reader painter(knight_puzzle(), "board=3x8&holes=a1&closed", false);
  REQUIRE(painter.use("holes"));
  painter.press({kCellSpot, 0});
  REQUIRE(tour_of(painter).outcome()->needs_proof());
  CHECK(painter.ready());
  REQUIRE(painter.use("done"));
  CHECK_FALSE(painter.ready());
}

TEST_CASE("proof: every impossible answer exports a proof that the checker accepts") {
  for (const char* query :
       {kLost, "board=4x4", "board=7x7&start=b1&labels=index", "board=3x6&closed&method=backtrack"}) {
    INFO(query);
    Reader reader(knight_puzzle(), query);
    CHECK(exports_a_valid_proof(reader));
  }
  CHECK_FALSE(Reader(knight_puzzle(), "board=5x5").use("proof"));
}

TEST_CASE("proof: a lost game says one sentence, shows why, and can be taken up again") {
  Reader player(knight_puzzle(), cat(kLost, "&mode=play&method=warnsdorff"));
  CHECK(player.narration().text == "Every way to go on fails, sooner or later.");
  CHECK_FALSE(trail_of(player).explains());
  REQUIRE(player.use("why"));
  CHECK(player.moment().step == 4);
  CHECK(trail_of(player).proof != nullptr);
  REQUIRE(player.use("game"));
  CHECK(player.mode()->is(ModeName::Play));
  CHECK(player.link().text("moves") == "a1 b3 c5 e4 c3");
  REQUIRE(player.use("undo"));
  CHECK_FALSE(player.use("why"));
}

TEST_CASE("tour: the method is named, and pressing it goes through them all") {
  const auto label = [](Reader& reader) {
    Controls controls;
    add_controls(reader, controls);
    return std::ranges::find(controls.list, "method", &Control::id)->label;
  };
  Reader reader(knight_puzzle(), "board=6x6");
  Texts labels;
  for (int press = 0; press < 5; ++press) {
    labels.push_back(label(reader));
    REQUIRE(reader.use("method"));
  }
  CHECK(labels == Texts{"Method: Construction", "Method: Warnsdorff’s rule", "Method: Greedy rule",
                        "Method: Plain backtracking", "Method: Construction"});
  Reader hidden(knight_puzzle(), "board=6x6&verdict=end");
  CHECK(label(hidden) == "Method: Automatic");
}
