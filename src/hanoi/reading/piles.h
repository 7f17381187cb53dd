// Programs that print the pegs' contents after each move: `[3, 2] [] [1]`, or a line such as `A: 3 2` for each peg.
#pragma once

#include "hanoi/reading/scanner.h"

namespace tt::hanoi::reading {

class Piles {
 public:
  /// Collects the lists of numbers in the scanner's present line, which has the index `line`.
  void read_line(const Scanner& scanner, int line);
  /// Once all lines are in: how many positions they show, which is 0 unless the first lists hold each disc once.
  int settle();

  int pegs() const { return pegs_; }
  Label label(int peg) const { return piles_[peg].label; }
  int line(int state, int peg) const { return piles_[state * pegs_ + peg].line; }
  /// False if that state does not show each disc exactly once.
  bool read_position(int state, Position& position) const;

 private:
  struct Pile {
    int first = 0;
    int size = 0;
    int line = 0;
    Label label = kNoLabel;
  };

  std::size_t take_pile(Tokens tokens, std::size_t first, int line, Label label);
  void drop_strays();
  int count_pegs() const;

  std::vector<std::uint8_t> numbers_;
  std::vector<Pile> piles_;
  /// Some line shows all the pegs, so lines with a single list are something else.
  bool in_rows_ = false;
  int pegs_ = 0;
  int discs_ = 0;
  int smallest_ = 1;
};

}  // namespace tt::hanoi::reading
