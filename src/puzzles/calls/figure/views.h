#pragma once

#include "puzzles/calls/figure/run.h"

namespace tt::scene {

std::unique_ptr<figure::Views> calls_views(const figure::CallsRun& run);

}  // namespace tt::scene
