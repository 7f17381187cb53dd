// The views of a tower.
#pragma once

#include "puzzles/hanoi/figure/tower_mode.h"
#include "scene/painter.h"

namespace tt::scene::tower {

using figure::TowerMode;

void paint_pegs(const TowerMode& tower, Panel& panel);
float pegs_height(const TowerMode& tower, float width);
void paint_positions(const TowerMode& tower, Panel& panel);
void paint_growth(const TowerMode& tower, Panel& panel);

}  // namespace tt::scene::tower

namespace tt::scene {

std::unique_ptr<figure::Views> tower_views(const figure::TowerMode& tower);

}  // namespace tt::scene
