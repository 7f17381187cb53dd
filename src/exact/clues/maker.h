#pragma once

#include "exact/options.h"
#include "exact/support/resumable.h"
#include "hamilton/problem.h"

namespace tt::exact {

/// A question about an undirected graph that exactly one path answers, by `clues`, or else by its ends and `through`.
/// Nothing if the graph has no Hamiltonian path.
Resumable<std::optional<hamilton::Question>> make_puzzle(hamilton::Graph graph, bool by_order, std::uint64_t seed,
                                                         Options options);

}  // namespace tt::exact
