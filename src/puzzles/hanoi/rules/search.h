#pragma once

#include "base/budget.h"
#include "puzzles/hanoi/rules/solution.h"

namespace tt::hanoi {

/// Breadth-first search from both ends for a shortest way on from a solution's listed moves, on 4 or more pegs.
class RouteSearch {
 public:
  /// About 100 MB, and more than there are for 11 discs on 4 pegs.
  static constexpr int kMostPositions = 4'200'000;

  explicit RouteSearch(const Solution& solution, int most_positions = kMostPositions);

  /// True once it has ended: with a route, or because there are too many positions.
  bool run(Budget& budget);
  /// Not `found` while the search goes on, or if it gave up.
  const Route& route() const { return route_; }
  int positions_seen() const { return static_cast<int>(sides_[0].seen.size() + sides_[1].seen.size()); }

 private:
  /// A position, with a few bits for each disc.
  using Code = std::uint64_t;

  struct Side {
    /// In order of distance from this side's end.
    std::vector<Code> seen;
    /// A hash table of indexes into `seen`.
    std::vector<int> slots = std::vector<int>(64, -1);
    int expanded = 0;
    int level_end = 0;

    std::size_t slot_of(Code code) const;
    int index_of(Code code) const { return slots[slot_of(code)]; }
    void add(Code code);
    int waiting() const { return static_cast<int>(seen.size()) - expanded; }
  };

  Code encode(const Position& position) const;
  Code after(Code code, Move move) const;
  const std::vector<Move>& moves_from(Code code);
  std::vector<Move> way_home(const Side& side, Code code);
  void meet(Code code);

  int pegs_;
  int discs_;
  unsigned bits_;
  int most_positions_;
  std::array<Side, 2> sides_;
  int turn_ = 0;
  bool ended_ = false;
  std::vector<Move> legal_moves_;
  Route route_;
};

}  // namespace tt::hanoi
