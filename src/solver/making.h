// Makes a board that has exactly one tour.
#pragma once

#include "solver/api.h"
#include "solver/job.h"

namespace tt::solver {

Started<Settings> new_puzzle(Settings settings, const Clock& clock);
Started<api::MakePuzzle::Out> make_puzzle(Settings settings, const Clock& clock);

}  // namespace tt::solver
