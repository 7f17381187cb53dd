#include "puzzles/hanoi/rules/moves_setting.h"

#include <algorithm>

namespace tt::hanoi {
namespace {

/// Letters are shortest, but a name such as "b" for peg a, or "ab", would be read in their place.
bool letters_are_safe(const Puzzle& puzzle) {
  for (int peg = 0; peg < puzzle.pegs; ++peg) {
    const std::string name = lower(puzzle.names[peg]);
    if (name.size() <= 2 && is_letter(name[0]) && name != cat(peg_letter(peg))) return false;
  }
  return true;
}

/// The text of each move, by its two pegs, with the separator after it.
Texts items_for(const Puzzle& puzzle) {
  const bool letters = letters_are_safe(puzzle);
  Texts items;
  for (int from = 0; from < puzzle.pegs; ++from) {
    for (int to = 0; to < puzzle.pegs; ++to) {
      items.push_back(letters ? cat(peg_letter(from), peg_letter(to), ' ')
                              : cat(trim(puzzle.names[from]), " -> ", trim(puzzle.names[to]), '\n'));
    }
  }
  return items;
}

}  // namespace

std::string moves_setting(const Puzzle& puzzle, std::span<const Move> moves) {
  const Texts items = items_for(puzzle);
  std::string text;
  for (const Move move : moves) text += items[move.from * puzzle.pegs + move.to];
  if (!text.empty()) text.pop_back();
  return text;
}

std::optional<Result<MoveList>> parse_moves_setting(const Puzzle& puzzle, std::string_view text) {
  const Texts items = items_for(puzzle);
  MoveList made(puzzle.start);
  for (text = trim(text); !text.empty();) {
    const auto is_next = [&](std::string_view item) {
      return text.starts_with(item) || text == item.substr(0, item.size() - 1);
    };
    const auto index = static_cast<int>(std::ranges::find_if(items, is_next) - items.begin());
    if (index == std::ssize(items)) return std::nullopt;
    const Move move{0, static_cast<Peg>(index / puzzle.pegs), static_cast<Peg>(index % puzzle.pegs)};
    if (!is_legal(puzzle.rule, made.last_position(), move)) {
      return illegal_moves(made.size() + 1, why_illegal(puzzle, made.last_position(), move));
    }
    made.add(move);
    text.remove_prefix(std::min(items[index].size(), text.size()));
  }
  return made;
}

Failure illegal_moves(int step, std::string_view why) {
  return input_error(tr("moves must be legal, and move {step} is not. {why}", step, why));
}

}  // namespace tt::hanoi
