// Questions that speak of a graph's vertices by name.
#pragma once

#include "base/seed.h"
#include "base/shared_text.h"
#include "graph/document.h"
#include "hamilton/problem.h"

namespace tt::hamilton {

/// What is asked of a board or a graph. An empty name leaves that end free.
struct NamedQuestion {
  std::string start;
  std::string end;
  bool closed = false;
  Seed seed;
  /// Of a graph. A board has its clues in itself.
  SharedText clues;
  Texts through;
  Texts use;
  Texts avoid;

  NamedQuestion without_ends() const { return {"", "", false, seed, clues, through, use, avoid}; }
  bool has_constraints() const { return !clues.blank() || !through.empty() || !use.empty() || !avoid.empty(); }
};

/// Whether `moves` is empty, or a list of the graph's names as `list_text` writes it. The solver can turn any other
/// form into that one.
bool are_plain_moves(std::string_view moves, const graph::Document& document);

/// `moves` must be plain, and a legal walk.
Result<Question> question_of(const NamedQuestion& named, std::string_view moves, const graph::Document& document);

/// Why a walk cannot go on to `next`, as a sentence; empty if it can. `start` may be none.
std::string why_not_a_step(const graph::Document& document, Vertex start, const Path& walk, Vertex next, bool visited);
/// Whether the walk has every vertex, and its last is one step from its first.
bool closes(const Graph& graph, const Path& walk);
/// The error for `moves` that go wrong at that vertex, which counts from 1.
Failure illegal_moves(int step, std::string_view why);

}  // namespace tt::hamilton
