#include "judge/hanoi/mistakes/stacks.h"

#include <algorithm>
#include <map>

namespace tt::hanoi::mistakes {
namespace {

using namespace trace;

struct Transfer {
  const Change* taken;
  const Change* put;
};

std::vector<Transfer> find_transfers(std::span<const Change> changes) {
  std::vector<Transfer> transfers;
  // A loop may hold the top discs of two pegs, and put one of them back.
  std::map<ValueId, const Change*> in_hand;
  // A disc may be copied to its new peg just before it leaves the old.
  const Change* copy = nullptr;
  for (const Change& change : changes) {
    if (change.kind != Op::Add && change.kind != Op::Remove) continue;
    const Change* const copied = std::exchange(copy, nullptr);
    if (change.kind == Op::Remove) {
      if (copied != nullptr && copied->value == change.value && copied->object != change.object) {
        transfers.push_back({&change, copied});
      } else {
        in_hand[change.value] = &change;
      }
    } else if (const auto held = in_hand.extract(change.value); !held) {
      copy = &change;
    } else if (held.mapped()->object != change.object) {
      transfers.push_back({held.mapped(), &change});
    }
  }
  return transfers;
}

/// Those of the last puzzle, if the program sets up several: as far back as each shares a list with a later one.
std::span<const Transfer> last_puzzle(std::span<const Transfer> transfers) {
  std::vector<int> lists{transfers.back().put->object};
  std::size_t first = transfers.size();
  for (; first > 0 && lists.size() <= kMostPegs; --first) {
    const std::array ends{transfers[first - 1].taken->object, transfers[first - 1].put->object};
    const auto known = [&](int list) { return holds(lists, list); };
    if (std::ranges::none_of(ends, known)) break;
    if (!std::ranges::all_of(ends, known)) lists.push_back(known(ends[0]) ? ends[1] : ends[0]);
  }
  return transfers.subspan(first);
}

template <class Item>
std::uint8_t index_in(std::vector<Item>& items, Item item) {
  const auto index = std::ranges::find(items, item) - items.begin();
  if (index == std::ssize(items)) items.push_back(item);
  return static_cast<std::uint8_t>(index);
}

/// The smallest first. Numbers may run either way, and other items are taken to come off the tower in order.
std::vector<ValueId> discs_in(const Evidence& evidence, std::span<const Transfer> transfers) {
  std::vector<ValueId> discs;
  for (const Transfer& transfer : transfers) {
    if (discs.size() <= kMostDiscs) index_in(discs, transfer.put->value);
  }
  const auto number = [&](ValueId disc) { return evidence.integer(disc); };
  if (!std::ranges::all_of(discs, [&](ValueId disc) { return number(disc).has_value(); })) return discs;
  const ValueId first = discs[0];
  std::ranges::sort(discs, {}, number);
  if (discs.back() == first) std::ranges::reverse(discs);
  return discs;
}

}  // namespace

Stacks follow_stacks(const Evidence& evidence, int pegs) {
  const std::vector<Transfer> all = find_transfers(evidence.recording.changes);
  if (all.empty()) return {};
  const std::span<const Transfer> transfers = last_puzzle(all);
  std::vector<ValueId> discs = discs_in(evidence, transfers);
  // Whatever an empty peg's list holds, such as its name, is no disc.
  Stacks stacks{.discs = transfers[0].taken->size + 1 - (transfers[0].put->size - 1)};
  if (stacks.discs < 1 || stacks.discs > kMostDiscs || discs.size() > kMostDiscs) return {};
  std::vector<int> lists;
  for (const Transfer& transfer : transfers) {
    const Peg from = index_in(lists, transfer.taken->object);
    const Peg to = index_in(lists, transfer.put->object);
    if (std::ssize(lists) > pegs) return {};
    const int disc = discs.size() == 1 ? 0 : index_in(discs, transfer.put->value) + 1;
    stacks.moves.push_back({static_cast<std::uint8_t>(disc), from, to});
    stacks.steps.push_back(std::max(transfer.taken->step, transfer.put->step));
  }
  return stacks;
}

}  // namespace tt::hanoi::mistakes
