// What a program printed, as lines of numbers, squares and empty cells.
#pragma once

#include <span>

#include "puzzles/knight/rules/board.h"

namespace tt::knight::reading {

struct Token {
  /// Blank is a mark such as `.` in place of a number, Empty is nothing between two commas, and Hole is `#`.
  enum class Kind : std::uint8_t { Number, Name, Blank, Empty, Hole };
  Kind kind = Kind::Number;
  bool bracketed = false;
  /// Whether it is the first since a bracket or the start of its line.
  bool begins_group = false;
  /// A number, or the file of a name; and the rank of a name.
  std::int32_t value = 0;
  std::int32_t rank = 0;
  /// Where it stands in the text.
  std::int32_t begin = 0;
  std::int32_t end = 0;
};

/// A line of text. An innermost list in brackets counts as one line, however it is wrapped.
struct Line {
  std::string_view text;
  std::int32_t first_token = 0;
  std::int32_t token_count = 0;
  std::int32_t word_count = 0;
  /// The same for lines with the same words, and 0 for those with none.
  std::uint32_t wording = 0;
};

struct Printout {
  /// The text has "\n" line ends, and must outlive this. Longer runs of letters than `file_letters` are not files.
  Printout(std::string_view whole_text, int file_letters);

  std::span<const Token> tokens_of(int line) const {
    return std::span(tokens).subspan(lines[line].first_token, lines[line].token_count);
  }
  int line_count() const { return static_cast<int>(lines.size()); }

  std::string_view text;
  std::vector<Token> tokens;
  /// Only those with a word or a token.
  std::vector<Line> lines;
};

/// The first group of the tokens, which it takes from them.
std::span<const Token> take_group(std::span<const Token>& tokens);

}  // namespace tt::knight::reading
