#pragma once

#include "graph/name_table.h"
#include "hamilton/problem.h"
#include "paste/tokens.h"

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
  /// The same, whatever its letter case and accents, if only one vertex can be meant.
  Vertex find_loosely(std::string_view name) const;
  /// The names, and the other words between them.
  Items items_in(std::span<const paste::Token> tokens, bool loosely) const;

 private:
  graph::NameTable names_;
  /// Other spellings, and the vertex of each.
  graph::NameTable spellings_;
  std::vector<Vertex> spelt_;
  /// Made when first needed. A folded name that two vertices have stands for none.
  mutable graph::NameTable folded_;
  mutable std::vector<Vertex> unfolded_;
  std::size_t longest_ = 0;
};

}  // namespace tt::hamilton::reading
