// A line as its slots, which may vary from move to move, and the fixed words between them.
#pragma once

#include "judge/hanoi/reading/naming.h"

namespace tt::hanoi::reading {

struct Slot {
  /// None for a number of several digits.
  Label label = kNoLabel;
  bool numeric = false;
  int number = kNoNumber;
  int end = 0;
  /// What stands between it and the slot before: a hash of all of it, and of the words alone.
  std::uint32_t gap = 0;
  std::uint32_t gap_words = 0;
  /// A bit for each `Kind` in the gap.
  std::uint8_t gap_kinds = 0;
  /// A bar stands next to it.
  bool barred = false;
  /// The last hint in the gap, or that of the slot's column in a table's header.
  Hint lead = Hint::None;
  /// The fixed word that follows it, if one does.
  Label next = kNoLabel;

  static constexpr unsigned bit(Kind kind) { return 1U << static_cast<unsigned>(kind); }
  bool gap_has(Kind kind) const { return (gap_kinds & bit(kind)) != 0; }
};
using Slots = std::span<const Slot>;

class SlotCutter {
 public:
  SlotCutter(const std::vector<Word>& words, Naming naming) : words_(&words), naming_(std::move(naming)) {}

  /// They last until the next call. Lines must come in order, since a header speaks for the rows below it.
  Slots cut(Tokens tokens);

 private:
  void follow_header(Tokens tokens, bool has_words);

  const std::vector<Word>* words_;
  Naming naming_;
  std::vector<Slot> slots_;
  std::vector<Hint> columns_;
};

}  // namespace tt::hanoi::reading
