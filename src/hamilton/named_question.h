// Questions and pasted tours that speak of a graph's vertices by name.
#pragma once

#include "base/settings.h"
#include "graph/document.h"
#include "hamilton/problem.h"

namespace tt::hamilton {

/// Reads `start`, `end`, `closed` and `moves`. Moves that are not a legal walk are an error.
Result<Question> read_question(const Settings& settings, const graph::Document& document);

/// What a pasted list of vertices comes to.
struct WalkCheck {
  /// The vertices up to the first fault, without a repeat of the first at the end.
  Path path;
  bool complete = false;
  /// It is complete, and its last vertex is one step from its first.
  bool closed = false;
  /// The place of the first fault, from 1, and what it is. 0 if the walk is legal.
  int error_step = 0;
  std::string error;
  /// The lines that held no vertices.
  Texts ignored;
};

/// Replays `moves`: names between spaces, commas or arrows, or as a Python or JSON list, with other lines around
/// them. `start`, `end` and `closed` are held against it if they are given.
Result<WalkCheck> check_walk(const Settings& settings, const graph::Document& document);

}  // namespace tt::hamilton
