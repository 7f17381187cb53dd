#include <cmath>

#include "scene/views.h"
#include "support/reader.h"

using namespace tt;
using namespace tt::scene;

namespace {

Scene paint(const figure::Session& session, std::string_view view, Rect area, float progress = 1) {
  Scene scene;
  Viewport viewport;
  const Theme theme = Theme::make(false);
  Panel panel{view, area, scene, theme, session.moment(), {session.moment().step, progress}, {}, viewport};
  view_of(*figure::find_puzzle("hanoi"), view).paint(*session.mode(), panel);
  return scene;
}

/// The texts of a view in the order drawn.
std::string texts(std::string_view query, std::string_view view, float width = 500) {
  const test::Reader session(figure::hanoi_puzzle(), cat("view=", view, '&', query));
  const Scene scene = paint(session, view, {0, 0, width, 400});
  Texts all;
  for (const Shape& shape : scene.shapes()) {
    if (shape.kind == Shape::Kind::Text) all.emplace_back(scene.text_of(shape));
  }
  return join(all, "|");
}

}  // namespace

TEST_CASE("hanoi: the stack shows each call's own n and its pegs' roles") {
  const std::string stack = texts("step=3", "stack");
  CHECK(stack.contains("src|dst|via|done|now|waits|waits|moves disc 1"));
  CHECK(stack.ends_with("n = 3|a|b|c|n = 2|a|c|b|n = 1|b|c|a"));
  CHECK(texts("step=3&view=pegs+stack", "pegs").starts_with("a|via|b|src|c|dst"));
}

TEST_CASE("hanoi: the tree shows what calls return, and folds") {
  CHECK(texts("discs=2&step=end", "tree").contains("[a→c, a→b, c→b]"));
  CHECK(split(texts("discs=64&step=9223372036854775807", "tree"), '|').size() < 200);
}

TEST_CASE("hanoi: growth") {
  CHECK(texts("discs=64", "growth", 900).contains("2⁶⁴ − 1 = 18,446,744,073,709,551,615 moves"));
  CHECK(texts("discs=64", "growth").contains("At one move a second: 585 billion years."));
  CHECK(texts("discs=20", "growth").contains("At one move a second: 12 days."));
  CHECK(texts("discs=100", "growth").contains("At one move a second: 4×10²² years."));
}

TEST_CASE("hanoi: every position of seven discs can be pressed in the graph") {
  const test::Reader session(figure::hanoi_puzzle(), "discs=7&view=graph");
  CHECK(paint(session, "graph", {0, 0, 500, 400}).regions().size() == 2187);
}

TEST_CASE("hanoi: every view of every kind of figure stays within its width, at rest and in motion") {
  for (const char* query :
       {"discs=0", "discs=1&detail=calls&recursion=zero", "discs=100&detail=calls", "discs=9&depth=1", "depth=0",
        "pegs=8&discs=30&language=cpp", "rule=cyclic&names=Amsterdam Birmingham Copenhagen", "from=cabbca&to=abcbab",
        "pegs=4&from=abcd&to=dcba", "moves=ac ab&mark=1 b cab", "mode=play&moves=ab", "mode=check&moves=ab ab",
        "mode=check", "mode=model&moves=ab"}) {
    test::Reader session(figure::hanoi_puzzle(), cat("view=graph+growth&", query));
    for (const double part : {0.0, 0.4, 1.0}) {
      session.seek(session.mode()->length().scaled(part));
      for (const std::string_view view : words(figure::hanoi_puzzle().schema.row<&Look::views>().values)) {
        CAPTURE(cat(query, ' ', view, ' ', session.moment().step));
        const Scene scene = paint(session, view, {0, 0, 280, 170}, part == 0.4 && session.moment().step > 0 ? 0.5F : 1);
        CHECK(!scene.shapes().empty());
        for (const Shape& shape : scene.shapes()) {
          CHECK((shape.box.x >= -1 && shape.box.right() <= 281 && std::isfinite(shape.box.y)));
        }
        for (const Region& region : scene.regions()) {
          CHECK(!session.mode()->views().describe(session.moment(), region.spot).empty());
        }
      }
    }
  }
}
