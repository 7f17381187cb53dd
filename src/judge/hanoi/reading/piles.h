// Programs that print the pegs' contents after each move: `[3, 2] [] [1]`, or a line such as `A: 3 2` for each peg.
#pragma once

#include "judge/hanoi/reading/transcript.h"

namespace tt::hanoi::reading {

class Piles {
 public:
  /// Collects the lists of numbers in a line.
  void read_line(const Line& line, const std::vector<Word>& words);
  std::size_t size() const { return piles_.size(); }
  /// Once all lines are in: how many positions they show, which is 0 unless the first lists hold each disc once.
  int settle();

  /// Turns so many positions into moves. Some programs print the start, and others begin after the first move, which
  /// matters if `start` is known.
  void transcribe(int states, const std::vector<Word>& words, const Position& start, Transcript& transcript) const;
  bool has_line(int line) const;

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
  /// False if that state does not show each disc exactly once.
  bool read_position(int state, Position& position) const;

  std::vector<std::uint8_t> numbers_;
  std::vector<Pile> piles_;
  /// Some line shows all the pegs, so lines with a single list are something else.
  bool in_rows_ = false;
  int pegs_ = 0;
  int discs_ = 0;
  int smallest_ = 1;
};

}  // namespace tt::hanoi::reading
