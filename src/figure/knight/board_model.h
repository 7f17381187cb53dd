#pragma once

#include "figure/tour/model.h"
#include "knight/puzzle.h"
#include "knight/tour.h"

namespace tt::figure {

class BoardModel final : public TourModel {
 public:
  /// The graph view draws no more than this.
  static constexpr std::int64_t kMostSquaresAsGraph = 10'000;

  BoardModel(knight::Board board, knight::Labels labels);

  const knight::Board& board() const { return board_; }
  knight::Labels labels() const { return labels_; }
  knight::Square square(Stop stop) const;
  Stop stop(knight::Square square) const;
  knight::Puzzle puzzle(const Ask& ask) const;
  /// The first `count` squares of a route of this model.
  knight::Tour tour(const Route& route, std::int64_t count) const;
  /// The middle of each square, with a square as the unit.
  std::vector<graph::Place> natural_places() const override;

  std::int64_t size() const override { return board_.square_count(); }
  std::string name(Stop stop) const override;
  std::string setting_name(Stop stop) const override;
  Stop find(std::string_view setting_name) const override;
  Stops neighbours(Stop stop) const override;
  std::string why_no_step(Stop from, Stop to) const override;
  hamilton::Wording wording() const override;
  std::string traveller() const override;
  std::string summary() const override;
  const graph::Graph* graph() const override;
  std::optional<Outcome> decide(const Ask& ask) const override;
  std::optional<Verdict> can_start(Stop stop, bool closed) const override;

 private:
  knight::Board board_;
  knight::Labels labels_;
  mutable std::optional<graph::Graph> graph_;
};

}  // namespace tt::figure
