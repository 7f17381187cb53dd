#include "figure/knight/puzzle.h"

#include "figure/knight/knight_figure.h"

namespace tt::figure {
namespace {

constexpr Preset kPresets[] = {
    {"Chessboard", "board=8x8&start=a1&closed&view=board+graph&speed=4&autoplay"},
    {"Warnsdorff’s rule", "board=5x5&start=a1&method=warnsdorff&view=board+moves&speed=1&autoplay"},
    {"Backtracking", "board=3x4&start=a1&method=backtrack&speed=2&autoplay"},
    {"Why not 3×3?", "board=3x3&view=board+graph"},
    {"Why not 4×4?", "board=4x4&view=board+graph"},
    {"Why not from b1?", "board=7x7&start=b1&view=board+starts"},
    {"Play 5×5", "board=5x5&mode=play"},
    {"Two searches", "board=6x6&start=a1&view=compare"},
    {"On a torus", "board=4x4&surface=torus&closed&view=board+graph&autoplay"},
    {"With holes", "board=8x8&holes=d4+e4+d5+e5&closed&step=end"},
    {"A trillion squares", "board=1000000x1000000&closed&step=end"},
};

}  // namespace

const Puzzle& knight_puzzle() {
  static const Puzzle kPuzzle{
      .name = "knight",
      .title = "Knight’s tour",
      .settings =
          "board surface piece holes order start end closed method tour labels notation counts layout construction",
      .cosmetics = "notation counts layout labels",
      .views = "board graph moves starts compare",
      .pictures = "board graph starts compare",
      .paste_example = "a1 b3 c5 …\n\nor [(0,0),(1,2),…]\n\nor a numbered grid",
      .default_speed = 2,
      .presets = kPresets,
      .make = KnightFigure::make};
  return kPuzzle;
}

}  // namespace tt::figure
