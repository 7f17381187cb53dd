#include "puzzles/knight/rules/construction/axis.h"

#include <algorithm>

namespace tt::knight {
namespace {

constexpr int kPeriod = 8;

int even_floor(int value) { return value & ~1; }

/// Cuts `length` lines, from the root outwards. The last square lies `end` lines along, or elsewhere if that is
/// negative.
std::vector<Band> cut_side(int length, int end, const Axis::Wishes& wishes) {
  std::vector<Band> bands;
  while (length > 0) {
    const int room = length - wishes.least;
    const int copies = std::max(end < 0 ? room : std::min(room, end - wishes.margin), 0) / kPeriod;
    if (copies > 0) bands.push_back({kPeriod, copies});
    length -= copies * kPeriod;
    int size = end < 0 ? length : std::max(wishes.least, even_floor(end - copies * kPeriod + wishes.margin) + 2);
    if (length - size < wishes.least) size = length;
    bands.push_back({size});
    length -= size;
    end = -1;
  }
  return bands;
}

}  // namespace

Axis::Axis(const Wishes& wishes) {
  int begin = even_floor(std::min(wishes.low - wishes.margin, wishes.length - wishes.least));
  if (begin < wishes.least) begin = 0;
  int after = even_floor(wishes.length - std::max(begin + wishes.least, wishes.high + wishes.margin + 1));
  if (after < wishes.least) after = 0;

  bands_ = cut_side(begin, begin - 1 - wishes.end, wishes);
  std::ranges::reverse(bands_);
  root_ = static_cast<int>(bands_.size());
  bands_.push_back({wishes.length - begin - after});
  for (const Band band : cut_side(after, wishes.end - (wishes.length - after), wishes)) bands_.push_back(band);
}

int Axis::low(int band) const {
  int line = 0;
  for (int before = 0; before < band; ++before) line += bands_[before].size;
  return line;
}

int Axis::band_at(int small_line) const {
  int band = 0;
  while (high(band) < small_line) ++band;
  return band;
}

int Axis::small_line(int line) const {
  for (int band = 0; high(band) < line; ++band) line -= bands_[band].size * (bands_[band].copies - 1);
  return line;
}

}  // namespace tt::knight
