#pragma once

#include "figure/figure.h"
#include "figure/hanoi/growth.h"
#include "figure/hanoi/route_finder.h"
#include "hanoi/check.h"
#include "hanoi/listing.h"
#include "hanoi/notation.h"
#include "hanoi/position_graph.h"
#include "hanoi/trace.h"

namespace tt::figure {

/// The Tower of Hanoi in all its modes. In `watch` the timeline is the moves already made and then the trace of the
/// recursion; in `play` and `check` it is the reader's moves.
class TowerFigure final : public Figure {
 public:
  /// Kinds of spot. A peg and a vertex go by their index, a disc by its number, and a row of the growth table by its
  /// discs.
  static constexpr int kPeg = Spot::kFirstOwnKind;
  static constexpr int kDisc = kPeg + 1;
  static constexpr int kVertex = kPeg + 2;
  static constexpr int kGrowthRow = kPeg + 3;
  static constexpr int kStepInto = kPeg + 4;
  static constexpr int kStepOver = kPeg + 5;
  static constexpr int kStepOut = kPeg + 6;
  /// The tools that set up a position by hand.
  static constexpr std::string_view kStartTool = "from";
  static constexpr std::string_view kGoalTool = "to";

  /// What is costly to work out, and is kept while only the look changes.
  struct Subject {
    Settings settings;
    /// In `watch` it includes the moves already made.
    RouteFinder best;
    hanoi::MoveList made;
    std::optional<hanoi::Check> check;
    /// These are filled when a view first asks.
    hanoi::PositionGraph graph;
    std::vector<graph::Vertex> best_trail;
    std::vector<graph::Vertex> own_trail;
    std::vector<GrowthRow> growth;
  };

  static Result<std::unique_ptr<Figure>> make(const Recipe& recipe);
  TowerFigure(const Recipe& recipe, std::shared_ptr<Subject> subject);

  bool work(const Moment& moment, const Count& goal, Budget& budget) override;
  bool settled() const override { return !subject_->best.searching(); }
  Count length() const override;
  std::string narration(const Moment& moment) const override;
  Message status(const Moment& moment) const override;
  std::string position(const Moment& moment) const override;
  std::string describe(const Moment& moment, const Spot& spot) const override;
  std::optional<Finding> finding() const override;
  void add_controls(const Moment& moment, Controls& controls) override;
  Effect press(const Moment& moment, const Spot& spot) const override;
  Spot spot_for_key(char key) const override;
  std::string_view inferred_settings() const override {
    return settings().has("names") ? "discs from to mark" : "discs pegs from to mark";
  }
  std::string moves_until(const Count& step) const override;
  bool solved(const Count& step) const override;

  const hanoi::Solution& solution() const { return subject_->best.solution(); }
  const hanoi::Puzzle& puzzle() const { return solution().puzzle(); }
  hanoi::Language language() const { return language_; }
  hanoi::Notation notation() const { return notation_; }
  bool is_marked(const Spot& spot) const;
  /// Whether the reader may see the best solution.
  bool reveals() const;

  Count moves_done(const Count& step) const;
  /// The first step by which that many moves are done.
  Count step_of_move(const Count& moves) const;
  hanoi::Move move(const Count& number) const;
  hanoi::Position position_at(const Count& step) const;
  /// The position that a tool edits, or else the one at this step.
  hanoi::Position position_shown(const Moment& moment) const;
  /// The disc that the reader holds, or 0.
  int held_disc(const Moment& moment) const;
  /// The move that a hint points out, and the illegal move that a check has stopped before.
  std::optional<hanoi::Move> hinted_move(const Moment& moment) const;
  std::optional<hanoi::Move> refused_move(const Count& step) const;

  /// Null unless a recursion is being watched.
  const hanoi::Trace* trace() const { return recursive() ? &*trace_ : nullptr; }
  /// The steps that come before the trace's own.
  int trace_offset() const { return solution().listed().size(); }
  /// Nothing unless the recursion is being watched and has been reached.
  std::optional<hanoi::CallStack> calls_at(const Count& step) const;

  bool has_graph() const { return puzzle().pegs == 3 && puzzle().discs() <= hanoi::kMostDiscsInGraph; }
  const hanoi::PositionGraph& graph() const;
  /// The vertex after each number of moves: of the best solution, and of the timeline.
  const std::vector<graph::Vertex>& best_trail() const;
  const std::vector<graph::Vertex>& own_trail() const;
  const std::vector<GrowthRow>& growth() const;

 private:
  Result<void> read_look();
  bool watching() const { return mode() == Mode::Watch; }
  bool recursive() const { return watching() && solution().plan().program() != hanoi::Program::Improvised; }
  void build_trace();
  /// In play: the moves up to this step, and the best way on.
  RouteFinder& way_on(const Count& step) const;
  hanoi::MoveList made_until(const Count& step) const;
  std::string moves_setting(const hanoi::MoveList& moves) const;

  std::string opening() const;
  std::string call_narration(const hanoi::CallStack& calls) const;
  std::string check_notes() const;
  Message play_status(const Count& step) const;
  Message check_status() const;

  Effect press_peg(const Moment& moment, hanoi::Peg peg) const;
  Effect press_vertex(const Moment& moment, graph::Vertex vertex) const;
  Effect make_move(const Count& step, hanoi::Move move) const;
  Effect set_position(std::string_view setting, const hanoi::Position& position) const;
  Effect change_detail(const Count& step, int further) const;
  Effect export_moves(const Count& step) const;
  std::string resets_for_discs() const;
  void add_actions(const Moment& moment, Controls& controls) const;

  std::shared_ptr<Subject> subject_;
  Outbox& outbox_;
  hanoi::Language language_{};
  hanoi::Notation notation_{};
  hanoi::Detail detail_{};
  int depth_ = hanoi::kEveryDepth;
  std::vector<Spot> marks_;
  std::optional<hanoi::Trace> trace_;
  mutable std::unique_ptr<RouteFinder> way_on_;
  mutable Count way_on_step_;
};

}  // namespace tt::figure
