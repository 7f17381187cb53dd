#pragma once

#include "judge/program/recording.h"
#include "trace/fault.h"

namespace tt::trace {

/// What is wrong with the way in which a run ended, whatever it printed. None if it finished.
Fault fault_of_ending(const Recording& recording);

}  // namespace tt::trace
