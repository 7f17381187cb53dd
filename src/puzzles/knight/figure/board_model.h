#pragma once

#include "puzzles/knight/interface/requests.h"
#include "puzzles/knight/interface/settings.h"
#include "tours/figure/model.h"

namespace tt::figure {

/// While holes are painted, every cell is a spot, whether or not it has a square. The index is Board::cell.
constexpr int kCellSpot = Spot::kFirstOwnKind + 1;
constexpr int kHolesTool = 1;

class BoardModel final : public TourModel {
 public:
  /// The graph view draws no more than this.
  static constexpr std::int64_t kMostSquaresAsGraph = 10'000;

  BoardModel(knight::Board board, knight::Labels labels);

  const knight::Board& board() const { return board_; }
  knight::Labels labels() const { return labels_; }
  knight::Square square(Stop stop) const;
  Stop stop(knight::Square square) const;
  knight::Square square_of_cell(std::int64_t cell) const;
  /// The middle of each square, with a square as the unit.
  std::vector<graph::Place> natural_places() const override;

  bool is_board() const override { return true; }
  std::int64_t size() const override { return board_.square_count(); }
  std::string name(Stop stop) const override;
  std::string setting_name(Stop stop) const override;
  Stop find(std::string_view setting_name) const override;
  Stops neighbours(Stop stop) const override;
  const graph::Graph* graph() const override { return graph_ ? &*graph_ : nullptr; }
  Result<void> fits_graph() const override;
  bool get_graph(Outbox& outbox) override;
  bool awaits_graph() const override { return errand_.pending(); }
  Options with_clues(const Options& options, SharedText list) const override;
  Result<Ask> read_ask(const hamilton::NamedQuestion& question, std::string_view moves) const override;
  std::optional<Outcome> decide(const Ask& ask) const override;
  std::optional<Verdict> can_start(Stop stop, bool closed) const override;
  bool needs_layout(const Mode& mode) const override { return mode.shows("graph"); }
  graph::Document document() const override;
  Commands export_route(const Route& route, std::int64_t count, const Options& options) const override;

  std::string why_no_step(Stop from, Stop to) const override;
  std::string starts_at(const std::string& name) const override;
  std::string summary() const override;
  std::string quoted_count(const Ask& ask) const override;

 private:
  knight::Puzzle puzzle(const Ask& ask) const;

  knight::Board board_;
  knight::Labels labels_;
  std::optional<graph::Graph> graph_;
  Errand<knight::MakeGraph> errand_;
};

}  // namespace tt::figure
