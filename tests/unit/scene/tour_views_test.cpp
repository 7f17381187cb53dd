#include <cmath>

#include "puzzles/knight/figure/views/rolled_board.h"
#include "scene/stage.h"
#include "scene/words.h"
#include "support/reader.h"
#include "tours/figure/views/overlay.h"

using namespace tt;
using namespace tt::scene;

namespace {

constexpr const char* kSurfaces[] = {"cylinder", "torus", "mobius", "klein"};

struct Picture : test::Reader {
  Picture(std::string_view puzzle, std::string_view query, std::string_view view_name, float side = 400)
      : Reader(*figure::find_puzzle(puzzle), cat("view=", view_name, '&', query)),
        view(view_name),
        area{0, 0, side, side} {
    paint();
  }

  void paint(float progress = 1) {
    scene.clear();
    Panel panel{view, area, scene, theme, moment(), {moment().step, progress}, {}, viewport, 0, true};
    view_of(*figure::find_puzzle(puzzle().schema.name()), view).paint(*mode(), panel);
  }
  const TourMode& tour() const { return static_cast<const TourMode&>(*mode()); }
  std::optional<Point> place_of(std::string_view name) const {
    for (const Region& region : scene.regions()) {
      if (region.spot.number() == tour().model().find(name)) return region.area.centre();
    }
    return std::nullopt;
  }
  std::string texts() const {
    Texts all;
    for (const Shape& shape : scene.shapes()) {
      if (shape.kind == Shape::Kind::Text) all.emplace_back(scene.text_of(shape));
    }
    return join(all, "|");
  }
  std::string key() {
    scene.clear();
    paint_key(words().key, area, scene, theme);
    return texts();
  }
  /// The straight lines between two stops.
  std::vector<Style> lines(std::string_view from, std::string_view to) const {
    std::vector<Style> found;
    for (const Shape& shape : scene.shapes()) {
      if (shape.kind != Shape::Kind::Polyline) continue;
      const auto ends = scene.points_of(shape);
      const auto joins = [&](Point a, Point b) { return (ends.front() - a).length() + (ends.back() - b).length() < 1; };
      if (joins(*place_of(from), *place_of(to)) || joins(*place_of(to), *place_of(from))) found.push_back(shape.style);
    }
    return found;
  }

  std::string_view view;
  Rect area;
  Theme theme = Theme::make(false);
  Viewport viewport;
  Scene scene;
};

bool same(Colour a, Colour b) { return a.r == b.r && a.g == b.g && a.b == b.b; }

}  // namespace

TEST_CASE("proof picture: an edge is drawn as what is known of it") {
  for (const char* view : {"board", "graph"}) {
    const Picture lost("knight", "board=5x5&moves=a1+b3+c5+e4+c3&step=end", view);
    CHECK(same(lost.lines("a5", "c4").back().stroke, used_colour(lost.theme)));
    CHECK(same(lost.lines("a4", "b2").back().stroke, lost.theme.line));
    // b3 has been visited.
    CHECK(lost.lines("a5", "b3").empty());
  }
  Picture petersen("graph", "preset=petersen&closed&step=3", "graph");
  CHECK(petersen.lines("a", "b").empty());
  CHECK(same(petersen.lines("c", "d").back().stroke, supposed_colour(petersen.theme)));
  CHECK(petersen.key() == "used|dropped|?|supposed|now");
}

TEST_CASE("reasons: pieces have letters and a key, and the start keeps its own") {
  Picture cut("knight", "board=4x4&start=a1", "graph");
  for (const char* letter : {"|A|", "|B|", "|F"}) CHECK(cut.texts().contains(letter));
  CHECK(cut.key() == "A|piece|removed");
  CHECK(Picture("knight", "board=5x5&mode=play&moves=a1+b3&counts", "board").key() ==
        "1|order of visit|2|onward moves");

  const Picture colours("knight", "board=5x5&start=b1", "graph");
  const auto fill_of = [&](std::string_view name) {
    return std::ranges::find_if(colours.scene.shapes(),
                                [&](const Shape& shape) {
                                  return shape.kind == Shape::Kind::Circle &&
                                         (Point{shape.box.x, shape.box.y} - *colours.place_of(name)).length() < 1;
                                })
        ->style.fill;
  };
  CHECK(same(fill_of("b1"), fill_of("d1")));
  CHECK_FALSE(same(fill_of("b1"), fill_of("a1")));
}

