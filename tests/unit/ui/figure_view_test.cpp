// The front end, with Dear ImGui but no window.
#include "ui/figure_view.h"

#include <imgui.h>

#include <cmath>

#include "base/random.h"
#include "scene/keys.h"
#include "scene/svg.h"
#include "support/reader.h"
#include "ui/host.h"

using namespace tt;
using namespace tt::scene;

float tt_host_text_width(const char* /*text*/, int /*length*/, int /*face*/, float size) { return size; }
void tt_host_draw_text(const char*, int, int, float, int, int, int, int, std::uint8_t*) {}  // NOLINT

namespace {

struct Shown : ui::FigureView {
  Shown(const figure::Puzzle& puzzle, std::string_view query, float width = 900, float height = 560)
      : FigureView(puzzle) {
    stage().set_surroundings({width, height});
    session().open(query);
    settle();
  }

  figure::Session& session() { return stage().session(); }
  void settle(bool served = false) {
    enter();
    for (int slice = 0; slice < 4 && (session().work() || (served && test::serve(session().outbox()))); ++slice) {
    }
    frame(0.05, 1, false);
    stage().paint();
  }
  Point place_of(int stop) {
    for (const Region& region : stage().pane_of("board").scene.regions()) {
      if (region.spot == figure::Spot{figure::Spot::kFirstOwnKind, stop}) return region.area.centre();
    }
    FAIL("no region for ", stop);
    return {};
  }
  Rect box_of(std::string_view id) const {
    const auto found = std::ranges::find(controls(), id, [](const ui::Placed& placed) { return placed.control.id; });
    return found == controls().end() ? Rect() : found->box;
  }
  void click(Point at) {
    ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
    for (const bool down : {true, false}) ImGui::GetIO().AddMouseButtonEvent(0, down);
    for (int frames = 0; frames < 5; ++frames) frame(0.02, 1, true);
  }
};

bool all_finite(const Scene& scene) {
  for (const Shape& shape : scene.shapes()) {
    if (!std::isfinite(shape.box.x + shape.box.y + shape.box.w + shape.box.h + shape.radius)) return false;
    if (shape.kind != Shape::Kind::Polyline && shape.kind != Shape::Kind::Polygon) continue;
    for (const Point point : scene.points_of(shape)) {
      if (!std::isfinite(point.x + point.y)) return false;
    }
  }
  return true;
}

bool all_finite(Shown& shown) {
  return std::ranges::all_of(shown.scenes(), [](const Scene* scene) { return all_finite(*scene); });
}

}  // namespace

TEST_CASE("every preset fits at every width, with no control on another") {
  for (const figure::Puzzle* puzzle : figure::all_puzzles()) {
    for (const figure::Preset& preset : puzzle->presets) {
      for (const float width : {308.0F, 600.0F, 768.0F, 1400.0F}) {
        // There is no engine here, so an example waits for Run. tests/browser/code.test.mjs measures it after its run.
        std::string_view query = preset.query;
        if (query.contains("example=")) query = query.substr(0, query.find("&autoplay"));
        const std::string unrun = cat(query, "&code=1");
        Shown stage(*puzzle, puzzle->runs_examples ? unrun : query, width);
        stage.settle(true);
        INFO(query, " at ", width);
        CHECK_FALSE(stage.session().error());
        REQUIRE(stage.box_of("settings").w > 0);
        CHECK((stage.box_of("run").w > 0) == stage.session().mode()->is(ModeName::Code));
        CHECK(all_finite(stage));
        int faults = 0;
        for (const ui::Placed& one : stage.controls()) {
          if (one.box.right() > width || one.box.bottom() > 560 ||
              (one.box.w > 0 && (one.box.w < 24 || one.box.h < 24)))
            ++faults;
          for (const ui::Placed& other : stage.controls()) {
            const Rect shared = one.box.within(other.box);
            if (&one != &other &&
                (shared.w * shared.h > 1 || (one.box.w > 0 && other.box.w > 0 && one.control.id == other.control.id)))
              ++faults;
          }
        }
        CHECK(faults == 0);
      }
    }
  }
}

