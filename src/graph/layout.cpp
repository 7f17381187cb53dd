#include "graph/layout.h"

#include "graph/arrange.h"

namespace tt::graph {

Layout::Layout(const Graph& graph, std::vector<Place> like)
    : graph_(graph.directed() ? Graph(graph.size(), graph.edges(), false) : graph),
      like_(std::move(like)),
      places_(graph.size()),
      index_in_piece_(graph.size(), kNoVertex) {
  find_pieces();
}

void Layout::find_pieces() {
  for (Vertex root = 0; root < graph_.size(); ++root) {
    if (index_in_piece_[root] != kNoVertex) continue;
    std::vector<Vertex> piece{root};
    index_in_piece_[root] = 0;
    for (std::size_t next = 0; next < piece.size(); ++next) {
      for (const Vertex other : graph_.neighbours(piece[next])) {
        if (index_in_piece_[other] != kNoVertex) continue;
        index_in_piece_[other] = static_cast<Vertex>(piece.size());
        piece.push_back(other);
      }
    }
    pieces_.push_back(std::move(piece));
  }
}

void Layout::start_piece() {
  const std::vector<Vertex>& piece = pieces_[pieces_done_];
  std::vector<Edge> arcs;
  for (const Vertex from : piece) {
    for (const Vertex to : graph_.neighbours(from)) arcs.push_back({index_in_piece_[from], index_in_piece_[to]});
  }
  stress_.emplace(Graph::from_symmetric_arcs(static_cast<int>(piece.size()), arcs), graph_.size());
}

void Layout::finish_piece() {
  const std::vector<Vertex>& piece = pieces_[pieces_done_];
  std::vector<Place> places = stress_->places();
  straighten(places);
  if (!like_.empty()) {
    std::vector<Place> like;
    for (const Vertex vertex : piece) like.push_back(like_[vertex]);
    turn_to_resemble(like, places);
  }
  for (const Vertex vertex : piece) places_[vertex] = places[index_in_piece_[vertex]];
  stress_.reset();
}

bool Layout::advance(Budget& budget) {
  while (pieces_done_ < pieces_.size() && !budget.spent()) {
    if (pieces_[pieces_done_].size() > 1) {
      if (!stress_) start_piece();
      if (!stress_->advance(budget)) return false;
      finish_piece();
    }
    budget.spend();
    if (++pieces_done_ == pieces_.size()) pack_side_by_side(pieces_, places_);
  }
  return pieces_done_ == pieces_.size();
}

}  // namespace tt::graph
