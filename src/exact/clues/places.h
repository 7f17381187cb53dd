// For each vertex, the places in the tour that it may still have. Narrowing them is what a person does who solves a
// Numbrix: a number needs its predecessor on one neighbour and its successor on another, each number goes somewhere,
// and a square with only two ways in must use both.
#pragma once

#include <array>
#include <bit>

#include "base/budget.h"
#include "hamilton/problem.h"

namespace tt::exact::clues {

using hamilton::Path;
using hamilton::Problem;
using hamilton::Vertex;

/// A copy is a choice point of the search.
class Places {
 public:
  /// The problem must outlive it, and have from 1 to kMostNumberedVertices vertices.
  explicit Places(const Problem& problem);

  /// False if there is no tour left. Otherwise nothing more follows by the rules.
  bool narrow(Budget& budget);
  void put(Vertex vertex, int place);
  void forbid(Vertex vertex, int place) { of(vertex)[place / kBits] &= ~(Word{1} << (place % kBits)), touch(vertex); }

  int size() const { return size_; }
  bool allows(Vertex vertex, int place) const { return (of(vertex)[place / kBits] >> (place % kBits) & 1U) != 0; }
  int count(Vertex vertex) const;
  /// The vertex at each place, or none where that is still open.
  const Path& tour() const { return tour_; }
  bool is_complete() const { return placed_ == size_; }

 private:
  using Word = std::uint64_t;
  static constexpr int kBits = 64;
  using Set = std::array<Word, hamilton::kMostNumberedVertices / kBits>;
  /// Of an edge that may be used. A directed graph's are not followed, but for those that are asked for.
  struct Link {
    Vertex to = 0;
    bool is_used = false;
    bool is_out = false;
  };

  Word* of(Vertex vertex) { return sets_.data() + static_cast<std::size_t>(vertex) * words_; }
  const Word* of(Vertex vertex) const { return sets_.data() + static_cast<std::size_t>(vertex) * words_; }
  std::span<Link> links(Vertex vertex) {
    return {links_.data() + (*starts_)[vertex], links_.data() + (*starts_)[vertex + 1]};
  }
  /// One word of the places that come after those of a vertex, and before them.
  Word after(Vertex vertex, int word) const;
  Word before(Vertex vertex, int word) const;
  int lowest(Vertex vertex) const;
  int highest(Vertex vertex) const;

  void touch(Vertex vertex);
  bool keep_only(Vertex vertex, const Set& allowed);
  bool revise(Vertex vertex);
  bool revise_links(Vertex vertex);
  void decide(Vertex from, Link& link, bool is_used);
  bool settle_numbers();
  bool keep_order();

  const Problem* problem_;
  int size_;
  int words_;
  std::vector<Word> sets_;
  std::shared_ptr<std::vector<int>> starts_;
  std::vector<Link> links_;
  std::vector<char> is_stale_;
  int stale_count_ = 0;
  Set taken_{};
  Path tour_;
  std::vector<char> is_placed_;
  int placed_ = 0;
};

}  // namespace tt::exact::clues
