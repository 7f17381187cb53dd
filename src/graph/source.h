#pragma once

#include "graph/document.h"

namespace tt::graph {

/// Where a graph comes from, and how its text is to be read.
struct Source {
  enum class Kind { None, Text, File, Preset };

  /// Which of the three is not blank. It is an error if several are.
  Result<Kind> kind() const;

  SharedText text;
  /// The address of a file; or, once it has been fetched for the API, its text.
  SharedText file;
  std::string preset;
  Format format = Format::Auto;
  /// Needed only where the text does not say.
  std::optional<bool> directed;
  /// Whether the first line of a plain text is a heading, where that is not clear.
  std::optional<bool> header;
  /// Which of several graphs, from 1.
  int index = 1;

  bool operator==(const Source& other) const = default;
};

}  // namespace tt::graph
