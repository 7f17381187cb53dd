// A link is what stands between the two pegs of a move: "to", an arrow, a comma, "から". It is learnt from the text, as
// the pattern of slots whose values behave most like pegs.
#pragma once

#include "judge/hanoi/reading/slots.h"

namespace tt::hanoi::reading {

/// Some neighbouring slots, of which two are the pegs.
struct Link {
  static constexpr int kMostSlots = 4;
  int size = 2;
  int first = 0;
  int second = 1;
  std::array<bool, kMostSlots> numeric{};
  /// Before each slot but the first.
  std::array<std::uint32_t, kMostSlots> gaps{};

  auto operator<=>(const Link& other) const = default;
};

/// Where a link fits a line.
struct Match {
  const Slot* from = nullptr;
  const Slot* to = nullptr;
  /// The indexes of the link's first slot, and of its two pegs as they are written.
  int start = 0;
  int first = 0;
  int second = 0;
  /// An arrow, or a word such as "to", says that this is a move.
  bool directed = false;
};

/// Replaces `matches`. A run of slots, such as `1 3 1 2`, must be used up, unless the line `is_cut`.
void find_matches(const Link& link, Slots slots, bool is_cut, std::vector<Match>& matches);

/// Plays moves between labels, whatever they are called, with no end of discs on the first. It skips illegal ones.
class Trial {
 public:
  /// The disc that moved, or 0.
  int play(Label from, Label to);
  int discs() const { return discs_; }
  int labels() const { return static_cast<int>(piles_.size()); }
  int faults() const { return faults_; }
  int legal_start() const { return legal_start_; }
  /// No move was illegal, and the discs that moved are in one pile.
  bool ends_in_tower() const;
  /// Chance makes a few legal moves of anything, but seldom many from the start.
  int weighted(int score) const;

 private:
  struct Pile {
    Label label;
    std::vector<int> discs;
  };
  std::size_t pile_of(Label label);

  std::vector<Pile> piles_;
  int discs_ = 0;
  int moves_ = 0;
  int faults_ = 0;
  int legal_start_ = 0;
  /// A shortest solution joins the same two pegs at every third move, which one mistake hardly hides.
  std::array<std::pair<Label, Label>, 3> last_pairs_{};
  int in_rhythm_ = 0;
};

/// How much a match looks like a move, which is then played.
int likeness(const Match& match, Trial& trial);

/// The link that makes the most and the likeliest moves of these lines, if any does.
std::optional<Link> best_link(std::span<const std::vector<Slot>> lines, bool last_is_cut);

}  // namespace tt::hanoi::reading
