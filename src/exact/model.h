// Every question becomes a question about a cycle in an undirected graph, and the cycle becomes the answer.
#pragma once

#include "exact/job.h"
#include "exact/kernel.h"
#include "hamilton/problem.h"

namespace tt::exact {

/// Whether the question needs a search at all: the graph is large enough, and the given ends do not clash.
bool has_model(const hamilton::Graph& graph, const hamilton::Question& question);

/// A kernel whose cycles are the tours of a question that has a model. Each link is its own origin.
Job<Kernel> build_model(const hamilton::Graph& graph, const hamilton::Question& question);

/// The tour that the `used` links of the model make, begun and directed as the question asks. If the model is that of
/// the closed tours, the question may be open all the same.
hamilton::Path read_tour(const hamilton::Graph& graph, const hamilton::Question& question, const Kernel& model,
                         std::span<const int> used);

}  // namespace tt::exact
