#include "graph/arrange.h"

#include <algorithm>
#include <bit>

namespace tt::graph {
namespace {

constexpr std::size_t kLargestUndistorted = 400;

// As complex numbers, places multiply by adding their angles.
Place times(Place a, Place b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
Place mirrored(Place a) { return {a.x, -a.y}; }

/// The direction at half the angle.
Place halved(Place a) {
  const Place between{a.x + length(a), a.y};
  return length(between) > 1e-6F * length(a) + 1e-20F ? between * (1 / length(between)) : Place{0, 1};
}

void centre(std::vector<Place>& places) {
  Place sum;
  for (const Place place : places) sum = sum + place;
  for (Place& place : places) place = place - sum * (1 / static_cast<float>(places.size()));
}

/// Sorts by a size that is not negative, then by index.
std::int64_t sort_key(float size, std::size_t index) {
  return std::int64_t{std::bit_cast<std::int32_t>(size)} << 32 | static_cast<std::int64_t>(index);
}
std::uint32_t index_of(std::int64_t key) { return static_cast<std::uint32_t>(key); }

struct Box {
  Place least{1e30F, 1e30F};
  Place most{-1e30F, -1e30F};

  void cover(Place place) {
    least = {std::min(least.x, place.x), std::min(least.y, place.y)};
    most = {std::max(most.x, place.x), std::max(most.y, place.y)};
  }
  Place size() const { return most - least + Place{1, 1}; }
};

}  // namespace

Place jitter(Random& random, float side) {
  return Place{static_cast<float>(random.fraction()) - 0.5F, static_cast<float>(random.fraction()) - 0.5F} * side;
}

void make_room(std::vector<Place>& places, float gap) {
  centre(places);
  float squares = 1e-6F;
  for (const Place place : places) squares += length(place) * length(place);
  // An evenly filled disc has an area of 2π times its mean squared radius. Each vertex should have about 3 gaps
  // squared.
  const float factor = gap * static_cast<float>(places.size()) / std::sqrt(2 * squares);
  for (Place& place : places) place = place * std::max(factor, 1.0F);
  if (places.size() <= kLargestUndistorted) return;

  // A dense core needs more: the k-th vertex from the centre moves out until a disc of k vertices fits inside it.
  std::vector<std::int64_t> order;
  for (const Place place : places) order.push_back(sort_key(length(place), order.size()));
  std::sort(order.begin(), order.end());
  float rank = 0;
  for (const std::int64_t key : order) {
    Place& place = places[index_of(key)];
    place = place * std::max(1.0F, 0.8F * gap * std::sqrt(rank++) / (length(place) + 1e-6F));
  }
}

bool push_apart(std::vector<Place>& places, float gap) {
  constexpr int kMostInACell = 8;
  // A hash table of square cells, each a chain of the vertices met so far.
  const std::size_t mask = std::bit_ceil(2 * places.size()) - 1;
  std::vector<Vertex> latest(mask + 1, kNoVertex);
  std::vector<Vertex> earlier(places.size());
  std::vector<Place> moved = places;
  Random random(1);
  bool crowded = false;
  for (Vertex vertex = 0; vertex < std::ssize(places); ++vertex) {
    const auto cell = [&](int right, int down) -> Vertex& {
      const auto column = static_cast<std::uint32_t>(static_cast<int>(std::floor(places[vertex].x / gap)) + right);
      const auto row = static_cast<std::uint32_t>(static_cast<int>(std::floor(places[vertex].y / gap)) + down);
      return latest[(column + row * 40'503U) & mask];
    };
    for (int around = 0; around < 9; ++around) {
      Vertex other = cell(around % 3 - 1, around / 3 - 1);
      for (int seen = 0; other != kNoVertex && seen < kMostInACell; other = earlier[other], ++seen) {
        Place away = places[vertex] - places[other];
        if (length(away) >= 0.95F * gap) continue;
        if (length(away) < 1e-3F) away = jitter(random, 0.01F) + Place{0.006F, 0};
        const Place push = away * (0.5F * (gap - length(away)) / length(away));
        moved[vertex] = moved[vertex] + push;
        moved[other] = moved[other] - push;
        crowded = true;
      }
    }
    earlier[vertex] = std::exchange(cell(0, 0), vertex);
  }
  places = std::move(moved);
  return crowded;
}

void straighten(std::vector<Place>& places) {
  centre(places);
  // Doubling the angles makes opposite directions agree, and doubling again does so for those at right angles.
  Place oblong;
  Place square;
  float second_powers = 0;
  float fourth_powers = 0;
  for (const Place place : places) {
    const Place doubled = times(place, place);
    oblong = oblong + doubled;
    square = square - times(doubled, doubled);
    second_powers += length(doubled);
    fourth_powers += length(doubled) * length(doubled);
  }
  const Place axis = length(oblong) > 0.05F * second_powers   ? halved(oblong)
                     : length(square) > 0.05F * fourth_powers ? halved(halved(square))
                                                              : halved(times(places.back(), places.back()));
  for (Place& place : places) place = times(place, mirrored(axis));
}

void turn_to_resemble(const std::vector<Place>& like, std::vector<Place>& places) {
  const auto turned = [](Place place, int symmetry) {
    if ((symmetry & 1) != 0) place.x = -place.x;
    if ((symmetry & 2) != 0) place.y = -place.y;
    return (symmetry & 4) != 0 ? Place{place.y, place.x} : place;
  };
  int best = 0;
  float best_agreement = -1e30F;
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    float agreement = 0;
    for (std::size_t i = 0; i < places.size(); ++i)
      agreement += times(turned(places[i], symmetry), mirrored(like[i])).x;
    if (agreement > best_agreement) {
      best = symmetry;
      best_agreement = agreement;
    }
  }
  for (Place& place : places) place = turned(place, best);
}

void pack_side_by_side(const std::vector<std::vector<Vertex>>& pieces, std::vector<Place>& places) {
  std::vector<Box> boxes(pieces.size());
  std::vector<std::int64_t> order;
  float area = 0;
  float widest = 0;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    for (const Vertex vertex : pieces[piece]) boxes[piece].cover(places[vertex]);
    const Place size = boxes[piece].size();
    area += size.x * size.y;
    widest = std::max(widest, size.x);
    order.push_back(sort_key(1 / size.y, piece));
  }
  std::sort(order.begin(), order.end());

  const float row_width = std::max(widest, 1.5F * std::sqrt(area));
  Place corner;
  float row_height = 0;
  for (const std::int64_t key : order) {
    const auto piece = index_of(key);
    const Place size = boxes[piece].size();
    if (corner.x + size.x > row_width) corner = {0, corner.y + row_height};
    if (corner.x == 0) row_height = size.y;
    const Place shift = corner + Place{0, (row_height - size.y) / 2} - boxes[piece].least;
    for (const Vertex vertex : pieces[piece]) places[vertex] = places[vertex] + shift;
    corner.x += size.x;
  }
}

}  // namespace tt::graph
