// Fitting a grammar to one line.
#include <algorithm>

#include "judge/hanoi/reading/grammar.h"

namespace tt::hanoi::reading {

bool is_drawing(const Grammar& grammar, Slots slots) {
  return grammar.has_drawings && std::ranges::any_of(slots, [](const Slot& slot) { return slot.barred; }) &&
         std::ranges::none_of(slots, [](const Slot& slot) { return slot.gap_has(Kind::Arrow) || slot.gap_words != 0; });
}

int match_line(const Grammar& grammar, Slots slots, bool is_cut, std::vector<Match>& matches) {
  if (is_drawing(grammar, slots)) return -1;
  for (int link = 0; link < std::ssize(grammar.links); ++link) {
    find_matches(grammar.links[link], slots, is_cut, matches);
    if (!matches.empty()) return link;
  }
  return -1;
}

std::uint32_t key_of(int link, const Line& line, Slots slots, std::span<const Match> matches) {
  auto key = static_cast<std::uint32_t>(link);
  // Two matches after a word may be the four numbers of a call.
  if (matches.size() > (slots[0].gap_words != 0 ? 2 : 1) || line.in_parts) return key;
  key += matches.size() > 1 ? 4 : 0;
  // The brackets of a list differ on its first and last lines, so they do not count.
  constexpr unsigned kTelling = Slot::bit(Kind::Colon) | Slot::bit(Kind::Mark) | Slot::bit(Kind::Arrow);
  unsigned kinds = 0;
  std::uint32_t words = 0;
  for (const Slot& slot : slots.first(matches[0].first + 1)) {
    if (slot.gap_words != 0) words = words * 131'071 + slot.gap_words;
    kinds |= slot.gap_kinds & kTelling;
  }
  return key + 8 * ((words * 8191 + slots[matches[0].second].next + 1) * 521 + kinds);
}

const Slot* slot_beside(Slots slots, std::span<const Match> matches, std::size_t index, int place) {
  const Match& match = matches[index];
  const int at =
      std::array{match.first - 1, match.first + 1, match.second + 1, match.first - 2, match.first - 3}[place];
  const int begin = index > 0 ? matches[index - 1].second + 1 : 0;
  const int end = index + 1 < matches.size() ? matches[index + 1].first : static_cast<int>(slots.size());
  return at >= begin && at < end && at != match.second && slots[at].number != kNoNumber ? &slots[at] : nullptr;
}

}  // namespace tt::hanoi::reading
