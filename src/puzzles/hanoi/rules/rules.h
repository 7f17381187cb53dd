// Pegs, positions and moves, and which moves are legal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace tt::hanoi {

constexpr int kMostDiscs = 100;
constexpr int kMostPegs = 8;

/// Pegs are numbered from 0, which is peg a.
using Peg = std::uint8_t;
/// The peg of each disc, smallest first. Discs are numbered from 1, so disc d is at index d - 1.
using Position = std::vector<Peg>;

struct Move {
  std::uint8_t disc = 0;
  Peg from = 0;
  Peg to = 0;

  bool operator==(const Move& other) const = default;
};

enum class Rule { Classic, Cyclic, Adjacent };
constexpr std::string_view kRuleKeywords = "classic cyclic adjacent";

struct Puzzle {
  int pegs = 3;
  Rule rule = Rule::Classic;
  Position start;
  Position goal;
  /// One for each peg: the author's, or the letters.
  Texts names{"a", "b", "c"};

  int discs() const { return static_cast<int>(start.size()); }
};

constexpr char peg_letter(Peg peg) { return static_cast<char>('a' + peg); }
/// Of three pegs, the one that is neither of these.
constexpr Peg third_peg(Peg one, Peg other) { return static_cast<Peg>(3 - one - other); }
/// "cab".
std::string position_text(const Position& position);
/// Whether the `discs` smallest discs share a peg.
bool is_tower(const Position& position, int discs);
inline bool is_tower(const Position& position) { return is_tower(position, static_cast<int>(position.size())); }
/// The largest disc that is not on the same peg in both, or 0. No shortest route moves a larger one.
int largest_difference(const Position& one, const Position& other);
/// The disc on top of a peg, or 0.
int top_disc(const Position& position, Peg peg);

/// Whether the rule lets any disc go straight from one peg to the other.
bool allows(Rule rule, Peg from, Peg to);
/// A move with disc 0 means whichever disc is on top.
bool is_legal(Rule rule, const Position& position, Move move);
/// A sentence that names the rule an illegal move breaks. `numbers` may give each disc another number than ours.
std::string why_illegal(const Puzzle& puzzle, const Position& position, Move move, std::span<const int> numbers = {});

}  // namespace tt::hanoi
