#include "puzzles/knight/rules/tour.h"

#include <algorithm>
#include <bit>

namespace tt::knight {
namespace {

/// A line of the whole board, as a line of the small board and the copy of its band.
struct Folded {
  int line = 0;
  int copy = 0;
};

Folded fold(const std::vector<Band>& bands, int line) {
  int small = 0;
  for (const Band& band : bands) {
    if (line < band.size * band.copies) return {small + line % band.size, line / band.size};
    line -= band.size * band.copies;
    small += band.size;
  }
  return {};
}

}  // namespace

/// A step of the tour: which copy of which runs it is in, counted in the order of their visits.
struct Tour::Place {
  const Run* outer;
  const Run* inner;
  int outer_copy;
  int inner_copy;
  int index;

  Leap shift() const { return {outer->shift + outer_copy * outer->stride, inner->shift + inner_copy * inner->stride}; }
};

Tour::Tour(Plan plan) : plan_(std::move(plan)) { index(); }

Tour::Tour(const Board& board, std::vector<Square> squares)
    : Tour(Plan{{{board.width}}, {{board.height}}, std::move(squares)}) {}

Tour::Run Tour::run_from(int first, int end, bool files) const {
  const auto line = [&](int place) { return files ? plan_.squares[place].x : plan_.squares[place].y; };
  Run run{.first = first};
  int low = 0;
  for (const Band& band : files ? plan_.files : plan_.ranks) {
    run.copies = band.copies;
    run.stride = band.size;
    if (line(first) < low + band.size) break;
    low += band.size;
    run.shift += band.size * (band.copies - 1);
  }
  int next = first;
  while (next < end && line(next) >= low && line(next) < low + run.stride) ++next;
  run.count = next - first;
  if (first > 0 && line(first - 1) > line(first)) {
    run.shift += run.stride * (run.copies - 1);
    run.stride = -run.stride;
  }
  return run;
}

void Tour::index() {
  const auto count = static_cast<int>(plan_.squares.size());
  for (int place = 0; place < count;) {
    Run outer = run_from(place, count, true);
    const int end = place + outer.count;
    outer.start = length_;
    outer.first = static_cast<int>(inner_.size());
    while (place < end) {
      Run inner = run_from(place, end, false);
      inner.start = outer.steps;
      inner.steps = inner.count;
      inner.outer = static_cast<int>(outer_.size());
      outer.steps += inner.steps * inner.copies;
      place += inner.count;
      runs_.resize(place, static_cast<std::uint16_t>(inner_.size()));
      inner_.push_back(inner);
    }
    outer.count = static_cast<int>(inner_.size()) - outer.first;
    length_ += outer.steps * outer.copies;
    outer_.push_back(outer);
  }
  places_ = SquareSteps(count);
  for (int place = 0; place < count; ++place) places_.add(plan_.squares[place], place);
}

Tour::Place Tour::locate(std::int64_t step) const {
  const auto last_begun = [&](const Run* run, int count) {
    return std::partition_point(run, run + count, [&](const Run& other) { return other.start <= step; }) - 1;
  };
  const Run* outer = last_begun(outer_.data(), static_cast<int>(outer_.size()));
  const std::int64_t outer_copy = (step - outer->start) / outer->steps;
  step -= outer->start + outer_copy * outer->steps;
  const Run* inner = last_begun(&inner_[outer->first], outer->count);
  const auto within = static_cast<int>(step - inner->start);
  return {outer, inner, static_cast<int>(outer_copy), within / inner->count, within % inner->count};
}

Square Tour::at(std::int64_t step) const {
  const Place place = locate(step);
  return plan_.squares[place.inner->first + place.index] + place.shift();
}

std::int64_t Tour::step_at(Square square) const {
  const Folded file = fold(plan_.files, square.x);
  const Folded rank = fold(plan_.ranks, square.y);
  const int place = places_.step_at({file.line, rank.line});
  if (place < 0) return -1;
  const Run& inner = inner_[runs_[place]];
  return outer_[inner.outer].start_of(file.copy) + inner.start_of(rank.copy) + place - inner.first;
}

void Tour::copy(std::int64_t first, std::span<Square> out, int origin) const {
  Square* next = out.data();
  Square* const end = next + out.size();
  while (next != end) {
    Place place = locate(first + (next - out.data()));
    const Square* const pattern = &plan_.squares[place.inner->first];
    for (; place.inner_copy < place.inner->copies && next != end; ++place.inner_copy, place.index = 0) {
      // Neither coordinate can carry into the other, so one addition moves both.
      const auto shift = std::bit_cast<std::uint64_t>(Square{origin, origin} + place.shift());
      const Square* from = pattern + place.index;
      const Square* const stop = next + std::min<std::ptrdiff_t>(place.inner->count - place.index, end - next);
      while (next != stop) *next++ = std::bit_cast<Square>(std::bit_cast<std::uint64_t>(*from++) + shift);
    }
  }
}

void transfer(Wire& wire, Tour& tour) {
  wire(tour.plan_.files, tour.plan_.ranks, tour.plan_.squares);
  if (wire.reading()) tour = Tour(std::move(tour.plan_));
}

}  // namespace tt::knight
