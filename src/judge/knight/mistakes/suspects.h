// The trace shows what went wrong, but often not where: a wrong leap is taken far from the table that lists it. These
// find the parts that every such program has, by their shape. Each gives a line, or 0.
#pragma once

#include "judge/program/evidence.h"
#include "puzzles/knight/rules/board.h"

namespace tt::knight::mistakes {

struct WrongEntry {
  int line = 0;
  Leap leap;
  /// It is a leap of the piece, but is there twice, in place of another.
  bool repeated = false;
};

/// In a table of pairs, or two tables side by side, most of whose entries are the piece's leaps.
WrongEntry wrong_entry(const trace::Evidence& evidence, const Board& board);

/// The lines that compare an index with an edge of the board.
std::vector<int> bounds_tests(const trace::Evidence& evidence);
/// One of those that is off by one, faces the wrong way, or leaves out an edge.
int odd_bounds_test(const trace::Evidence& evidence, const Board& board, int origin);

/// A loop over the table of leaps that counts one too few, or one too many.
int odd_loop(const trace::Evidence& evidence, const Board& board);

struct Literal {
  int line = 0;
  std::string text;
};

/// A number that looks like the board's side, in a program that does not ask for the side and nowhere has the right
/// one.
Literal wrong_size(const trace::Evidence& evidence, const Board& board);

/// The name of the grid, list or set that a line changes.
std::string_view changed_on(const trace::Evidence& evidence, int line);
/// The test that looks at what is changed on `marking_line`.
int visited_test(const trace::Evidence& evidence, int marking_line);
/// The number that a line compares a square with, or sets it to.
Literal free_value_in(const trace::Evidence& evidence, int line);

}  // namespace tt::knight::mistakes
