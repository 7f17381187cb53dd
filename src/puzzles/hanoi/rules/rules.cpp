#include "puzzles/hanoi/rules/rules.h"

#include "base/sentence.h"

namespace tt::hanoi {

std::string position_text(const Position& position) {
  std::string text(position.size(), 'a');
  for (std::size_t i = 0; i < position.size(); ++i) text[i] = peg_letter(position[i]);
  return text;
}

bool is_tower(const Position& position, int discs) {
  for (int i = 1; i < discs; ++i) {
    if (position[i] != position[0]) return false;
  }
  return true;
}

int largest_difference(const Position& one, const Position& other) {
  int disc = static_cast<int>(one.size());
  while (disc > 0 && one[disc - 1] == other[disc - 1]) --disc;
  return disc;
}

int top_disc(const Position& position, Peg peg) {
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (position[i] == peg) return static_cast<int>(i) + 1;
  }
  return 0;
}

bool allows(Rule rule, Peg from, Peg to) {
  if (rule == Rule::Cyclic) return to == (from + 1) % 3;
  return from != to && (rule == Rule::Classic || from == 1 || to == 1);
}

bool is_legal(Rule rule, const Position& position, Move move) {
  if (!allows(rule, move.from, move.to)) return false;
  for (std::size_t i = 0; i < position.size() && position[i] != move.to; ++i) {
    if (position[i] == move.from) return move.disc == 0 || move.disc == i + 1;
  }
  return false;
}

std::string why_illegal(const Puzzle& puzzle, const Position& position, Move move, std::span<const int> numbers) {
  const Texts& names = puzzle.names;
  const std::string& from = names[move.from];
  const std::string& to = names[move.to];
  const auto number = [&](int disc) {
    return disc <= std::ssize(numbers) ? numbers[disc - 1] : disc - (numbers.empty() || numbers[0] > 0 ? 0 : 1);
  };
  if (move.disc > puzzle.discs()) {
    return trn("There is no disc {disc}: the puzzle has {n} disc.",
               "There is no disc {disc}: the puzzle has {n} discs.", puzzle.discs(), number(move.disc));
  }
  const int top = top_disc(position, move.from);
  if (top == 0) return tr("Peg {peg} is empty, so there is no disc to move.", from);
  if (move.disc != 0 && position[move.disc - 1] != move.from) {
    return tr("Disc {disc} is on {peg}. The top disc of {from} is disc {top}.", number(move.disc),
              names[position[move.disc - 1]], from, number(top));
  }
  if (move.disc > top) {
    return tr("Disc {disc} is under disc {top}: only the top disc of a peg may move.", number(move.disc), number(top));
  }
  if (move.from == move.to)
    return tr("Disc {disc} is on {peg} already: a move must go to another peg.", number(top), from);
  if (allows(puzzle.rule, move.from, move.to)) {
    return tr("Disc {disc} cannot go on disc {smaller} on {peg}: a larger disc may never rest on a smaller one.",
              number(top), number(top_disc(position, move.to)), to);
  }
  if (puzzle.rule == Rule::Adjacent) {
    return tr("Disc {disc} cannot go straight from {from} to {to}: discs only move between neighbouring pegs.",
              number(top), from, to);
  }
  return tr("Disc {disc} cannot go straight from {from} to {to}: discs only move round the cycle {cycle}.", number(top),
            from, to, cat(join(names, " → "), " → ", names[0]));
}

}  // namespace tt::hanoi
