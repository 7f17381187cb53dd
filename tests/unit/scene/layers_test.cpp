// What is kept between frames, against what is painted afresh.
#include <cmath>
#include <set>

#include "base/random.h"
#include "support/reader.h"
#include "tours/figure/views/overlay.h"

using namespace tt;
using namespace tt::scene;

namespace {

/// A shape with its layer's offset applied.
struct Mark {
  Shape shape;
  Point from;
  Point to;

  bool matches(const Mark& other) const {
    return shape.kind == other.shape.kind && Fingerprint::of(shape.style) == Fingerprint::of(other.shape.style) &&
           (from - other.from).length() + (to - other.to).length() < 0.02F;
  }
};

void flatten(const Scene& scene, Point offset, std::vector<Mark>& marks) {
  for (const Shape& shape : scene.shapes()) {
    const Point corner{shape.box.x, shape.box.y};
    if (shape.kind == Shape::Kind::Layer) {
      flatten(*scene.layer_of(shape), corner, marks);
    } else if (shape.kind == Shape::Kind::Polyline || shape.kind == Shape::Kind::Polygon) {
      marks.push_back({shape, scene.points_of(shape).front() + offset, scene.points_of(shape).back() + offset});
    } else {
      marks.push_back({shape, corner + offset});
    }
  }
}

struct LargeGraph : test::Reader {
  explicit LargeGraph(std::string_view query) : Reader(figure::graph_puzzle(), query) {}

  Scene paint(Layers* kept) {
    Scene scene;
    Panel panel{"graph", kArea, scene, theme, moment(), {moment().step, progress}, {}, viewport, 0, true, kept};
    scene.clip(kArea);
    view_of(*figure::find_puzzle("graph"), "graph").paint(*mode(), panel);
    scene.unclip();
    return scene;
  }

  std::set<std::shared_ptr<const Scene>> layers_now() {
    std::set<std::shared_ptr<const Scene>> all;
    const Scene scene = paint(&layers);
    for (const Shape& shape : scene.shapes()) {
      if (shape.kind == Shape::Kind::Layer) all.insert(scene.layer_of(shape));
    }
    return all;
  }

  /// The kept picture has all of the fresh one, in order, and nothing else but beyond the edges.
  void check_against_fresh() {
    const Scene kept = paint(&layers);
    const Scene fresh = paint(nullptr);
    std::vector<Mark> shown;
    std::vector<Mark> wanted;
    flatten(kept, {}, shown);
    flatten(fresh, {}, wanted);
    std::size_t found = 0;
    int stray = 0;
    for (const Mark& mark : shown) {
      const bool is_next = found < wanted.size() && mark.matches(wanted[found]);
      found += is_next ? 1 : 0;
      stray += !is_next && kArea.inset(1).contains(mark.from) ? 1 : 0;
    }
    CHECK(found == wanted.size());
    CHECK(stray == 0);
    const auto inner_regions = [](const Scene& scene) {
      Fingerprint print;
      for (const Region& region : scene.regions()) {
        if (kArea.inset(13.37F).contains(region.area.centre()))
          print.add(region.spot.number()).add(static_cast<int>(region.drag));
      }
      return print.hash;
    };
    CHECK(inner_regions(kept) == inner_regions(fresh));
  }

  static constexpr Rect kArea{0, 0, 420, 360};
  Theme theme = Theme::make(false);
  Viewport viewport;
  Layers layers;
  float progress = 1;
};

}  // namespace

TEST_CASE("a large graph's kept layers show what a fresh picture would, whatever the reader does") {
  Random random(7);
  for (const char* query : {"preset=grid-40x40", "preset=grid-34x34&closed&method=backtrack",
                            "preset=grid-25x25&closed", "preset=grid-30x30&mode=play&start=a1&assist=legal"}) {
    CAPTURE(query);
    LargeGraph graph(query);
    REQUIRE(graph.layers_now().size() > 2);
    for (int turn = 0; turn < 60; ++turn) {
      CAPTURE(turn);
      switch (random.below(8)) {
        case 0: graph.seek(random.below(1600)); break;
        case 1: graph.viewport.zoom = 1 + random.below(3) * 0.7; break;
        case 2: graph.viewport.centre_x += (random.below(201) - 100) / graph.viewport.camera.scale; break;
        case 3: graph.theme = Theme::make(random.below(4) == 0); break;
        case 4: graph.progress = random.below(2) == 0 ? 1 : 0.4F; break;
        case 5:
          if (const auto options = static_cast<const figure::TourMode*>(graph.mode())->trail(graph.moment()).options;
              !options.empty() && graph.mode()->is(ModeName::Play))
            graph.press({figure::kStopSpot, options[0].stop});
          break;
        default: graph.seek(graph.moment().step + 1);
      }
      graph.check_against_fresh();
    }
  }
}

TEST_CASE("a step repaints few layers, and a short pan none") {
  LargeGraph graph("preset=grid-90x90&step=1000");
  const auto new_since = [&](const auto& before) {
    return std::ranges::count_if(graph.layers_now(), [&](const auto& layer) { return !before.contains(layer); });
  };
  auto before = graph.layers_now();
  CHECK(before.size() > 16);
  graph.seek(1001);
  CHECK(new_since(before) <= 4);

  graph.viewport.zoom = 2;
  graph.layers_now();
  const auto pan = [&] { graph.viewport.centre_x += 10 / graph.viewport.camera.scale; };
  pan();
  before = graph.layers_now();
  pan();
  CHECK(new_since(before) == 0);
}
