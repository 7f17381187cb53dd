#pragma once

#include "graph/name_table.h"
#include "hamilton/problem.h"

namespace tt::hamilton::reading {

struct Item {
  /// None if the text names no vertex.
  Vertex vertex = kNoVertex;
  std::string_view text;
};
using Items = std::vector<Item>;

/// Finds the names of vertices in text. A name may hold spaces and punctuation, so the longest that fits wins.
class NameReader {
 public:
  explicit NameReader(const Texts& names);

  /// However its accents are typed, and however its numbers are bracketed: (0, 1) is also 0,1.
  Vertex find(std::string_view name) const;
  /// The names, and the other words between them.
  Items items_in(std::string_view line) const;

 private:
  graph::NameTable names_;
  /// Other spellings, and the vertex of each.
  graph::NameTable spellings_;
  std::vector<Vertex> spelt_;
  std::size_t longest_ = 0;
};

}  // namespace tt::hamilton::reading
