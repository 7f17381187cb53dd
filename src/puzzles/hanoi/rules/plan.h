// A recursive solution as data. However many moves it makes, a recursion makes few *different* calls: some six for
// each disc. The plan keeps each once, with the number of moves it returns, so any move or position is one descent.
#pragma once

#include <array>

#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi {

/// The program that a plan follows. The first three are the values of `recursion`, for the classic puzzle.
enum class Program {
  ThreeCalls,
  BaseZero,
  BaseOne,
  Cyclic,
  Adjacent,
  FrameStewart,
  /// Any position to any position on three pegs, under any rule.
  AnyPosition,
  /// Any position to any position on more pegs: legal, and no more is promised.
  Improvised,
};
constexpr std::string_view kRecursionKeywords = "three-calls zero one";

/// A place in the program's text. Listings tag their lines with these letters.
enum class Site : char {
  Header = 'h',
  NoDiscs = 'z',
  OneDisc = 'o',
  /// The largest disc is in place already.
  Settled = 's',
  /// The three-part idea. The middle part is a move, or a call.
  Clear = '1',
  Carry = '2',
  CarryByCall = 'k',
  Cover = '3',
  /// The largest disc goes by way of the third peg, in five parts.
  DetourClear = '4',
  DetourOut = '5',
  DetourBack = '6',
  DetourIn = '7',
  DetourCover = '8',
};

constexpr int kNoCall = -1;
/// In place of a peg: the discs are spread as in the puzzle's start, or its goal.
constexpr Peg kSpread = kMostPegs;

/// One thing that a call does: another call, or else a move.
struct Part {
  int call = kNoCall;
  Move move;
  Site site = Site::Header;
};

struct Arguments {
  /// The call moves `discs` discs, of which this is the smallest.
  std::uint8_t smallest = 1;
  std::uint8_t discs = 0;
  Peg from = 0;
  Peg to = 0;
  std::uint8_t spare_count = 0;
  std::array<Peg, kMostPegs - 2> spares{};

  int largest() const { return smallest + discs - 1; }
  bool operator==(const Arguments& other) const = default;
};

struct Call : Arguments {
  /// The first call has depth 1.
  std::uint8_t depth = 1;
  std::uint8_t part_count = 0;
  std::array<Part, 5> parts;
  Count moves;
};

class Plan {
 public:
  /// `classic` chooses among the three listings of the classic puzzle, which make the same moves.
  explicit Plan(const Puzzle& puzzle, Program classic = Program::ThreeCalls);

  Program program() const { return program_; }
  /// A call comes after those it makes, so the first call of all is the last here.
  const std::vector<Call>& calls() const { return calls_; }
  int root() const { return static_cast<int>(calls_.size()) - 1; }
  const Count& length() const { return calls_.back().moves; }
  const Count& moves_in(const Part& part) const;
  const Position& start() const { return start_; }
  const Position& goal() const { return goal_; }

  /// The move that follows `done` others; there must be one.
  Move move_after(const Count& done) const { return descend(done, nullptr); }
  Position position_after(const Count& done) const;

 private:
  Move descend(Count done, Position* position) const;

  Program program_;
  Position start_;
  Position goal_;
  std::vector<Call> calls_;
};

}  // namespace tt::hanoi
