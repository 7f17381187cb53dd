// The requests that check what a program printed.
#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

/// A figure gets a refusal as an answer, because it has more to it than a message.
Started<Reading<hanoi::Check>> check_tower(Settings settings);
Started<Reading<knight::TourCheck>> check_board(Settings settings, const Clock& clock);
Started<Reading<hamilton::WalkCheck>> check_walk(Settings settings, const graph::Document& document,
                                                 const Clock& clock);

Started<api::CheckHanoi::Out> check_hanoi(Settings settings);
/// Of a graph if the settings give one, else of a board.
Started<api::CheckTour::Out> check_tour(Settings settings, const Clock& clock);

api::TowerCheck api_check(const hanoi::Check& check);
api::TourCheck api_check(const knight::TourCheck& check);
api::TourCheck api_check(const hamilton::WalkCheck& check);

}  // namespace tt::solver
