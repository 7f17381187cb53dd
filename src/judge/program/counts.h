#pragma once

#include "judge/program/answers.h"
#include "judge/program/checkers.h"

namespace tt::trace {

/// Whether one of the numbers counts the question's tours, in one of the usual ways: all of them or those from the
/// program's `start`, and each in one direction or in both.
Examined check_tour_count(std::span<const std::int64_t> numbers, const Options& question, const std::string& start,
                          const CountTours& count);

}  // namespace tt::trace
