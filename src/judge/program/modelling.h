#pragma once

#include "judge/program/recording.h"
#include "puzzles/graph/interface/run.h"

namespace tt::trace {

/// The graph that a program described. It is directed unless every arc has its opposite.
Model model_of(Recording recording);

}  // namespace tt::trace
