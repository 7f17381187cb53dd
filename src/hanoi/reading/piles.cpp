#include "hanoi/reading/piles.h"

#include <algorithm>

namespace tt::hanoi::reading {

/// Adds the run of numbers at `first` as a pile, and returns where the run ends.
std::size_t Piles::take_pile(Tokens tokens, std::size_t first, int line, Label label) {
  const int start = static_cast<int>(numbers_.size());
  std::size_t end = first;
  for (; end < tokens.size() && tokens[end].number != kNoNumber; ++end) {
    numbers_.push_back(std::min(tokens[end].number, 255));
  }
  piles_.push_back({start, static_cast<int>(end - first), line, label});
  return end;
}

void Piles::read_line(const Scanner& scanner, int line) {
  const Tokens tokens = scanner.tokens();
  const std::size_t piles_before = piles_.size();
  const std::size_t numbers_before = numbers_.size();
  const auto is = [&](std::size_t index, Kind kind) { return index < tokens.size() && tokens[index].kind == kind; };
  bool alone = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool bracketed = is(i, Kind::Open);
    const bool after_label = i > 0 && is(i, Kind::Colon) && !is(i + 1, Kind::Open) && !(i > 1 && is(i - 2, Kind::Verb));
    if (!bracketed && (!after_label || tokens.back().kind == Kind::Close)) continue;
    const std::size_t lead = i > 0 && is(i - 1, Kind::Colon) ? i - 1 : i;
    const std::size_t end = take_pile(tokens, i + 1, line, lead > 0 ? tokens[lead - 1].label : kNoLabel);
    if (bracketed ? !is(end, Kind::Close) : piles_.back().label == kNoLabel || is(end, Kind::Open)) {
      piles_.pop_back();
    } else {
      alone = lead <= 1 && end + (bracketed ? 1 : 0) == tokens.size() && tokens[i].bracket != '(';
    }
  }
  const std::size_t found = piles_.size() - piles_before;
  if (found >= 3 && !in_rows_) {
    piles_.erase(piles_.begin(), piles_.begin() + static_cast<int>(piles_before));
    in_rows_ = true;
  } else if (found < 3 && (in_rows_ || found != 1 || !alone)) {
    piles_.resize(piles_before);
    numbers_.resize(numbers_before);
  }
}

/// "Discs: 3" looks like a pile, but its label does not keep coming back.
void Piles::drop_strays() {
  std::vector<int> uses;
  int most = 0;
  for (const Pile& pile : piles_) {
    uses.resize(std::max<std::size_t>(uses.size(), pile.label + 2));
    most = std::max(most, ++uses[pile.label + 1]);
  }
  std::erase_if(piles_, [&](const Pile& pile) { return 2 * uses[pile.label + 1] <= most; });
}

int Piles::count_pegs() const {
  const int count = static_cast<int>(piles_.size());
  int in_first = 1;
  while (in_first < count &&
         (in_rows_ ? piles_[in_first].line == piles_[0].line : piles_[in_first].label != piles_[0].label)) {
    ++in_first;
  }
  if (in_first >= 3 && in_first <= kMostPegs) return in_first;
  // With no such marks, count the piles for each appearance of disc 1.
  int states = 0;
  for (const Pile& pile : piles_) {
    for (int i = 0; i < pile.size; ++i) states += numbers_[pile.first + i] == 1 ? 1 : 0;
  }
  return states == 0 ? 0 : (count + states / 2) / states;
}

int Piles::settle() {
  if (!in_rows_) drop_strays();
  pegs_ = count_pegs();
  if (pegs_ < 3 || pegs_ > kMostPegs || std::ssize(piles_) < pegs_) return 0;
  int zeros = 0;
  bool all_pairs = true;
  for (int peg = 0; peg < pegs_; ++peg) {
    const Pile& pile = piles_[peg];
    all_pairs = all_pairs && pile.size == 2;
    for (int i = 0; i < pile.size; ++i) ++(numbers_[pile.first + i] == 0 ? zeros : discs_);
  }
  // One zero is a disc. More are the unused places of fixed arrays.
  smallest_ = zeros == 1 ? 0 : 1;
  discs_ += 1 - smallest_;
  Position first;
  if (all_pairs || discs_ == 0 || discs_ > kMostDiscs || !read_position(0, first)) return 0;
  return static_cast<int>(piles_.size()) / pegs_;
}

bool Piles::read_position(int state, Position& position) const {
  constexpr Peg kMissing = kMostPegs;
  position.assign(discs_, kMissing);
  int placed = 0;
  for (int peg = 0; peg < pegs_; ++peg) {
    const Pile& pile = piles_[state * pegs_ + peg];
    for (int i = 0; i < pile.size; ++i) {
      const int index = numbers_[pile.first + i] - smallest_;
      if (index < 0) continue;
      if (index >= discs_ || position[index] != kMissing) return false;
      position[index] = peg;
      ++placed;
    }
  }
  return placed == discs_;
}

}  // namespace tt::hanoi::reading
