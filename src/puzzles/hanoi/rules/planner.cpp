// On three pegs the largest disc can only move while all the others are on the third peg. So its own path fixes the
// rest, as smaller puzzles of the same kind. It goes straight, or by way of the third peg, and we take the shorter of
// those that the rule allows. Any longer path of that disc contains a whole tower's journey that could be cut out. So
// the result is a shortest route, between any two positions and under all three rules.
//
// On more pegs Frame and Stewart park the k smallest discs using every peg, move the others using the pegs that are
// left, and bring the k back. Trying every k gives the best plan of that shape.
#include "puzzles/hanoi/rules/planner.h"

namespace tt::hanoi {
namespace {

class Planner {
 public:
  Planner(const Puzzle& puzzle, Program program) : puzzle_(puzzle), program_(program) {
    if (puzzle.pegs > 3) find_splits();
  }

  std::vector<Call> run() {
    if (program_ >= Program::AnyPosition) {
      make(between(puzzle_.discs(), kSpread, kSpread), 1);
    } else {
      make(puzzle_.discs() == 0 ? between(0, 0, 1) : between(puzzle_.discs(), puzzle_.start[0], puzzle_.goal[0]), 1);
    }
    return std::move(calls_);
  }

 private:
  static constexpr std::uint32_t kBuckets = 4093;

  void find_splits() {
    // Lengths are exact in doubles wherever they are short enough to be chosen.
    std::array<double, kMostDiscs + 1> with_fewer{};
    for (int discs = 1; discs <= kMostDiscs; ++discs) {
      with_fewer[discs] = 2 * with_fewer[discs - 1] + 1;
      splits_[1][discs] = discs - 1;
    }
    for (int spares = 2; spares <= puzzle_.pegs - 2; ++spares) {
      std::array<double, kMostDiscs + 1> best{0, 1};
      for (int discs = 2; discs <= puzzle_.discs(); ++discs) {
        for (int parked = 1; parked < discs; ++parked) {
          const double length = 2 * best[parked] + with_fewer[discs - parked];
          if (parked > 1 && length >= best[discs]) continue;
          best[discs] = length;
          splits_[spares][discs] = parked;
        }
      }
      with_fewer = best;
    }
  }

  /// The smallest discs, with every other peg to spare.
  Arguments between(int discs, Peg from, Peg to) const {
    if (program_ == Program::Improvised && discs > 0) {
      if (from == kSpread && is_tower(puzzle_.start, discs)) from = puzzle_.start[0];
      if (to == kSpread && is_tower(puzzle_.goal, discs)) to = puzzle_.goal[0];
    }
    Arguments arguments{1, static_cast<std::uint8_t>(discs), from, to};
    if (from == kSpread || to == kSpread || from == to) return arguments;
    for (int peg = 0; peg < puzzle_.pegs; ++peg) {
      if (peg != from && peg != to) arguments.spares[arguments.spare_count++] = peg;
    }
    return arguments;
  }

  int make(const Arguments& arguments, int depth) {
    std::uint32_t hash = ((arguments.smallest * 101U + arguments.discs) * 9 + arguments.from) * 9 + arguments.to;
    for (const Peg spare : arguments.spares) hash = hash * 11 + spare;
    int& bucket = buckets_[hash % kBuckets];
    for (int known = bucket; known != kNoCall; known = next_in_bucket_[known]) {
      if (arguments == calls_[known]) return known;
    }
    Call call{arguments, static_cast<std::uint8_t>(depth)};
    if (call.discs > 0) fill(call);
    calls_.push_back(call);
    next_in_bucket_.push_back(bucket);
    bucket = static_cast<int>(calls_.size()) - 1;
    return bucket;
  }

  void add_call(Call& call, Site site, const Arguments& arguments) {
    const int made = make(arguments, call.depth + 1);
    call.parts[call.part_count++] = {made, {}, site};
    call.moves += calls_[made].moves;
  }

  void add_smaller(Call& call, Site site, Peg from, Peg to) { add_call(call, site, between(call.discs - 1, from, to)); }

  static void add_move(Call& call, Site site, Peg from, Peg to) {
    call.parts[call.part_count++] = {kNoCall, {static_cast<std::uint8_t>(call.largest()), from, to}, site};
    call.moves += 1;
  }

  Peg source_of(const Call& call, int disc) const { return call.from == kSpread ? puzzle_.start[disc - 1] : call.from; }
  Peg target_of(const Call& call, int disc) const { return call.to == kSpread ? puzzle_.goal[disc - 1] : call.to; }

