// From a board to a graph, and back. Vertices are numbered rank by rank from a1, leaving out the holes.
#pragma once

#include "graph/document.h"
#include "hamilton/explain.h"
#include "puzzles/knight/rules/puzzle.h"

namespace tt::knight {

/// The most squares times leaps of a board that becomes a graph.
constexpr int kMaxGraphLeaps = 16 * kMaxGraphSquares;

/// These four are for a board that `fits_graph`.
graph::Vertex vertex_of(const Board& board, Square square);
Square square_of(const Board& board, graph::Vertex vertex);
std::vector<Square> squares_of(const Board& board, std::span<const graph::Vertex> vertices);
hamilton::Question question_of(const Puzzle& puzzle);

/// Neighbours are in the board's `order`. A board that is too large gives a limit error.
Result<graph::Graph> graph_of(const Board& board);
/// A seed shuffles that order.
Result<hamilton::Problem> problem_of(const Puzzle& puzzle);
/// The graph with its squares' names and places, for export.
Result<graph::Document> document_of(const Board& board, Labels labels);
/// It refers to `board`, which must outlive it.
hamilton::Wording wording_of(const Board& board, Labels labels);

}  // namespace tt::knight
