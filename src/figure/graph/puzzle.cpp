#include "figure/graph/puzzle.h"

#include "figure/graph/graph_figure.h"

namespace tt::figure {
namespace {

constexpr Preset kPresets[] = {
    {"Dodecahedron", "preset=dodecahedron&closed&autoplay"},
    {"Petersen", "preset=petersen&closed"},
    {"Herschel", "preset=herschel&closed"},
    {"Tutte", "preset=tutte&closed"},
    {"Hypercube", "preset=hypercube-4&closed&autoplay"},
    {"Grid", "preset=grid-4x5&method=backtrack&closed&speed=4&autoplay"},
    {"One-way streets", "preset=directed&autoplay"},
    {"Paths as cycles", "preset=petersen&view=graph+reduction&step=end"},
    {"Play the icosian game", "preset=dodecahedron&closed&mode=play"},
};

}  // namespace

const Puzzle& graph_puzzle() {
  static const Puzzle kPuzzle{
      .name = "graph",
      .title = "Hamiltonian path",
      .settings = "graph src preset format directed index layout start end closed method tour counts",
      .cosmetics = "layout counts",
      .views = "graph moves compare reduction",
      .pictures = "graph compare reduction",
      .paste_example = "a b c d …\n\nor ['a', 'b', 'c', …]",
      .default_speed = 2,
      .presets = kPresets,
      .make = GraphFigure::make};
  return kPuzzle;
}

}  // namespace tt::figure
