#include "judge/hanoi/reading/slots.h"

#include <algorithm>

namespace tt::hanoi::reading {

Slots SlotCutter::cut(Tokens tokens) {
  slots_.clear();
  Slot slot;
  bool has_words = false;
  for (const Token& token : tokens) {
    const Word* word = token.kind == Kind::Word ? &(*words_)[token.label] : nullptr;
    Label name = word != nullptr ? naming_.name_of(token.label) : token.label;
    if (name == kNoLabel && word != nullptr && word->shape != Word::Shape::Long) name = token.label;
    if (name == Naming::kRestOfName) continue;
    if (name >= 0 || token.kind == Kind::Number) {
      slot.label = name;
      slot.numeric = word == nullptr;
      slot.number = token.number;
      slot.end = token.end;
      slots_.push_back(slot);
      slot = {};
      continue;
    }
    if (word != nullptr) {
      if (slot.gap == 0 && !slots_.empty()) slots_.back().next = token.label;
      slot.gap_words = slot.gap_words * 8191 + token.label + 1;
      if (word->hint != Hint::None) slot.lead = word->hint;
      has_words = true;
    }
    slot.gap = slot.gap * 8191 + (word != nullptr ? token.label + 16 : static_cast<int>(token.kind));
    slot.gap_kinds |= Slot::bit(token.kind);
    if (token.symbol == '|') (slots_.empty() ? slot : slots_.back()).barred = true;
  }
  if (slots_.empty() || (!has_words && slots_.size() == columns_.size())) follow_header(tokens, has_words);
  return slots_;
}

/// A header such as `to,from,disc` names both pegs, and has nothing that varies.
void SlotCutter::follow_header(Tokens tokens, bool has_words) {
  for (std::size_t i = 0; i < slots_.size(); ++i) slots_[i].lead = columns_[i];
  if (!has_words) return;
  std::vector<Hint> hints;
  for (const Token& token : tokens) {
    if (token.kind == Kind::Word) hints.push_back((*words_)[token.label].hint);
  }
  if (std::ranges::count(hints, Hint::From) == 1 && std::ranges::count(hints, Hint::To) == 1) columns_ = hints;
}

}  // namespace tt::hanoi::reading
