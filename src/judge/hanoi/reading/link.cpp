#include "judge/hanoi/reading/link.h"

#include <algorithm>
#include <map>

namespace tt::hanoi::reading {
namespace {

constexpr std::size_t kLinksTried = 60;
/// A few more than there can be pegs, since a bug may print others.
constexpr int kMostLabels = kMostPegs + 4;

/// Its slots are alike, and evenly parted.
bool is_run(const Link& link) {
  for (int i = 1; i < link.size; ++i) {
    if (link.numeric[i] != link.numeric[0] || link.gaps[i] != link.gaps[1]) return false;
  }
  return true;
}

bool fits(const Link& link, Slots slots) {
  int words_for_numbers = 0;
  for (int i = 0; i < link.size; ++i) {
    if (i > 0 && slots[i].gap != link.gaps[i]) return false;
    if (slots[i].numeric == link.numeric[i]) continue;
    // The "None" of "1 -> None" is a mistake to be reported.
    if (slots[i].numeric || i != link.second || link.gaps[i] == 0 || words_for_numbers++ > 0) return false;
  }
  return true;
}

Match match_at(const Link& link, Slots slots, int start) {
  const Slot& first = slots[start + link.first];
  const Slot& second = slots[start + link.second];
  const bool reversed = second.gap_has(Kind::BackArrow) || (first.lead == Hint::To && second.lead == Hint::From);
  const bool directed = reversed || second.gap_has(Kind::Arrow) || second.lead == Hint::To ||
                        (first.lead == Hint::From && second.lead != Hint::Disc);
  return {reversed ? &second : &first, reversed ? &first : &second, start,
          start + link.first,          start + link.second,         directed};
}

/// A word beside the pegs of each move, as in "A a C A a B", is the same each time. One that changes is a peg too.
bool spares_no_peg(const Link& link, Slots run) {
  for (int at = link.size; at < std::ssize(run) && !link.numeric[0]; ++at) {
    const int place = at % link.size;
    if (place != link.first && place != link.second && run[at].label != run[place].label) return false;
  }
  return true;
}

/// Every link that fits somewhere, the commonest first.
std::vector<Link> links_in(std::span<const std::vector<Slot>> lines) {
  std::map<Link, int> counts;
  for (const std::vector<Slot>& slots : lines) {
    for (std::size_t start = 0; start + 1 < slots.size(); ++start) {
      Link link{.size = 1, .numeric = {slots[start].numeric}};
      for (; link.size < Link::kMostSlots && start + link.size < slots.size();) {
        link.numeric[link.size] = slots[start + link.size].numeric;
        link.gaps[link.size] = slots[start + link.size].gap;
        link.second = link.size++;
        if (link.numeric[link.second] == link.numeric[0]) ++counts[link];
      }
    }
  }
  std::vector<Link> spans;
  for (const auto& [link, count] : counts) spans.push_back(link);
  std::ranges::stable_sort(spans, {}, [&](const Link& link) { return -counts[link]; });
  spans.resize(std::min(spans.size(), kLinksTried));
  // In a run of numbers any two may be the pegs. The last two mostly are, so they win a tie.
  std::vector<Link> links;
  for (Link link : spans) {
    const int last = link.second;
    for (link.second = last; link.second > 0; --link.second) {
      for (link.first = link.second - 1; link.first >= 0; --link.first) {
        if (is_run(link) || (link.first == 0 && link.second == last)) links.push_back(link);
      }
    }
  }
  return links;
}

int score_of(const Link& link, std::span<const std::vector<Slot>> lines, bool last_is_cut) {
  Trial trial;
  std::vector<Match> matches;
  int score = 0;
  int count = 0;
  std::array<const Slot*, 2> constant{};
  for (const std::vector<Slot>& slots : lines) {
    find_matches(link, slots, last_is_cut && &slots == &lines.back(), matches);
    for (const Match& match : matches) {
      // Programs print one move a line, or many.
      score += likeness(match, trial) * (matches.size() == 2 && lines.size() > 2 ? 1 : 3);
      if (count++ == 0) constant = {match.from, match.to};
      if (constant[0] != nullptr && constant[0]->label != match.from->label) constant[0] = nullptr;
      if (constant[1] != nullptr && constant[1]->label != match.to->label) constant[1] = nullptr;
    }
  }
  // The "a" of "de A a C" is a slot too, but never changes. Three wrong moves may well share a peg.
  if (count > 3 && (constant[0] != nullptr) != (constant[1] != nullptr))
    score /= link.gaps[link.first + 1] == 0 ? 4 : 2;
  return 8 * trial.weighted(score) - link.size;
}

}  // namespace

void find_matches(const Link& link, Slots slots, bool is_cut, std::vector<Match>& matches) {
  matches.clear();
  const auto count = static_cast<int>(slots.size());
  const bool run = is_run(link);
  for (int start = 0; start + link.size <= count;) {
    if (!fits(link, slots.subspan(start))) {
      ++start;
      continue;
    }
    int end = start + link.size;
    while (run && end < count && slots[end].gap == link.gaps[1] && slots[end].numeric == link.numeric[0]) ++end;
    const bool used_up = ((end - start) % link.size == 0 || (is_cut && end == count)) &&
                         spares_no_peg(link, slots.subspan(start, end - start));
    for (; used_up && start + link.size <= end; start += link.size) matches.push_back(match_at(link, slots, start));
    start = end;
  }
}

std::size_t Trial::pile_of(Label label) {
  const auto index = static_cast<std::size_t>(std::ranges::find(piles_, label, &Pile::label) - piles_.begin());
  if (index == piles_.size()) piles_.push_back({label, {}});
  return index;
}

int Trial::play(Label from, Label to) {
  int disc = 0;
  if (labels() <= kMostLabels && from != kNoLabel && to != kNoLabel) {
    const std::size_t source = pile_of(from);
    const std::size_t target = pile_of(to);
    std::vector<int>& off = piles_[source].discs;
    std::vector<int>& on = piles_[target].discs;
    disc = !off.empty() ? off.back() : source == 0 ? discs_ + 1 : 0;
    if (source == target || (!on.empty() && on.back() < disc)) disc = 0;
    if (disc > 0 && !off.empty()) off.pop_back();
    if (disc > 0) on.push_back(disc);
  }
  discs_ = std::max(discs_, disc);
  const std::pair<Label, Label> pair = std::minmax(from, to);
  in_rhythm_ +=
      moves_ >= 3 && from != to && pair == last_pairs_[moves_ % 3] && pair != last_pairs_[(moves_ + 2) % 3] ? 1 : 0;
  last_pairs_[moves_++ % 3] = pair;
  if (disc == 0) ++faults_;
  if (faults_ == 0) ++legal_start_;
  return disc;
}

bool Trial::ends_in_tower() const {
  return faults_ == 0 &&
         std::ranges::any_of(piles_, [&](const Pile& pile) { return std::ssize(pile.discs) == discs_; });
}

int Trial::weighted(int score) const {
  const int sound = std::clamp(legal_start_ - 2, 0, 5) + (moves_ > 2 && ends_in_tower() ? 2 : 0);
  return score * (2 + sound + 4 * in_rhythm_ / std::max(moves_ - 3, 4) + 2 * (moves_ - faults_) / std::max(moves_, 1));
}

int likeness(const Match& match, Trial& trial) {
  const Slot& from = *match.from;
  const Slot& to = *match.to;
  const bool legal = trial.play(from.label, to.label) > 0;
  if (trial.labels() > kMostLabels || from.label == kNoLabel || to.label == kNoLabel) return 0;
  const bool names_disc = from.numeric && (from.lead == Hint::Disc || to.lead == Hint::Disc);
  // Neither "…) (…" nor "from" stands inside a move.
  const Slot& second = *std::max(match.from, match.to);
  const bool crosses =
      !match.directed && (second.lead == Hint::From || (second.gap_has(Kind::Close) && second.gap_has(Kind::Open)));
  return (from.label != to.label            ? 5
          : from.numeric && !match.directed ? 1
                                            : 3) +
         (legal ? 2 : 0) + (match.directed ? 4 : 0) + (from.numeric ? 0 : 1) - (names_disc ? 3 : 0) - (crosses ? 3 : 0);
}

std::optional<Link> best_link(std::span<const std::vector<Slot>> lines, bool last_is_cut) {
  std::optional<Link> best;
  int best_score = 0;
  for (const Link& link : links_in(lines)) {
    const int score = score_of(link, lines, last_is_cut);
    if (score <= best_score) continue;
    best = link;
    best_score = score;
  }
  return best;
}

}  // namespace tt::hanoi::reading
