// From a board to a graph, and back. Vertices are numbered rank by rank from a1, leaving out the holes.
#pragma once

#include "knight/puzzle.h"

namespace tt::knight {

/// These four are for a board that `fits_graph`.
graph::Vertex vertex_of(const Board& board, Square square);
Square square_of(const Board& board, graph::Vertex vertex);
std::vector<Square> squares_of(const Board& board, std::span<const graph::Vertex> vertices);
hamilton::Question question_of(const Puzzle& puzzle);

/// Neighbours are in the board's `order`. A board that is too large gives a limit error.
Result<graph::Graph> graph_of(const Board& board);
Result<hamilton::Problem> problem_of(const Puzzle& puzzle);

}  // namespace tt::knight
