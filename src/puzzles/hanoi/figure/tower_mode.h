#pragma once

#include "figure/puzzle.h"
#include "puzzles/hanoi/figure/growth.h"
#include "puzzles/hanoi/figure/listing.h"
#include "puzzles/hanoi/figure/route_finder.h"
#include "puzzles/hanoi/rules/position_graph.h"

namespace tt::figure {

/// The tools that set up the start and the goal by hand.
constexpr int kStartTool = 1;
constexpr int kGoalTool = 2;

/// What a tower has in every mode. Unless a mode says otherwise, a step is one of the moves `made`.
class TowerMode : public Mode {
 public:
  /// Kinds of spot. A peg and a vertex go by their index, a disc by its number, and a row of the growth table by its
  /// discs.
  static constexpr int kPeg = Spot::kFirstOwnKind;
  static constexpr int kDisc = kPeg + 1;
  static constexpr int kVertex = kPeg + 2;
  static constexpr int kGrowthRow = kPeg + 3;

  /// The graph of positions, and the vertex after each number of moves: of the best solution, and of the timeline.
  struct Map {
    hanoi::PositionGraph graph;
    std::vector<graph::Vertex> best_trail;
    std::vector<graph::Vertex> own_trail;
  };

  TowerMode(const Recipe& recipe, RouteFinder best, hanoi::MoveList made);

  bool work(const Moment& moment, const Count& goal, Budget& budget) override;
  Progress progress() const override { return {.settled = !best_.searching()}; }
  Count length() const override { return made_.size(); }
  std::optional<NamedMove> move_at(const Count& step) const override;
  CodeView code(const Count& step) const override;
  Commands press(const Moment& moment, const Spot& spot) const override;

  const hanoi::Solution& solution() const { return best_.solution(); }
  const hanoi::Puzzle& puzzle() const { return solution().puzzle(); }
  bool is_marked(const Spot& spot) const;
  /// Whether the reader may see the best solution.
  virtual bool reveals() const { return look().assist == Assist::Hints; }
  /// Whether the timeline is the best solution.
  virtual bool follows_solution() const { return false; }

  virtual Count moves_done(const Count& step) const { return step; }
  /// The first step by which that many moves are done.
  virtual Count step_of_move(const Count& moves) const { return moves; }
  hanoi::Move move(const Count& number) const;
  hanoi::Position position_at(const Count& step) const;
  /// The position that a tool edits, or else the one at this step.
  hanoi::Position position_shown(const Moment& moment) const;
  virtual int disc_number(int disc) const { return disc; }
  /// The move that a hint points out, and the illegal move that a replay has stopped before.
  virtual std::optional<hanoi::Move> hinted_move(const Moment& /*moment*/) const { return std::nullopt; }
  virtual std::optional<hanoi::Move> refused_move(const Count& /*step*/) const { return std::nullopt; }
  /// The smallest and the largest disc that the running call knows of, if the others are to step back.
  virtual std::optional<std::pair<int, int>> discs_in_call(const Count& /*step*/) const { return std::nullopt; }

  bool has_map() const { return puzzle().pegs == 3 && puzzle().discs() <= hanoi::kMostDiscsInGraph; }
  /// These two are worked out while their views are shown.
  const Map& map() const { return map_; }
  const std::vector<GrowthRow>& growth() const { return growth_; }
  Commands export_moves(const Count& step) const;
  /// Makes a position the start, or with kGoalTool the goal.
  Commands set_position(int tool, const hanoi::Position& position) const;

 protected:
  Result<void> read_marks(const Texts& marks) override;
  const hanoi::MoveList& made() const { return made_; }
  const TowerListing& listing() const { return listing_; }
  RouteFinder& best() { return best_; }
  /// The opening sentence at step 0, and after that the move.
  std::string narrate_move(const Count& step) const;

 private:
  RouteFinder best_;
  hanoi::MoveList made_;
  TowerListing listing_;
  std::vector<Spot> marks_;
  Map map_;
  std::vector<GrowthRow> growth_;
};

/// The disc that the reader holds, or 0.
int held_disc(const Moment& moment);
/// Picks up the top disc of a peg, or says why not.
Commands pick_up(const hanoi::Puzzle& puzzle, const hanoi::Position& position, hanoi::Peg peg);

}  // namespace tt::figure
