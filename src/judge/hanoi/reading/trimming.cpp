#include "judge/hanoi/reading/trimming.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace tt::hanoi::reading {
namespace {

constexpr std::size_t kMostTitles = 3;

/// Greater for a list that is more likely the program's whole answer. A program with a bug in its pegs mostly still
/// prints 2^n - 1 moves.
auto likelihood(std::span<const Entry> entries) {
  Trial trial;
  for (std::size_t i = 0; i < entries.size() && trial.faults() == 0; ++i) trial.play(entries[i].from, entries[i].to);
  const bool usual_length = std::has_single_bit(entries.size() + 1) && entries.size() > 1;
  return std::tuple(trial.ends_in_tower() && trial.discs() > 1, usual_length, trial.legal_start());
}

}  // namespace

void keep_one_run(std::vector<Entry>& entries, std::vector<Statement>& statements, int discs, Notes& notes) {
  std::vector<Statement> headings;
  for (const Statement& statement : statements) {
    if (statement.moves_before == entries.size()) break;
    if (!headings.empty() && headings.back().moves_before == statement.moves_before) headings.pop_back();
    if (!headings.empty() && statement.discs <= headings.back().discs) return;
    headings.push_back(statement);
  }
  if (headings.size() < 2 || headings[0].moves_before > 0) return;
  auto chosen = std::ranges::find(headings, discs, &Statement::discs);
  if (chosen == headings.end()) --chosen;
  if (chosen + 1 != headings.end()) entries.resize((chosen + 1)->moves_before);
  entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(chosen->moves_before));
  statements = {{chosen->discs, true, chosen->line}};
  notes.doubts.push_back(
      tr("The text has several solutions. Only the one under line {line} was checked.", cat(chosen->line)));
  for (const Statement& other : headings) {
    if (other.discs == chosen->discs || notes.choices.size() == 4) continue;
    notes.choices.push_back({trn("Check {n} disc", "Check {n} discs", other.discs), {{"discs", cat(other.discs)}}});
  }
}

std::vector<int> drop_titles_and_footers(std::vector<Entry>& entries, const std::vector<Word>& words) {
  const std::size_t count = entries.size();
  std::vector<int> uses(words.size());
  for (const Entry& entry : entries) {
    ++uses[entry.from];
    ++uses[entry.to];
  }
  // "x y" heads the columns, and "3 7" counts the discs and the moves.
  const auto is_odd = [&](Label label) {
    return uses[label] == 1 &&
           !(words[label].shape == Word::Shape::Letter && lower(words[label].text[0]) < peg_letter(kMostPegs));
  };
  if (count > 3 && entries[0].line != entries[1].line && (is_odd(entries[0].from) || is_odd(entries[0].to))) {
    entries[0].line = -std::abs(entries[0].line);
  }
  std::size_t titles = 0;
  std::size_t footers = 0;
  while (titles < kMostTitles && titles + 1 < count && entries[titles].line < 0) ++titles;
  while (footers < kMostTitles && footers + 1 < count && entries[count - 1 - footers].line < 0) ++footers;
  std::span<const Entry> best = entries;
  for (std::size_t first = 0; first <= titles; ++first) {
    for (std::size_t last = 0; last <= footers && first + last < count; ++last) {
      const auto kept = std::span<const Entry>(entries).subspan(first, count - first - last);
      if (first + last > 0 && likelihood(kept) > likelihood(best)) best = kept;
    }
  }
  const auto begin = static_cast<std::size_t>(best.data() - entries.data());
  const std::size_t end = begin + best.size();
  std::vector<int> dropped;
  for (std::size_t i = 0; i < count; ++i) {
    entries[i].line = std::abs(entries[i].line);
    if (i < begin || i >= end) dropped.push_back(entries[i].line);
  }
  entries.resize(end);
  entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(begin));
  return dropped;
}

Numbering numbering_of(const std::vector<Entry>& entries) {
  // Each legal move votes for the numbering that it agrees with, so that one wrong disc does not change the others.
  constexpr std::size_t kVoters = 200;
  int from_zero = 0;
  int from_one = 0;
  int counting_down = 0;
  int numbered = 0;
  Trial trial;
  const int top = entries.empty() ? 0 : entries[0].disc;
  for (const Entry& entry : std::span(entries).first(std::min(entries.size(), kVoters))) {
    const int disc = trial.play(entry.from, entry.to);
    if (entry.disc == kNoNumber) continue;
    ++numbered;
    from_zero += entry.disc == 0 ? 1 : 0;
    from_one += entry.disc == 1 ? 1 : 0;
    counting_down += disc > 0 && entry.disc == std::int64_t{top} + 1 - disc ? 1 : 0;
  }
  int least = top;
  for (const Entry& entry : entries) least = entry.disc == kNoNumber ? least : std::min(least, entry.disc);
  const bool down = top > least && top <= kMostDiscs && least >= 0 && least <= 1 && numbered > 2 &&
                    (trial.legal_start() > 2 || trial.faults() == 0) &&
                    counting_down >= std::min(trial.legal_start(), numbered) - (numbered > 3 ? 1 : 0) &&
                    counting_down > 2;
  if (down) return {least, top + 1 - least};
  return {from_zero > 0 && (top == 0 || 2 * from_zero >= from_one) ? 0 : 1};
}

}  // namespace tt::hanoi::reading
