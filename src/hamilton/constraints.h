// Clues, stops in order, and edges to use or to avoid: from their settings, and against a walk.
#pragma once

#include "hamilton/explain.h"
#include "hamilton/named_question.h"

namespace tt::hamilton {

/// How a board or a graph knows its vertices.
struct Naming {
  int size = 0;
  /// The error names the setting.
  std::function<Result<Vertex>(std::string_view setting, std::string_view name)> find;
  std::function<bool(Vertex from, Vertex to)> joined;
};

/// Each name of a list such as `a1=1 c3=17` or `{"a1": 1}`, with its number as it was written.
Result<std::vector<std::pair<std::string, std::string>>> read_clue_list(std::string_view text);
/// The number counts from 1. It is an error if that, or the vertex, has another clue.
Result<void> add_clue(std::string_view name, Vertex vertex, std::string_view number, int size,
                      std::vector<Clue>& clues);
Result<Constraints> constraints_of(const NamedQuestion& named, std::vector<Clue> clues, const Naming& naming);

/// The graph loses the edges that are avoided.
Problem pose(Graph graph, Question question);
/// The same problem, with no constraint but the edges that are avoided.
Problem relaxed(Problem problem);

struct Breach {
  /// The index of the first vertex that cannot stand.
  int step = 0;
  std::string text;
};
/// Where a walk first breaks a constraint. `size` is that of a whole tour.
std::optional<Breach> first_breach(const Question& question, const Path& walk, int size, bool directed,
                                   const std::function<std::string(Vertex)>& name);

}  // namespace tt::hamilton
