#pragma once

#include "hamilton/problem.h"

namespace tt::hamilton {

/// Whether `path` answers the question. It shares no code with any search.
bool is_tour(const Problem& problem, std::span<const Vertex> path);
/// The same, but it may leave vertices out.
bool is_asked_path(const Problem& problem, std::span<const Vertex> path);

}  // namespace tt::hamilton
