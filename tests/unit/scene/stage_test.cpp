#include <cmath>

#include "base/random.h"
#include "scene/gestures.h"
#include "scene/keys.h"
#include "scene/numbers.h"
#include "scene/svg.h"
#include "support/check.h"

using namespace tt;
using namespace tt::scene;

namespace {

struct Shown : Stage {
  Shown(const PuzzleRow& row, std::string_view query, float width = 900, float height = 560) : Stage(row) {
    set_surroundings({width, height});
    session().open(query);
    settle();
  }

  void settle() {
    for (int slice = 0; slice < 3 && session().work(); ++slice) {
    }
    compose(0.05);
  }
  Point place_of(int stop) {
    for (const Region& region : scene().regions()) {
      if (region.spot == figure::Spot{figure::Spot::kFirstOwnKind, stop}) return region.area.centre();
    }
    FAIL("no region for ", stop);
    return {};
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

}  // namespace

TEST_CASE("stage: both themes meet WCAG AA") {
  for (const bool dark : {false, true}) {
    const Theme theme = Theme::make(dark);
    for (const Colour ground : {theme.paper, theme.panel, theme.soft}) {
      for (const Colour ink : {theme.ink, theme.muted, theme.accent, theme.good, theme.bad})
        CHECK(contrast(ink, ground) >= 4.5F);
      for (const Colour ink : theme.series) CHECK(contrast(ink, ground) >= 4.5F);
    }
    for (int i = 0; i <= 50; ++i) {
      const Colour shade = theme.ramp(static_cast<float>(i) / 50);
      CHECK(contrast(ink_on(shade), shade) >= 4.5F);
      CHECK(contrast(shade, theme.paper) >= 3);
    }
  }
}

TEST_CASE("stage: every preset fits at every width, with no control on another") {
  for (const PuzzleRow& row : all_puzzles()) {
    for (const figure::Preset& preset : row.puzzle.presets) {
      for (const float width : {308.0F, 768.0F, 1400.0F}) {
        Shown stage(row, preset.query, width);
        INFO(preset.query, " at ", width);
        CHECK_FALSE(stage.session().error());
        CHECK(all_finite(stage.scene()));
        int faults = 0;
        for (const PlacedControl& one : stage.controls()) {
          if (one.box.right() > width || one.box.bottom() > 560 ||
              (one.box.w > 0 && (one.box.w < 24 || one.box.h < 24)))
            ++faults;
          for (const PlacedControl& other : stage.controls()) {
            const Rect shared = one.box.within(other.box);
            if (&one != &other && (shared.w * shared.h > 1 || one.control.id == other.control.id)) ++faults;
          }
        }
        CHECK(faults == 0);
      }
    }
  }
}

TEST_CASE("stage: a drag, two taps and the keys make the same move") {
  const PuzzleRow& knight = *find_puzzle("knight");
  const char* query = "board=5x5&mode=play&start=a1";
  Shown dragged(knight, query);
  Gestures hand(dragged);
  CHECK(hand.down(1, dragged.place_of(0), false));
  hand.move(1, dragged.place_of(7));
  hand.up(1, dragged.place_of(7));
  CHECK(dragged.session().wanted().text("moves") == "a1 c2");

  Shown tapped(knight, query);
  Gestures finger(tapped);
  CHECK_FALSE(finger.down(1, tapped.place_of(7), false));
  finger.up(1, tapped.place_of(7));
  CHECK(tapped.session().wanted().text("moves") == "a1 c2");

  Shown typed(knight, query);
  for (const char* key : {"Enter", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"}) {
    CHECK(press_key(typed, {key}));
    typed.settle();
  }
  CHECK(typed.session().wanted().text("moves") == "a1 c2");
  CHECK(typed.session().moment().pointed.number() == 7);
  CHECK_FALSE(press_key(typed, {"Tab"}));
}

TEST_CASE("stage: a trillion squares zoom down to numbered ones, with few shapes at every level") {
  Shown stage(*find_puzzle("knight"), "board=1000000&step=end");
  int zooms = 0;
  while (press_key(stage, {"+"}) && ++zooms < 22) {
    stage.settle();
    CHECK(stage.scene().shapes().size() < 30'000);
  }
  int numbers = 0;
  for (const Shape& shape : stage.scene().shapes()) {
    if (shape.kind == Shape::Kind::Text && parse_integer(stage.scene().text_of(shape)).value_or(0) > 10'000'000)
      ++numbers;
  }
  CHECK(numbers >= 9);
}

TEST_CASE("stage: text stays text in an SVG") {
  Shown stage(*find_puzzle("knight"), "caption=%3Cscript%3E%26%01");
  const std::string svg = write_svg(stage.picture({}), 900, 560, "<b>");
  CHECK(svg.contains("&#60;script&#62;&#38;"));
  CHECK_FALSE(svg.contains("<script"));
  CHECK_FALSE(svg.contains("<b>"));
  CHECK_FALSE(svg.contains('\x01'));
}

TEST_CASE("stage: random use leaves a figure whose link reopens it") {
  const auto keys = words("ArrowLeft ArrowRight ArrowUp ArrowDown Enter Escape Home + - a b c i o u ? Delete");
  const auto values = words("0 1 3 5 4x3 a1 c2 b cab torus klein zebra play greedy cyclic calls circle 2-4 x");
  for (const PuzzleRow& row : all_puzzles()) {
    Random random(row.puzzle.name.size());
    Shown stage(row, row.puzzle.presets[1].query);
    Gestures hand(stage);
    const auto somewhere = [&] {
      return Point{static_cast<float>(random.below(900)), static_cast<float>(random.below(500))};
    };
    for (int action = 0; action < 350; ++action) {
      const int kind = random.below(10);
      if (kind < 5) {
        const figure::Control control =
            stage.controls()[random.below(static_cast<int>(stage.controls().size()))].control;
        stage.activate(control.id, std::string(values[random.below(static_cast<int>(values.size()))]));
      } else if (kind < 7) {
        press_key(stage, {keys[random.below(static_cast<int>(keys.size()))]});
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
      CHECK(all_finite(stage.scene()));
      if (action % 10 != 0 || !stage.session().ready()) continue;
      figure::Session again(row.puzzle);
      again.open(stage.session().link().query());
      CHECK_MESSAGE(!again.error(), again.headline().text);
    }
  }
}

TEST_CASE("stage: a large count is rounded, not cut") {
  CHECK(compact(Count::power_of_two(65)) == "3.7×10¹⁹");
  CHECK(compact(999'999'999'999) == "1.0×10¹²");
  CHECK(compact(999'999'999) == "999,999,999");
}
