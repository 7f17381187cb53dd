// A text as a list of vertices: on one line or many, in numbered rows, in sentences, or one edge a line.
#pragma once

#include "judge/graph/reading/name_reader.h"

namespace tt::hamilton::reading {

struct Line {
  std::string_view text;
  /// From 1.
  int number = 0;
  /// Without its number, its label, and the words of its sentence.
  Items items;
  /// Whether its items are part of the list.
  bool listed = false;
};

/// The lines that have a word. `vertices` is the size of the graph.
std::vector<Line> read_vertex_list(std::string_view text, const NameReader& reader, int vertices);

}  // namespace tt::hamilton::reading
