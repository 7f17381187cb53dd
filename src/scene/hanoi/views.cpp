#include "scene/hanoi/views.h"

#include "puzzles/hanoi/rules/notation.h"
#include "scene/move_list.h"

namespace tt::scene {
namespace {

void paint_moves(const figure::Mode& mode, Panel& panel) {
  const figure::TowerMode& tower = tower::tower_of(mode);
  const auto notation = mode.options().choice<hanoi::Notation>("notation");
  paint_growing_list(panel, tower.moves_done(panel.moment.step), [&](const Count& index) {
    const Count number = index + 1;
    std::string digits = number.text();
    if (digits.size() > 7) digits = "…" + digits.substr(digits.size() - 4);
    return ListRow{digits, hanoi::move_text(tower.move(number), notation, tower.puzzle().names),
                   tower.step_of_move(number)};
  });
}

constexpr View kViews[] = {
    {"pegs", tower::paint_pegs, true, tower::pegs_height},
    {"graph", tower::paint_positions, true, [](const figure::Mode&, float width) { return width * 0.85F; }},
    {"moves", paint_moves},
    {"growth", tower::paint_growth, false, [](const figure::Mode&, float) { return 380.0F; }},
};

}  // namespace

std::span<const View> tower_views() { return kViews; }

}  // namespace tt::scene
