#include "judge/hanoi/reading/discs.h"

#include <algorithm>

namespace tt::hanoi::reading {

bool Statements::read(const Clause& clause, const Words& words, std::size_t moves_before) {
  std::vector<Term> terms;
  std::ranges::copy_if(clause.terms, std::back_inserter(terms), [](const Term& term) {
    return term.is_value() || term.kind == Kind::Colon || term.kind == Kind::Open || term.symbol == '?';
  });
  const auto is = [&](std::size_t index, Kind kind) { return index < terms.size() && terms[index].kind == kind; };
  const auto is_discs = [&](std::size_t index) {
    return index < terms.size() && (words.hint(terms[index]) == Hint::Disc || words.hint(terms[index]) == Hint::Discs);
  };
  const auto is_n = [&](std::size_t index) { return is(index, Kind::Word) && lower(terms[index].text) == "n"; };
  const auto state = [&](std::size_t index, bool firm) {
    const int discs = terms[index].number;
    asked_ = false;
    if (discs >= 0 && discs <= kMostDiscs) all_.push_back({discs, firm, clause.line, moves_before});
    return discs >= 0 && discs <= kMostDiscs;
  };
  if (asked_ && terms.size() == 1 && is(0, Kind::Number)) return state(0, true);
  bool about_discs = false;
  bool counted = false;
  std::size_t loose = terms.size();
  for (std::size_t at = terms.size(); at-- > 0;) {
    about_discs = about_discs || is_discs(at) || is_n(at);
    if (!is(at, Kind::Number)) continue;
    counted = counted || is_discs(at + 1);
    const bool is_argument = is(at - 2, Kind::Word) && terms[at - 1].symbol == '(';
    if (is_discs(at + 1) || (is_n(at - 2) && is(at - 1, Kind::Colon)) || is_argument) loose = at;
  }
  // "Number of discs (1 to 9): 3", but not "Moves for 3 discs: 7".
  const auto is_prompt_end = [&](std::size_t index) { return is(index, Kind::Colon) || is(index, Kind::Sign); };
  const std::size_t last = terms.size() - 1;
  const bool labelled = is_prompt_end(last - 1) ? std::ranges::count(terms, Kind::Colon, &Term::kind) <= 1
                                                : last > 0 && words.hint(terms[last - 1]) == Hint::Discs;
  if (about_discs && !counted && is(last, Kind::Number) && labelled) return state(last, true);
  asked_ = about_discs && !counted && is_prompt_end(last);
  return loose < terms.size() && !asked_ && state(loose, false);
}

/// Whatever the pegs, the smallest disc moves first and most often.
Numbering numbering_of(std::span<const Entry> entries) {
  std::array<int, kMostDiscs + 2> uses{};
  int numbered = 0;
  for (const Entry& entry : entries) {
    if (entry.disc == kNoNumber) continue;
    ++numbered;
    ++uses[std::clamp(entry.disc, 0, kMostDiscs + 1)];
  }
  if (numbered == 0) return {};
  const int top = std::clamp(entries[0].disc, 0, kMostDiscs);
  const int least = uses[0] > 0 ? 0 : 1;
  const bool is_greatest = std::all_of(uses.begin() + top + 1, uses.end(), [](int count) { return count == 0; });
  if (numbered > 2 && top > least && is_greatest && uses[least] == 1 && 2 * uses[top] > numbered)
    return {least, top + 1 - least};
  return {uses[0] > 0 && (entries[0].disc == 0 || 2 * uses[0] >= uses[1]) ? 0 : 1};
}

}  // namespace tt::hanoi::reading