TEST_CASE("reasons: a dead end has no edge to a square that has been visited") {
  const Picture lost("knight", "board=5x5&mode=play&moves=c1+b3+d4+b5+c3", "board");
  REQUIRE(lost.tour().trail(lost.moment()).reason() == hamilton::Reason::Kind::DeadEnds);
  CHECK(lost.lines("a1", "b3").empty());
  CHECK(same(lost.lines("a1", "c2").back().stroke, lost.theme.bad));
}

TEST_CASE("graph picture: no two vertices touch, even on a phone") {
  for (const char* query : {"board=3x3", "board=3x4", "board=4x4", "board=4x5", "board=5x5", "board=8x8"}) {
    const Picture picture("knight", query, "graph", 240);
    const float radius = std::ranges::find(picture.scene.shapes(), Shape::Kind::Circle, &Shape::kind)->radius;
    float closest = INFINITY;
    const std::vector<Region> regions = picture.scene.regions();
    for (const Region& one : regions) {
      for (const Region& other : regions) {
        if (&one != &other) closest = std::min(closest, (one.area.centre() - other.area.centre()).length());
      }
    }
    INFO(query);
    CHECK(closest > 2.3F * radius);
  }
}

TEST_CASE("surface: a leap across a seam lands where the rules say") {
  for (const char* surface : kSurfaces) {
    const knight::Board board = test::must(knight::read_board({{"board", "7x5"}, {"surface", surface}}));
    const RolledBoard rolled(board, {9.3F, -1.2F}, {0.4F, 0.2F}, 1);
    const auto see = [&](knight::Square square) { return rolled.see({square.x + 0.5F, square.y + 0.5F}); };
    for (int cell = 0; cell < 35; ++cell) {
      const knight::Square from{cell % 7, cell / 7};
      for (const knight::Leap leap : board.order) {
        const auto to = board.landing(from, leap);
        if (to) CHECK((see(from + leap).at - see(*to).at).length() + std::abs(see(from + leap).z - see(*to).z) < 1e-3F);
      }
    }
  }
}

TEST_CASE("surface: the knight stays in sight, and the picture never jumps") {
  for (const char* surface : kSurfaces) {
    Picture picture("knight", cat("board=6x5&closed&surface=", surface), "surface");
    REQUIRE(picture.mode()->length() == 30);
    for (int step = 1; step <= 30; ++step) {
      INFO(surface, " at ", step);
      const std::vector<Region> before = picture.scene.regions();
      picture.seek(step);
      picture.paint(0);
      for (const Region& region : before) {
        const auto now = picture.place_of(picture.tour().model().name(region.spot.number()));
        if (now) CHECK((*now - region.area.centre()).length() < 1);
      }
      picture.paint();
      CHECK(picture.place_of(picture.mode()->move_at(step)->to));
    }
  }
}

TEST_CASE("surface: every move of a game can be pressed, and a board that cannot be rolled says why") {
  const Picture game("knight", "board=5x5&surface=torus&mode=play&start=a1", "surface");
  for (const Stop stop : game.tour().model().neighbours(0)) CHECK(game.place_of(game.tour().model().name(stop)));
  CHECK(game.viewport.turns);
  const Picture flat("knight", "board=5x5", "surface");
  CHECK(flat.texts().starts_with("This board is flat"));
  CHECK_FALSE(flat.viewport.turns);
  CHECK(Picture("knight", "board=101x3&surface=torus&mode=model", "surface").texts().contains("100"));
}

TEST_CASE("the keyboard's cursor is four corners, and no frame") {
  Stage stage(figure::graph_puzzle());
  stage.session().open("preset=cube&mode=model");
  while (stage.session().work() || test::serve(stage.session().outbox())) {
  }
  stage.begin_frame(0);
  Pane& pane = stage.pane_of("graph");
  pane.area = {0, 0, 400, 400};
  const auto count = [&](Shape::Kind kind) {
    pane.stale = true;
    stage.paint();
    return std::ranges::count_if(pane.scene.shapes(), [&](const Shape& shape) {
      return shape.kind == kind && (kind == Shape::Kind::Rect || shape.count == 3);
    });
  };
  const auto frames = count(Shape::Kind::Rect);
  const auto corners = count(Shape::Kind::Polyline);
  stage.cursor = pane.scene.regions().back().area.centre();
  CHECK(count(Shape::Kind::Polyline) == corners + 4);
  CHECK(count(Shape::Kind::Rect) == frames);
}
