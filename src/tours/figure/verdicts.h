// Headlines about whether there is a tour. A board and a graph, open and closed, each have sentences of their own.
#pragma once

#include "tours/figure/model.h"

namespace tt::figure {

/// A tour, a closed tour, a Hamiltonian path and a Hamiltonian cycle, in that order.
using ByGoal = std::array<Phrase, 4>;
const Phrase& for_goal(const TourModel& model, const Ask& ask, const ByGoal& phrases);

/// "There is no tour from a1 to h8.", for the question with its first `stops` stops given.
std::string verdict_sentence(const TourModel& model, const Ask& ask, std::size_t stops, Verdict verdict);
/// "from a1 to h8", or nothing.
std::string conditions(const TourModel& model, const Ask& ask, std::size_t stops);

}  // namespace tt::figure
