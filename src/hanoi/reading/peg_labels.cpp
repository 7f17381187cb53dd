#include "hanoi/reading/peg_labels.h"

#include <algorithm>

namespace tt::hanoi::reading {
namespace {

using Shape = Word::Shape;

/// In the order of their first use.
std::vector<int> labels_in(const std::vector<Entry>& entries, std::size_t word_count) {
  std::vector<int> labels;
  std::vector<int> seen(word_count);
  for (const Entry& entry : entries) {
    if (seen[entry.from]++ == 0) labels.push_back(entry.from);
    if (seen[entry.to]++ == 0) labels.push_back(entry.to);
  }
  return labels;
}

/// The peg that a label names by itself, or -1. `zero` is the digit of peg a.
int plain_peg(const Word& word, const Texts& names, char zero) {
  for (const bool exactly : {true, false}) {
    for (std::size_t peg = 0; peg < names.size(); ++peg) {
      if (exactly ? names[peg] == word.text : lower(names[peg]) == lower(word.text)) return static_cast<int>(peg);
    }
  }
  if (word.shape == Shape::Long) return -1;
  const int peg = lower(word.text[0]) - (word.shape == Shape::Digit ? zero : 'a');
  return peg < kMostPegs ? peg : -1;
}

/// Names of the program's own: "left", "middle" and "right" by their meaning, "X", "Y" and "Z" by the alphabet, and
/// others by first use.
void place_names(std::vector<int> labels, const std::vector<Word>& words, PegLabels& matched) {
  const int count = static_cast<int>(matched.names.size());
  labels.resize(std::min<std::size_t>(labels.size(), count));
  std::vector<int> ranks;
  bool alphabetical = true;
  for (const int label : labels) {
    ranks.push_back(0);
    for (const int other : labels) ranks.back() += words[other].text < words[label].text ? 1 : 0;
    alphabetical = alphabetical && words[label].text.size() == words[labels[0]].text.size() && ranks[0] == 0;
  }
  std::array<bool, kMostPegs> taken{};
  for (const bool by_preference : {true, false}) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const Word& word = words[labels[i]];
      const int preferred = word.place == 2 ? count - 1 : word.place < 0 && alphabetical ? ranks[i] : word.place;
      const int peg = by_preference ? preferred : static_cast<int>(std::ranges::find(taken, false) - taken.begin());
      if (matched.pegs[labels[i]] >= 0 || peg < 0 || taken[peg]) continue;
      taken[peg] = true;
      matched.pegs[labels[i]] = peg;
      matched.names[peg] = word.text;
    }
  }
  for (int peg = 0; peg < count; ++peg) {
    if (!taken[peg]) matched.names[peg] = cat("peg ", peg + 1);
  }
}

}  // namespace

void drop_unrelated(std::vector<Entry>& entries, const std::vector<Word>& words) {
  // Labels that meet in a move share a group. So do all letters, all digits and all given names.
  std::vector<int> groups(words.size() + 4);
  std::vector<int> weights(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const bool is_short = i < words.size() && words[i].shape != Shape::Long;
    groups[i] = static_cast<int>(is_short ? words.size() + static_cast<int>(words[i].shape) : i);
  }
  const auto group_of = [&](int label) {
    while (groups[label] != label) label = groups[label] = groups[groups[label]];
    return label;
  };
  for (const Entry& entry : entries) {
    const int group = group_of(entry.to);
    groups[group_of(entry.from)] = group;
  }
  // A later line wins a tie, as titles come first; and so does a short label against a word.
  int best = 0;
  for (const Entry& entry : entries) {
    const int group = group_of(entry.from);
    weights[group] += words[entry.from].shape == Shape::Long ? 2 : 3;
    if (weights[group] >= weights[best]) best = group;
  }
  std::erase_if(entries, [&](const Entry& entry) { return group_of(entry.from) != best; });
  // Two unknown words, met once, are far more often a remark than the solution for one disc.
  const auto unknown = [&](Label label) { return words[label].shape == Shape::Long && words[label].place < 0; };
  if (entries.size() == 1 && !entries[0].number_is_disc && unknown(entries[0].from)) entries.clear();
}

PegLabels match_labels(const std::vector<Entry>& entries, const std::vector<Word>& words, const Known& known) {
  const std::vector<int> labels = labels_in(entries, words.size());
  char zero = '1';
  for (const int label : labels) {
    if (words[label].text == "0") zero = '0';
  }
  PegLabels matched{std::vector<int>(words.size(), -1), known.names};
  int plain_count = 0;
  int highest = 2;
  for (const int label : labels) {
    matched.pegs[label] = plain_peg(words[label], known.names, zero);
    plain_count += matched.pegs[label] >= 0 ? 1 : 0;
    highest = std::max(highest, matched.pegs[label]);
  }
  // "S", "D" and "A" are names, though two of them could be letters of pegs. Among a, b and c, "x" is a mistake.
  const bool all_plain = plain_count == std::ssize(labels);
  const bool own_names = known.names.empty() && !all_plain && plain_count < 3;
  const int needed = own_names ? std::clamp(static_cast<int>(labels.size()), 3, kMostPegs) : highest + 1;
  const int count = known.pegs > 0 ? known.pegs : needed;
  matched.names.resize(count);
  for (int& peg : matched.pegs) {
    if (peg >= count || own_names) peg = -1;
  }
  if (own_names) {
    place_names(labels, words, matched);
  } else if (known.names.empty()) {
    const char sample = labels.empty() ? 'a' : words[labels[0]].text[0];
    const char first = is_digit(sample) ? zero : sample == lower(sample) ? 'a' : 'A';
    for (int peg = 0; peg < count; ++peg) matched.names[peg] = static_cast<char>(first + peg);
  }
  return matched;
}

}  // namespace tt::hanoi::reading
