#include "judge/hanoi/reading/accounting.h"

#include <algorithm>
#include <map>

namespace tt::hanoi::reading {
namespace {

/// The lines that are not moves.
struct Leftovers {
  /// Worded like no other line.
  int strays = 0;
  /// Between the first move and the last.
  int between = 0;
  int strays_between = 0;
  /// They start as the moves do, or have an arrow as they do.
  int lookalikes = 0;
};

Leftovers count_leftovers(const Sample& sample, const std::vector<Word>& words, const Grammar& grammar,
                          const Evidence& evidence) {
  const std::vector<Line>& lines = sample.lines;
  const auto is_fixed = [&](const Token& token) {
    return token.kind == Kind::Word && words[token.label].shape == Word::Shape::Long &&
           grammar.naming.name_of(token.label) < 0;
  };
  const auto opening_of = [&](const Line& line) {
    const auto first = std::ranges::find_if(
        line.tokens, [&](const Token& token) { return is_fixed(token) || token.kind == Kind::Arrow; });
    return first == line.tokens.end() ? -2 : first->label;
  };
  std::vector<std::uint32_t> wordings(lines.size());
  std::map<std::uint32_t, int> uses;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (const Token& token : lines[line].tokens) {
      if (is_fixed(token)) wordings[line] = wordings[line] * 8191 + token.label + 1;
    }
    ++uses[wordings[line]];
  }
  std::vector<bool> has_move(lines.size());
  for (const Found* move : evidence.moves) has_move[move->line] = true;
  const int opening = opening_of(lines[evidence.own.back()->line]);
  Leftovers left;
  for (int line = 0; line < std::ssize(lines); ++line) {
    if (has_move[line]) continue;
    const bool stray = wordings[line] != 0 && uses[wordings[line]] == 1;
    const bool inside = line > evidence.own.front()->line && line < evidence.own.back()->line;
    left.strays += stray ? 1 : 0;
    left.between += inside && !(evidence.traced[line] && wordings[line] != 0) ? 1 : 0;
    left.strays_between += stray && inside ? 1 : 0;
    left.lookalikes += opening != -2 && opening_of(lines[line]) == opening ? 1 : 0;
  }
  return left;
}

}  // namespace

bool accounts_for(const Sample& sample, const std::vector<Word>& words, const Grammar& grammar,
                  const Evidence& evidence) {
  const Leftovers left = count_leftovers(sample, words, grammar, evidence);
  const Trial& trial = evidence.trial;
  const int moves = grammar.moves;
  std::map<Label, int> uses;
  for (const Found* move : evidence.moves) {
    ++uses[move->match.from->label];
    ++uses[move->match.to->label];
  }
  const bool sound = trial.discs() > 1 && trial.legal_start() >= std::clamp(moves - 1, 3, 7);
  // Among more than three pegs, a few moves are often legal by chance.
  if (sound && (moves > 6 || (left.lookalikes < 3 && uses.size() <= 3))) return left.strays <= 12 + 2 * moves;

  const Found& first = *evidence.own[0];
  const Match& match = first.match;
  const auto is_unknown = [&](const Slot* slot) {
    return slot->label != kNoLabel && words[slot->label].shape == Word::Shape::Long &&
           place_of(words[slot->label].text).index < 0;
  };
  const bool unknown = is_unknown(match.from) || is_unknown(match.to);
  const auto recurring = std::ranges::count_if(uses, [](const auto& use) { return use.second > 1; });
  const bool plain_pegs = !unknown && (match.directed || !match.from->numeric);
  if (std::ssize(uses) > (plain_pegs ? kMostPegs : 4) || (unknown && recurring > 3)) return false;
  if (match.from->numeric && match.from->lead == Hint::Disc) return false;
  if (4 * left.lookalikes > moves + 4 || (!grammar.worded && 2 * left.between > moves)) return false;
  if (!match.directed && grammar.worded && uses.size() < 3 && moves > 2) return false;
  if (evidence.own.size() > 2) return left.strays <= 10 + moves && left.strays_between <= 1 + moves / 8;

  const bool names_disc = std::ranges::count(first.slots, Hint::Disc, &Slot::lead) > 0;
  const bool has_arrow = match.to->gap_has(Kind::Arrow);
  if (!match.directed && !names_disc && first.is_worded() && (left.strays > 0 || moves < 3)) return false;
  if (unknown && !names_disc && !(has_arrow && moves > 1)) return false;
  const bool is_short = !first.alone || sample.lines[first.line].tokens.size() <= 24;
  return is_short && left.strays <= (names_disc || (has_arrow && moves > 1) ? 6 : 3) && left.strays_between == 0;
}

}  // namespace tt::hanoi::reading
