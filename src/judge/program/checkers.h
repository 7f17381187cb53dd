// What the judge of a program borrows from the solver. Each works for a fixed number of steps at most.
#pragma once

#include <functional>

#include "base/reading.h"
#include "schema/options.h"

namespace tt::trace {

/// Checks a text against a question, and settles a claim that there is no solution.
template <class Check>
using CheckText = std::function<Reading<Check>(Options question, const std::string& text)>;

/// The number of tours, if it can be found and is not huge.
using CountTours = std::function<std::optional<std::int64_t>(const Options& question)>;

}  // namespace tt::trace
