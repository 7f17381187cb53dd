// Each side finishes a whole level before the other takes a turn. While the sides have not met, every route is longer
// than their two depths together, so the first meeting lies on a shortest route.
#include "puzzles/hanoi/rules/search.h"

namespace tt::hanoi {

std::size_t RouteSearch::Side::slot_of(Code code) const {
  const std::size_t mask = slots.size() - 1;
  std::size_t slot = (((code ^ (code >> 29U)) * 0x9e3779b97f4a7c15U) >> 36U) & mask;
  while (slots[slot] >= 0 && seen[slots[slot]] != code) slot = (slot + 1) & mask;
  return slot;
}

void RouteSearch::Side::add(Code code) {
  slots[slot_of(code)] = static_cast<int>(seen.size());
  seen.push_back(code);
  if (2 * seen.size() < slots.size()) return;
  slots = std::vector<int>(2 * slots.size(), -1);
  for (std::size_t i = 0; i < seen.size(); ++i) slots[slot_of(seen[i])] = static_cast<int>(i);
}

RouteSearch::RouteSearch(const Solution& solution, int most_positions)
    : pegs_(solution.puzzle().pegs),
      discs_(largest_difference(solution.plan().start(), solution.plan().goal())),
      bits_(pegs_ > 4 ? 3 : 2),
      most_positions_(most_positions),
      ended_(discs_ == 0 || discs_ * bits_ > 64),
      route_{discs_ == 0, {}} {
  if (ended_) return;
  sides_[0].add(encode(solution.plan().start()));
  sides_[1].add(encode(solution.plan().goal()));
}

RouteSearch::Code RouteSearch::encode(const Position& position) const {
  Code code = 0;
  for (int i = 0; i < discs_; ++i) code |= Code{position[i]} << (i * bits_);
  return code;
}

RouteSearch::Code RouteSearch::after(Code code, Move move) const {
  return code ^ ((Code{move.from} ^ move.to) << ((move.disc - 1) * bits_));
}

const std::vector<Move>& RouteSearch::moves_from(Code code) {
  legal_moves_.clear();
  unsigned covered = 0;
  for (int disc = 1; disc <= discs_; ++disc, code >>= bits_) {
    const auto from = static_cast<Peg>(code & ((1U << bits_) - 1));
    if ((covered >> from & 1U) != 0) continue;
    covered |= 1U << from;
    for (int to = 0; to < pegs_; ++to) {
      if ((covered >> to & 1U) == 0)
        legal_moves_.push_back({static_cast<std::uint8_t>(disc), from, static_cast<Peg>(to)});
    }
  }
  return legal_moves_;
}

/// The neighbour that was seen first is one step nearer the side's end, so no parents need be kept.
std::vector<Move> RouteSearch::way_home(const Side& side, Code code) {
  std::vector<Move> way;
  for (int earliest = side.index_of(code); earliest > 0; code = side.seen[earliest]) {
    way.push_back({});
    for (const Move move : moves_from(code)) {
      const int index = side.index_of(after(code, move));
      if (index < 0 || index >= earliest) continue;
      earliest = index;
      way.back() = move;
    }
  }
  return way;
}

void RouteSearch::meet(Code code) {
  const std::vector<Move> back = way_home(sides_[0], code);
  for (std::size_t i = back.size(); i-- > 0;) route_.moves.push_back({back[i].disc, back[i].to, back[i].from});
  for (const Move move : way_home(sides_[1], code)) route_.moves.push_back(move);
  route_.found = true;
}

bool RouteSearch::run(Budget& budget) {
  // A look-up in a table this large misses the cache.
  constexpr int kUnitsPerMove = 5;
  while (!ended_ && !budget.spent()) {
    if (sides_[turn_].expanded == sides_[turn_].level_end) {
      turn_ = sides_[1].waiting() < sides_[0].waiting() ? 1 : 0;
      sides_[turn_].level_end = static_cast<int>(sides_[turn_].seen.size());
    }
    Side& side = sides_[turn_];
    const Code code = side.seen[side.expanded++];
    for (const Move move : moves_from(code)) {
      budget.spend(kUnitsPerMove);
      const Code next = after(code, move);
      if (side.index_of(next) >= 0) continue;
      side.add(next);
      if (sides_[1 - turn_].index_of(next) < 0) continue;
      meet(next);
      break;
    }
    ended_ = route_.found || positions_seen() >= most_positions_;
  }
  return ended_;
}

}  // namespace tt::hanoi
