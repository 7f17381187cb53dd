// Reasons in words.
#pragma once

#include <functional>
#include <string>

#include "hamilton/problem.h"

namespace tt::hamilton {

/// A board has squares, moves and tours, and a graph has vertices, edges, paths and cycles. Each has its own sentences.
enum class Terms : std::uint8_t { Graph, Board };

struct Wording {
  std::function<std::string(Vertex)> name;
  Terms terms = Terms::Graph;
};

/// A few plain sentences. They call the reason's vertices "marked" when there are too many to name.
std::vector<std::string> sentences_of(const Problem& problem, const Reason& reason, const Wording& wording);
/// Those as one text.
std::string explain(const Problem& problem, const Reason& reason, const Wording& wording);
/// Why a path that leaves vertices out is the longest, or may not be.
std::string explain_longest(const Problem& problem, const Answer& answer, const Wording& wording);

/// The `kind` of a reason in the API.
std::string_view keyword_of(Reason::Kind kind);
/// `unknown`, `found` or `impossible`.
std::string_view keyword_of(Verdict verdict);

}  // namespace tt::hamilton
