// What a program printed, as lines of numbers, squares and empty cells.
#pragma once

#include <span>

#include "puzzles/knight/rules/board.h"

namespace tt::knight::reading {

struct Mark {
  /// Blank is a sign such as `.` in place of a number, Empty is nothing between two commas, and Hole is `#`.
  enum class Kind : std::uint8_t { Number, Name, Blank, Empty, Hole };
  Kind kind = Kind::Number;
  bool bracketed = false;
  /// Whether it is the first since a bracket or the start of its line.
  bool begins_group = false;
  /// A number, or the file of a name; and the rank of a name.
  std::int32_t value = 0;
  std::int32_t rank = 0;
  /// Where it stands in the text, and the index of its line.
  std::int32_t begin = 0;
  std::int32_t end = 0;
  std::int32_t line = 0;
};

struct Line {
  std::string_view text;
  /// From 1.
  std::int32_t number = 0;
  std::int32_t first_mark = 0;
  std::int32_t mark_count = 0;
  std::int32_t word_count = 0;
  /// The same for lines with the same words, and 0 for those with none.
  std::uint32_t wording = 0;
};

struct Printout {
  /// The text must outlive this. Longer runs of letters than `file_letters` are not files.
  Printout(std::string_view whole_text, int file_letters);

  std::span<const Mark> marks_of(int line) const {
    return std::span(marks).subspan(lines[line].first_mark, lines[line].mark_count);
  }
  int line_count() const { return static_cast<int>(lines.size()); }
  /// The number of the line at a place in the text. A list in brackets is one of `lines`, however it is wrapped.
  int number_at(int offset) const;

  std::string_view text;
  std::vector<Mark> marks;
  /// Only those with a word or a mark.
  std::vector<Line> lines;

 private:
  std::vector<int> line_ends_;
};

/// The first group of the marks, which it takes from them.
std::span<const Mark> take_group(std::span<const Mark>& marks);

}  // namespace tt::knight::reading