  void fill(Call& call) {
    const Peg from = source_of(call, call.discs);
    const Peg to = target_of(call, call.discs);
    const bool many_pegs = puzzle_.pegs > 3;
    if (from == to) {
      add_smaller(call, Site::Settled, call.from, call.to);
    } else if (call.discs == 1 && (many_pegs || program_ == Program::ThreeCalls || program_ == Program::BaseOne)) {
      add_move(call, Site::OneDisc, from, to);
    } else if (many_pegs && call.spare_count > 0) {
      split(call);
    } else if (many_pegs) {
      improvise(call, from, to);
    } else {
      choose_way(call, from, to);
    }
  }

  void choose_way(Call& call, Peg from, Peg to) {
    const Peg via = third_peg(from, to);
    const bool straight = allows(puzzle_.rule, from, to);
    const bool both = puzzle_.rule == Rule::Classic && call.from == kSpread && call.to == kSpread;
    Call detour = call;
    if (straight) go_straight(call, from, to, via);
    if (straight && !both) return;
    add_smaller(detour, Site::DetourClear, call.from, to);
    add_move(detour, Site::DetourOut, from, via);
    add_smaller(detour, Site::DetourBack, to, from);
    add_move(detour, Site::DetourIn, via, to);
    add_smaller(detour, Site::DetourCover, from, call.to);
    if (!straight || detour.moves < call.moves) call = detour;
  }

  void go_straight(Call& call, Peg from, Peg to, Peg via) {
    add_smaller(call, Site::Clear, call.from, via);
    if (program_ == Program::ThreeCalls) {
      add_call(call, Site::CarryByCall, {call.discs, 1, from, to, 1, {via}});
    } else {
      add_move(call, Site::Carry, from, to);
    }
    add_smaller(call, Site::Cover, via, call.to);
  }

  /// As Frame and Stewart do, but it parks at least the discs that do not share the largest one's journey.
  void improvise(Call& call, Peg from, Peg to) {
    int parked = call.discs - 1;
    while (parked > splits_[puzzle_.pegs - 2][call.discs] && source_of(call, parked) == from &&
           target_of(call, parked) == to) {
      --parked;
    }
    const Peg via = handy_peg(call, parked, from, to);
    add_call(call, Site::Clear, between(parked, call.from, via));
    add_call(call, Site::CarryByCall, beneath(between(call.discs, from, to), parked, via));
    add_call(call, Site::Cover, between(parked, via, call.to));
  }

  /// What is left of a tower's journey once its smallest discs are parked on a spare peg.
  static Arguments beneath(const Arguments& tower, int parked, Peg taken) {
    Arguments rest{static_cast<std::uint8_t>(tower.smallest + parked), static_cast<std::uint8_t>(tower.discs - parked),
                   tower.from, tower.to};
    for (int i = 0; i < tower.spare_count; ++i) {
      if (tower.spares[i] != taken) rest.spares[rest.spare_count++] = tower.spares[i];
    }
    return rest;
  }

  /// A spare peg on which one of the larger discs to be parked is already, or is wanted.
  Peg handy_peg(const Call& call, int parked, Peg from, Peg to) const {
    for (int disc = parked; disc > 0; --disc) {
      for (const Peg peg : {source_of(call, disc), target_of(call, disc)}) {
        if (peg != from && peg != to) return peg;
      }
    }
    return between(0, from, to).spares[0];
  }

  void split(Call& call) {
    const std::uint8_t parked = splits_[call.spare_count][call.discs];
    Arguments away = call;
    away.discs = parked;
    Arguments back = away;
    std::swap(away.to, away.spares[0]);
    std::swap(back.from, back.spares[0]);
    add_call(call, Site::Clear, away);
    add_call(call, Site::CarryByCall, beneath(call, parked, call.spares[0]));
    add_call(call, Site::Cover, back);
  }

  const Puzzle& puzzle_;
  Program program_;
  /// By spare pegs and discs: how many discs to park.
  std::array<std::array<std::uint8_t, kMostDiscs + 1>, kMostPegs - 1> splits_{};
  std::vector<Call> calls_;
  std::vector<int> buckets_ = std::vector<int>(kBuckets, kNoCall);
  std::vector<int> next_in_bucket_;
};

}  // namespace

std::vector<Call> plan_calls(const Puzzle& puzzle, Program program) { return Planner(puzzle, program).run(); }

}  // namespace tt::hanoi
