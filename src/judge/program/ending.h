#pragma once

#include "judge/program/recording.h"
#include "trace/fault.h"

namespace tt::trace {

/// What is wrong with the way in which a run ended, whatever it printed. None if it finished.
Fault fault_of_ending(const Recording& recording);
/// The same in words that name no line.
std::string ending_text(const Recording& recording);
std::string needs_window_text(std::string_view library);

}  // namespace tt::trace
