#include "figure/hanoi/puzzle.h"

#include "figure/hanoi/tower_figure.h"

namespace tt::figure {
namespace {

constexpr Preset kPresets[] = {
    {"Watch it think", "view=pegs+code+stack+moves&autoplay&speed=1"},
    {"Three parts", "discs=6&depth=1&view=pegs+code&speed=0.5&autoplay"},
    {"Call by call", "detail=calls&view=pegs+code+stack&speed=1&autoplay"},
    {"The call tree", "detail=calls&view=pegs+tree&autoplay"},
    {"Your turn", "mode=play&discs=4"},
    {"All positions", "discs=4&view=pegs+graph&autoplay"},
    {"64 discs", "discs=64&view=pegs+stack+growth&step=12345678901234567890"},
    {"A muddle", "from=bbbcbba&to=aacaaab&view=pegs+graph&speed=4&autoplay"},
    {"Four pegs", "pegs=4&discs=8&view=pegs+code+stack&autoplay"},
    {"Cyclic", "rule=cyclic&discs=4&view=pegs+code+stack&autoplay"},
    {"Adjacent", "rule=adjacent&discs=4&to=c&view=pegs+graph&speed=4&autoplay"},
    {"Check my program", "mode=check&view=pegs+moves"},
};

}  // namespace

const Puzzle& hanoi_puzzle() {
  static constexpr Puzzle kPuzzle{
      .name = "hanoi",
      .title = "Tower of Hanoi",
      .settings = "discs pegs from to rule names recursion language detail depth notation",
      .cosmetics = "names language notation",
      .views = "pegs code stack tree moves graph growth",
      .pictures = "pegs tree graph",
      .paste_example = "Move disk 1 from rod A to rod C\nMove disk 2 from rod A to rod B\n…",
      .default_speed = 2,
      .presets = kPresets,
      .make = TowerFigure::make,
  };
  return kPuzzle;
}

}  // namespace tt::figure
