// A program's text as tokens. That is enough to find names, numbers and brackets, and nothing here parses.
#pragma once

#include <optional>
#include <span>

#include "base/listing.h"

namespace tt::trace {

struct Token {
  enum class Kind : std::uint8_t { Name, Number, Text, Sign };
  Kind kind = Kind::Sign;
  /// From 1.
  int line = 0;
  /// A view of the source.
  std::string_view text;
};
using Tokens = std::span<const Token>;

/// A program as it was before it was put in a page or copied from one: with plain spaces and line ends, no code fences,
/// and no indentation that all its lines share. Every line keeps its number.
std::string tidy_source(std::string_view pasted);

/// Leaves comments out. If the language is not known, they are those of most languages, and names are as liberal as in
/// Haskell and Lisp: `src'`, `move-tower`.
std::vector<Token> tokens_of(std::string_view source, std::optional<Language> language);

/// The bracket that `tokens` starts with, up to its partner. Empty if there is no such pair.
Tokens group_at(Tokens tokens);
/// What the commas of a group separate.
std::vector<Tokens> items_of(Tokens group);
bool mentions(Tokens tokens, std::string_view text);

}  // namespace tt::trace
