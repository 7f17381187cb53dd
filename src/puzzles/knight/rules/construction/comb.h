#pragma once

#include "puzzles/knight/rules/puzzle.h"
#include "puzzles/knight/rules/tour.h"

namespace tt::knight {

/// The plan of a tour of a plain board that no theorem refutes. A failure proves nothing.
std::optional<Plan> construct(const Puzzle& puzzle);

}  // namespace tt::knight