TEST_CASE("a drag, two taps and the keys make the same move") {
  const figure::Puzzle& knight = *figure::find_puzzle("knight");
  const char* query = "board=5x5&mode=play&start=a1";
  Shown dragged(knight, query);
  Gestures& hand = dragged.gestures();
  CHECK(hand.down(1, dragged.place_of(0), false));
  hand.move(1, dragged.place_of(7));
  hand.up(1, dragged.place_of(7));
  CHECK(dragged.session().link().text("moves") == "a1 c2");

  Shown tapped(knight, query);
  Gestures& finger = tapped.gestures();
  CHECK_FALSE(finger.down(1, tapped.place_of(7), false));
  finger.up(1, tapped.place_of(7));
  CHECK(tapped.session().link().text("moves") == "a1 c2");

  Shown typed(knight, query);
  for (const char* key : {"Enter", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"}) {
    CHECK(press_key(typed.stage(), {key}));
    typed.settle();
  }
  CHECK(typed.session().link().text("moves") == "a1 c2");
  CHECK(typed.session().moment().pointed.number() == 7);
  CHECK_FALSE(press_key(typed.stage(), {"Tab"}));
}

TEST_CASE("a trillion squares zoom down to numbered ones, with few shapes at every level") {
  Shown stage(*figure::find_puzzle("knight"), "board=1000000&step=end");
  int zooms = 0;
  while (press_key(stage.stage(), {"+"}) && ++zooms < 22) {
    stage.settle();
    CHECK(stage.stage().pane_of("board").scene.shapes().size() < 30'000);
  }
  int numbers = 0;
  for (const Shape& shape : stage.stage().pane_of("board").scene.shapes()) {
    if (shape.kind == Shape::Kind::Text &&
        parse_integer(stage.stage().pane_of("board").scene.text_of(shape)).value_or(0) > 10'000'000)
      ++numbers;
  }
  CHECK(numbers >= 9);
}

TEST_CASE("text stays text in an SVG") {
  Shown stage(*figure::find_puzzle("knight"), "caption=%3Cscript%3E%26%01");
  const Scene picture = stage.stage().picture({});
  const std::string svg = write_svg(std::array{&picture}, 900, 560, "<b>");
  CHECK(svg.contains("&#60;script&#62;&#38;"));
  CHECK_FALSE(svg.contains("<script"));
  CHECK_FALSE(svg.contains("<b>"));
  CHECK_FALSE(svg.contains('\x01'));
}

TEST_CASE("random use leaves a figure whose link reopens it") {
  const auto keys = words("ArrowLeft ArrowRight ArrowUp ArrowDown Enter Escape Home + - a b c i o u ? Delete");
  const auto values = words("0 1 3 5 4x3 a1 c2 b cab torus klein zebra play greedy cyclic calls circle 2-4 x");
  for (const figure::Puzzle* puzzle : figure::all_puzzles()) {
    Random random(puzzle->schema.name().size());
    Shown stage(*puzzle, puzzle->presets[1].query);
    Gestures& hand = stage.gestures();
    const auto somewhere = [&] {
      return Point{static_cast<float>(random.below(900)), static_cast<float>(random.below(500))};
    };
    for (int action = 0; action < 350; ++action) {
      const int kind = random.below(10);
      if (kind < 5) {
        const figure::Control control =
            std::next(stage.controls().begin(), random.below(static_cast<int>(stage.controls().size())))->control;
        stage.use(control.id, std::string(values[random.below(static_cast<int>(values.size()))]));
      } else if (kind < 7) {
        press_key(stage.stage(), {keys[random.below(static_cast<int>(keys.size()))]});
      } else {
        const Point from = somewhere();
        const Point to = kind == 7 ? somewhere() : from;
        hand.down(1, from, true);
        hand.move(1, to);
        hand.up(1, to);
      }
      stage.session().outbox().cancel_all();
      stage.settle();
      INFO(stage.session().link().query());
      CHECK(all_finite(stage));
      if (action % 10 != 0 || !stage.session().ready()) continue;
      const test::Reader again(*puzzle, stage.session().link().query(), false);
      CHECK_MESSAGE(!again.error(), again.headline().text);
    }
  }
}

TEST_CASE("Dear ImGui's buttons, slider and tabs work the figure") {
  Shown tower(*figure::find_puzzle("hanoi"), "view=pegs+code+stack", 320, 540);
  tower.click(tower.box_of("forward").centre());
  CHECK(tower.session().moment().step == 1);
  const Rect slider = tower.box_of("step");
  tower.click({slider.right() - 2, slider.y + 2});
  CHECK(tower.session().moment().step == 7);
  tower.click(tower.box_of("more").centre());
  CHECK(tower.session().link().text("discs") == "4");
  CHECK(tower.stage().pane_of("stack").area.w == 0);
  tower.click(tower.box_of("tab-stack").centre());
  CHECK(tower.stage().pane_of("stack").area.w > 0);
  CHECK(tower.stage().pane_of("pegs").area.h > 100);
}

TEST_CASE("a view that is spoken of comes out from behind its tab") {
  Shown board(*figure::find_puzzle("knight"), "board=4&view=board+graph&controls=none", 320, 380);
  CHECK(board.stage().pane_of("graph").area.w == 0);
  board.session().configure({{{"layout", "board"}}});
  board.settle();
  CHECK(board.stage().pane_of("graph").area.w > 0);
}

TEST_CASE("on a phone held sideways every button is on the screen, and the picture has the height") {
  Shown board(*figure::find_puzzle("knight"), "", 660, 300);
  CHECK(board.box_of("play").bottom() <= 300);
  CHECK(board.stage().pane_of("board").area.h > 270);
}

TEST_CASE("longer words do not resize the board in play") {
  Shown game(*figure::find_puzzle("knight"), "board=5x5&mode=play", 320, 540);
  const Rect before = game.stage().pane_of("board").area;
  for (const int stop : {0, 11, 22, 19, 12}) {
    game.session().press({figure::Spot::kFirstOwnKind, stop});
    game.settle();
    CHECK(game.stage().pane_of("board").area.h == before.h);
  }
  CHECK(game.stage().words().headline.tone == figure::Tone::Bad);
}

TEST_CASE("a drag and the keys turn the surface, and an export shows it as turned") {
  Shown shown(*figure::find_puzzle("knight"), "board=6x4&surface=torus&view=surface&mode=model&start=a1");
  const auto exported = [&] {
    const Scene picture = shown.stage().picture({});
    return write_svg(std::array{&picture}, 900, 560, "");
  };
  const std::string before = exported();
  const Pane& pane = shown.stage().pane_of("surface");
  CHECK(shown.gestures().down(1, pane.area.centre(), true));
  shown.gestures().move(1, pane.area.centre() + Point{60, 0});
  shown.gestures().up(1, pane.area.centre() + Point{60, 0});
  CHECK(pane.viewport.turn.x > 0);
  CHECK(shown.session().link().text("start") == "a1");
  CHECK(press_key(shown.stage(), {"ArrowDown", true}));
  CHECK(pane.viewport.turn.y > 0);
  CHECK(exported() != before);
}

TEST_CASE("losing a game does not resize the board") {
  for (const float width : {320.0F, 390.0F, 768.0F, 1200.0F}) {
    Shown shown(*figure::find_puzzle("knight"), "board=5x5&mode=play&moves=a1+b3+c5+e4", width);
    const Point corner = shown.place_of(0);
    shown.session().press({figure::Spot::kFirstOwnKind, 12});
    shown.settle();
    shown.settle();
    INFO(width);
    CHECK(shown.box_of("why").w > 0);
    CHECK(shown.place_of(0) == corner);
  }
}
