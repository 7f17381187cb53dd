// Builds the tour of a small board whose bands can be repeated (see tour.h), one block at a time.
//
// The blocks are joined as a comb: a spine along the root's band of ranks, and teeth up and down from it. A block's
// walk steps out through a gate into each neighbour further from the root. That neighbour is walked from one square of
// the gate to the other, a corner and the square a move from it. With both ends given, the blocks on the way to the
// last square are walked through instead: in at one side and out at another.
//
// With a side of 4, a tour must cover two halves of the board one after the other, so each block is walked twice.
//
// Links pin these tours, so every detail here is frozen.
#include "puzzles/knight/rules/construction/comb.h"

#include <algorithm>
#include <array>

#include "base/random.h"
#include "puzzles/knight/rules/construction/axis.h"
#include "puzzles/knight/rules/construction/block.h"

namespace tt::knight {
namespace {

constexpr int kAttempts = 6;
/// How far apart the given first squares may lie, since one block must hold them all.
constexpr int kWidestPrefix = 20;
constexpr std::array<Leap, 4> kDirections{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Which band of files and which band of ranks.
using BlockPlace = Square;

Square operator-(Square square, Square origin) { return {square.x - origin.x, square.y - origin.y}; }
int sign(int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

class Comb {
 public:
  Comb(const Puzzle& puzzle, Axis files, Axis ranks, int seed)
      : puzzle_(puzzle), files_(std::move(files)), ranks_(std::move(ranks)), seed_(seed) {}

  std::optional<Plan> build() {
    for (const Square square : puzzle_.prefix) squares_.push_back(small(square));
    const BlockPlace root{files_.root(), ranks_.root()};
    if (puzzle_.end || puzzle_.closed) end_ = small(puzzle_.end.value_or(puzzle_.prefix[0]));
    const int first_half = half(squares_[0]);
    if (halved() && !walk(root, first_half, std::nullopt)) return std::nullopt;
    if (!walk(root, halved() ? 1 - first_half : 0, end_)) return std::nullopt;
    if (puzzle_.end) squares_.push_back(*end_);
    return Plan{files_.bands(), ranks_.bands(), std::move(squares_)};
  }

 private:
  struct Solved {
    Block block;
    std::vector<Square> walk;
  };

  Square small(Square square) const { return {files_.small_line(square.x), ranks_.small_line(square.y)}; }
  BlockPlace place_of(Square square) const { return {files_.band_at(square.x), ranks_.band_at(square.y)}; }
  bool halved() const { return puzzle_.board.width == 4 || puzzle_.board.height == 4; }

  /// A half is the outer squares of one colour and the inner squares of the other. Other boards are all one half.
  int half(Square square) const {
    if (!halved()) return 0;
    return colour(square) ^ ((puzzle_.board.height == 4 ? square.y : square.x) % 3 == 0 ? 0 : 1);
  }

  bool has_child(BlockPlace place, Leap direction) const {
    const bool across = direction.dx != 0;
    if (across && place.y != ranks_.root()) return false;
    const Axis& axis = across ? files_ : ranks_;
    const int band = across ? place.x : place.y;
    const int step = direction.dx + direction.dy;
    return (band - axis.root()) * step >= 0 && band + step >= 0 && band + step < std::ssize(axis.bands());
  }

  /// The gate into the child in this direction: the corner on the right as one comes in, and a square a move from it.
  Gate gate(BlockPlace place, Leap direction, int which_half) const {
    const auto [dx, dy] = direction;
    const BlockPlace child = place + direction;
    const Square corner{dx > 0 || dy < 0 ? files_.low(child.x) : files_.high(child.x),
                        dx > 0 || dy > 0 ? ranks_.low(child.y) : ranks_.high(child.y)};
    if (half(corner) == which_half) return {corner, corner + Leap{dx - 2 * dy, dy + 2 * dx}};
    return {corner + Leap{-3 * dy, 3 * dx}, corner + Leap{dx - dy, dy + dx}};
  }

  /// The block's task in its own coordinates, so that like blocks are searched once.
  Block task(BlockPlace place, Square origin, int which_half, std::optional<Square> to, Leap onward) const {
    Block block{.from = squares_.back() - origin};
    if (to) block.to = *to - origin;
    const bool root = place == BlockPlace{files_.root(), ranks_.root()};
    const auto taken = std::span(squares_).last(root ? squares_.size() : 1);
    const Square top_right{files_.high(place.x), ranks_.high(place.y)};
    for (Square square = origin; square.y <= top_right.y; ++square.y) {
      for (square.x = origin.x; square.x <= top_right.x; ++square.x) {
        if (half(square) != which_half || square == to || std::ranges::find(taken, square) != taken.end()) continue;
        block.squares.push_back(square - origin);
      }
    }
    for (const Leap direction : kDirections) {
      if (direction == onward || !has_child(place, direction)) continue;
      Gate next = gate(place, direction, which_half);
      // The copies of a band must each be entered as this one was.
      const bool repeats = (direction.dx != 0 ? files_.bands()[place.x] : ranks_.bands()[place.y]).copies > 1;
      if (repeats && colour(next.in) != colour(squares_.back())) std::swap(next.in, next.out);
      block.gates.push_back({next.in - origin, next.out - origin, !repeats});
    }
    return block;
  }

  std::optional<std::vector<Square>> solve(Block block) {
    for (const Solved& solved : solved_) {
      if (solved.block == block) return solved.walk;
    }
    auto walk = walk_block(block, seed_);
    if (walk) solved_.push_back({std::move(block), *walk});
    return walk;
  }

  /// Goes on from the last square, through one half of this block and of all beyond it, and stops just before `to`.
  bool walk(BlockPlace place, int which_half, std::optional<Square> to) {
    const BlockPlace goal = to ? place_of(*to) : place;
    const Leap onward{sign(goal.x - place.x), goal.x == place.x ? sign(goal.y - place.y) : 0};
    std::optional<Square> stop = to;
    if (goal != place) {
      // What lies beyond has as many squares of each colour, so it begins on the other colour than it ends.
      const Gate next = gate(place, onward, which_half);
      const Leap along_edge =
          onward.dx != 0 ? Leap{0, sign(next.out.y - next.in.y)} : Leap{sign(next.out.x - next.in.x), 0};
      stop = colour(next.in) != colour(*to) ? next.in : next.in + along_edge;
    }
    const Square origin{files_.low(place.x), ranks_.low(place.y)};
    const auto squares = solve(task(place, origin, which_half, stop, onward));
    if (!squares) return false;
    for (auto next = squares->begin(); next != squares->end(); ++next) {
      const Leap shift{origin.x, origin.y};
      squares_.push_back(*next + shift);
      const BlockPlace reached = place_of(squares_.back());
      if (reached == place) continue;
      const Square way_back = *++next + shift;
      if (!walk(reached, which_half, way_back)) return false;
      squares_.push_back(way_back);
    }
    if (goal == place) return true;
    squares_.push_back(*stop);
    return walk(place + onward, which_half, to);
  }

  const Puzzle& puzzle_;
  Axis files_;
  Axis ranks_;
  int seed_;
  std::optional<Square> end_;
  std::vector<Square> squares_;
  std::vector<Solved> solved_;
};

std::optional<Axis> cut(const Puzzle& puzzle, std::int32_t Square::* line, int length, int margin) {
  // The shortest closed tour of a strip three wide has ten lines.
  const int least = std::min(puzzle.board.width, puzzle.board.height) == 3 ? 10 : 6;
  Axis::Wishes wishes{length, length, 0, puzzle.end.value_or(puzzle.prefix[0]).*line, least, margin};
  for (const Square square : puzzle.prefix) {
    wishes.low = std::min(wishes.low, square.*line);
    wishes.high = std::max(wishes.high, square.*line);
  }
  if (wishes.high - wishes.low >= kWidestPrefix) return std::nullopt;
  return Axis(wishes);
}

std::optional<Plan> construct_from_start(const Puzzle& puzzle) {
  const int first_seed = puzzle.seed ? kAttempts + Random(*puzzle.seed).below(INT32_MAX - 2 * kAttempts) : 0;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const int margin = 2 + attempt;
    auto files = cut(puzzle, &Square::x, puzzle.board.width, margin);
    auto ranks = cut(puzzle, &Square::y, puzzle.board.height, margin);
    if (!files || !ranks) break;
    if (auto plan = Comb(puzzle, std::move(*files), std::move(*ranks), first_seed + attempt).build()) return plan;
    // First moves often leave no tour at all, which only the general solver can prove.
    if (puzzle.prefix.size() > 1 && puzzle.board.area() <= kWidestPrefix * kWidestPrefix) break;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Plan> construct(const Puzzle& puzzle) {
  if (!puzzle.prefix.empty()) return construct_from_start(puzzle);
  auto plan = construct_from_start(
      {.board = puzzle.board, .closed = puzzle.closed, .prefix = {puzzle.end.value_or(Square{})}, .seed = puzzle.seed});
  if (plan && puzzle.end) std::ranges::reverse(plan->squares);
  return plan;
}

}  // namespace tt::knight
