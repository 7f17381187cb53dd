// What one line might say about moves. Whether it does is decided once all the lines are in.
#pragma once

#include "hanoi/reading/scanner.h"

namespace tt::hanoi::reading {

/// How a move is written. A program keeps to one form, so lines in other forms are its prompts and footers.
enum class Form : std::uint8_t {
  /// "from A to C", "A -> C".
  Linked,
  /// "1 3", "('a','b')", "ab".
  Pair,
  /// With one or two numbers besides.
  Triple,
  Quadruple,
  /// Letters or digits among words that we do not know, as in another language.
  AmongWords,
  /// Linked, but worded like a title: "3 disks from A to C via B".
  InProse,
};
constexpr int kFormCount = 6;

/// What a table's header, such as `to,from,disc`, says about its rows.
struct Columns {
  std::size_t count = 0;
  int disc = -1;
  int from = -1;
  int to = -1;
};

struct Line {
  std::string_view text;
  /// In the whole text, from 1.
  int number = 0;
  bool used = false;
};

struct Entry {
  Label from = kNoLabel;
  Label to = kNoLabel;
  /// The disc, or else perhaps the move's own number.
  int number = kNoNumber;
  bool number_is_disc = false;
  Form form = Form::Linked;
  int line = 0;
};

/// Each adds what it finds in the scanner's present line, which has the index `line`.
void read_linked_moves(const Scanner& scanner, int line, std::vector<Entry>& entries);
void read_bare_moves(Scanner& scanner, int line, Columns& columns, std::vector<Entry>& entries);

}  // namespace tt::hanoi::reading
