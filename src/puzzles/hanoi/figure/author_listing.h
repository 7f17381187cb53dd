// The setting `listing`: the author's own program in any language, which is shown and stepped but never run.
#pragma once

#include <optional>

#include "puzzles/hanoi/rules/plan.h"

namespace tt::hanoi {

/// Marks in comments say which line is which: `@head`, `@base`, `@call` and `@move` (docs/running.md). Whatever is not
/// marked is worked out from the recursive calls, if it can be.
struct AuthorListing {
  enum class Role { Count, From, To, Spare, Other };
  struct Parameter {
    std::string name;
    Role role = Role::Other;
  };
  struct Tag {
    Site site;
    int line = 0;
  };

  /// Without the marks, the shared indentation, and blank lines at either end. Tabs are spaces.
  Texts lines;
  std::vector<Tag> tags;
  /// The author's names, in the author's order. Empty if they could not be told.
  std::string function;
  std::vector<Parameter> parameters;
  /// The form of the classic program that this is: the default for `recursion`.
  std::optional<Program> recursion;
  /// Sentences for the author, on what could not be told.
  Texts warnings;

  /// An index into `lines`, or -1.
  int line_of(Site site) const;
};

AuthorListing read_author_listing(std::string_view text);

}  // namespace tt::hanoi
