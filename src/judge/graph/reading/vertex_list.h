// A text as a list of vertices: on one line or many, in numbered rows, in sentences, or one edge a line.
#pragma once

#include "judge/graph/reading/name_reader.h"
#include "judge/walks.h"

namespace tt::hamilton::reading {

struct Printout {
  /// The lines that have a word, and their numbers from 1.
  std::vector<std::pair<int, std::string_view>> lines;
  /// A word that stands among vertices, but is none, has the key `kNoVertex`.
  Stops stops;
};

/// `vertices` is the size of the graph.
Printout read_vertex_list(std::string_view text, const NameReader& reader, int vertices);

}  // namespace tt::hamilton::reading
