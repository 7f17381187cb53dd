// Tidying places once their shape is known. Only arithmetic and square roots are used, which every machine rounds
// alike.
#pragma once

#include <cmath>
#include <vector>

#include "base/random.h"
#include "graph/document.h"

namespace tt::graph {

[[gnu::always_inline]] inline Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y}; }
[[gnu::always_inline]] inline Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y}; }
[[gnu::always_inline]] inline Place operator*(Place a, float factor) { return {a.x * factor, a.y * factor}; }
[[gnu::always_inline]] inline float length(Place a) { return std::sqrt(a.x * a.x + a.y * a.y); }

/// A point of the square of that side around the origin.
Place jitter(Random& random, float side);

/// Enlarges a drawing that is too small for its vertices to keep `gap` apart.
void make_room(std::vector<Place>& places, float gap);
/// One round of parting the vertices that are closer than `gap`, in linear time. False if there were none.
bool push_apart(std::vector<Place>& places, float gap);

/// Centres the drawing and lays its long axis flat, or, if it has none, its sides.
void straighten(std::vector<Place>& places);
/// Applies the quarter turns and mirroring that bring a centred drawing nearest to `like`.
void turn_to_resemble(const std::vector<Place>& like, std::vector<Place>& places);

/// Moves the pieces, each a list of vertices, into rows: the tallest first.
void pack_side_by_side(const std::vector<std::vector<Vertex>>& pieces, std::vector<Place>& places);

}  // namespace tt::graph
