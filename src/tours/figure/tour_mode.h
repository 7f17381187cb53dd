#pragma once

#include "figure/puzzle.h"
#include "tours/figure/surveys.h"
#include "tours/figure/trail.h"

namespace tt::figure {

/// The index is a Stop.
constexpr int kStopSpot = Spot::kFirstOwnKind;

/// A board or a graph, and what is asked of it.
struct Asked {
  std::shared_ptr<TourModel> model;
  Ask ask;
};

/// What a board and a graph have in every mode.
class TourMode : public Mode {
 public:
  TourMode(const Recipe& recipe, Asked asked);

  bool work(const Moment& moment, const Count& goal, Budget& budget) override;
  Progress progress() const override;
  std::optional<NamedMove> move_at(const Count& step) const override;
  Texts remarks() const override { return model().notes().remarks; }
  /// The starts and the race of two searches know of no constraints.
  bool offers(std::string_view view) const override;
  Texts suggestions(const schema::Row& row) const override;
  /// Starts from there.
  Commands press(const Moment& moment, const Spot& spot) const override;

  TourModel& model() const { return *model_; }
  const std::shared_ptr<TourModel>& shared_model() const { return model_; }
  const Ask& ask() const { return ask_; }
  const tours::Style& style() const { return options().get<tours::Style>(); }
  virtual Trail trail(const Moment& moment) const = 0;
  /// The verdict, in a mode that gives one; null while it is being sought.
  virtual const Outcome* outcome() const { return nullptr; }
  /// The timeline is that of a search, which backs up.
  virtual bool searches() const { return false; }
  /// What the first stop of a route is numbered.
  virtual int first_number() const { return 1; }
  /// The author's marks. That of a single stop has it at both ends.
  const std::vector<std::pair<Stop, Stop>>& marks() const { return marks_; }
  /// Null if there is no graph to search.
  const Comparison* comparison() const { return comparison_.get(); }
  Verdict can_start(Stop stop) const { return starts_->at(model(), stop); }
  /// The stops round a circle of radius 1: in the order of the tour if there is one, so that it becomes the rim.
  const std::vector<graph::Place>& circle() const;
  /// The moves, the graph, and the other readings of the graph.
  void add_exports(const Moment& moment, Controls& controls) const;

 protected:
  Result<void> read_marks(const Texts& marks) override;
  /// The first stops, as a route.
  const std::shared_ptr<const Route>& given() const { return given_; }
  bool is_barred(Stop from, Stop to) const;
  void add_options(Trail& trail, bool counted, Stop chosen = kNoStop) const;
  std::string narrate_route(const Trail& trail) const;
  /// Adds what was read of the graph, and any doubts about it.
  Words with_reading(Words words) const;
  /// The step whose trail is exported.
  virtual Count step_to_export(const Moment& moment) const { return moment.step; }

 private:
  std::shared_ptr<TourModel> model_;
  Ask ask_;
  std::shared_ptr<const Route> given_;
  std::vector<std::pair<Stop, Stop>> marks_;
  std::unique_ptr<Comparison> comparison_;
  std::shared_ptr<Starts> starts_;
  mutable std::vector<graph::Place> circle_;
  mutable bool circle_follows_tour_ = false;
};

/// `moves` are plain. A mode that reads them itself gives none.
Result<Asked> read_asked(const Recipe& recipe, std::shared_ptr<TourModel> model, std::string_view moves);
/// "a, b and c", or the first few.
std::string names_of(const TourModel& model, const Stops& stops);

}  // namespace tt::figure
