#pragma once

#include "figure/tour/model.h"
#include "puzzles/knight/rules/puzzle.h"

namespace tt::figure {

/// While holes are painted, every cell is a spot, whether or not it has a square. The index is Board::cell.
constexpr int kCellSpot = Spot::kFirstOwnKind + 1;
const Tool* holes_tool();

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
  bool fits_graph() const override;
  bool get_graph(Outbox& outbox) override;
  bool awaits_graph() const override { return errand_ && !errand_->reply; }
  Result<Ask> read_ask(const Settings& settings) const override;
  std::optional<Outcome> decide(const Ask& ask) const override;
  std::optional<Verdict> can_start(Stop stop, bool closed) const override;
  bool needs_layout(const Mode& mode) const override { return mode.look().shows("graph"); }
  graph::Document document() const override;
  void export_route(const Route& route, std::int64_t count, const schema::Options& options,
                    Effect& effect) const override;

  std::string why_no_step(Stop from, Stop to) const override;
  std::string starts_at(const std::string& name) const override;
  std::string summary() const override;
  std::string quoted_count(const Ask& ask) const override;
  std::string describe_ground(const Spot& spot) const override;

 private:
  knight::Puzzle puzzle(const Ask& ask) const;

  knight::Board board_;
  knight::Labels labels_;
  std::optional<graph::Graph> graph_;
  Errand errand_;
};

}  // namespace tt::figure
