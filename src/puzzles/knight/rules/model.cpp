#include "puzzles/knight/rules/model.h"

#include <algorithm>

#include "base/sentence.h"
#include "graph/shuffle.h"
#include "hamilton/constraints.h"

namespace tt::knight {

graph::Vertex vertex_of(const Board& board, Square square) {
  return static_cast<graph::Vertex>(board.cell(square)) - board.holes_before(square);
}

Square square_of(const Board& board, graph::Vertex vertex) {
  // A hole lies before the vertex if no more squares than `vertex` lie before the hole.
  const auto before = [&](const Square& hole) { return board.cell(hole) - (&hole - board.holes.data()) <= vertex; };
  const int cell = vertex + static_cast<int>(std::ranges::partition_point(board.holes, before) - board.holes.begin());
  return {cell % board.width, cell / board.width};
}

std::vector<Square> squares_of(const Board& board, std::span<const graph::Vertex> vertices) {
  std::vector<Square> squares;
  for (const graph::Vertex vertex : vertices) squares.push_back(square_of(board, vertex));
  return squares;
}

hamilton::Question question_of(const Puzzle& puzzle) {
  hamilton::Question question{.closed = puzzle.closed, .constraints = puzzle.constraints};
  for (const Square square : puzzle.prefix) question.prefix.push_back(vertex_of(puzzle.board, square));
  if (puzzle.end) question.end = vertex_of(puzzle.board, *puzzle.end);
  return question;
}

Result<graph::Graph> graph_of(const Board& board) {
  if (!board.fits_graph()) {
    return limit_error(tr("This needs the board's graph, which may have at most {most} squares; {size} has more.",
                          kMaxGraphSquares, size_text(board)));
  }
  const auto count = static_cast<int>(board.square_count());
  if (std::int64_t{count} * std::ssize(board.order) > kMaxGraphLeaps) {
    return limit_error(tr("With this piece the board's graph may have at most {most} squares; {size} has more.",
                          kMaxGraphLeaps / board.order.size(), size_text(board)));
  }
  std::vector<graph::Edge> arcs;
  arcs.reserve(count * board.order.size());
  for (graph::Vertex vertex = 0; vertex < count; ++vertex) {
    const Square from = square_of(board, vertex);
    for (const Leap leap : board.order) {
      if (const auto to = board.landing(from, leap)) arcs.push_back({vertex, vertex_of(board, *to)});
    }
  }
  return graph::Graph::from_symmetric_arcs(count, arcs);
}

Result<hamilton::Problem> problem_of(const Puzzle& puzzle) {
  TT_TRY(graph::Graph graph, graph_of(puzzle.board));
  return hamilton::pose(graph::shuffled(std::move(graph), puzzle.seed), question_of(puzzle));
}

Result<graph::Document> document_of(const Board& board, Labels labels) {
  graph::Document document;
  TT_TRY(document.graph, graph_of(board));
  for (graph::Vertex vertex = 0; vertex < document.graph.size(); ++vertex) {
    const Square square = square_of(board, vertex);
    document.names.push_back(square_label(board, square, labels));
    document.places.push_back({static_cast<float>(square.x), static_cast<float>(board.height - 1 - square.y)});
  }
  return document;
}

hamilton::Wording wording_of(const Board& board, Labels labels) {
  const auto name = [&board, labels](graph::Vertex vertex) {
    return square_label(board, square_of(board, vertex), labels);
  };
  return {name, hamilton::Terms::Board};
}

}  // namespace tt::knight
