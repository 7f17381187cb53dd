// What a tour figure needs to know of its board or graph.
#pragma once

#include <functional>
#include <memory>

#include "figure/errand.h"
#include "figure/tour/route.h"
#include "graph/layout.h"
#include "hamilton/explain.h"

namespace tt::figure {

using hamilton::Verdict;

/// A hamilton::Question in stops.
struct Ask {
  bool closed = false;
  Stops prefix;
  Stop end = kNoStop;
};

/// A reason against a tour, as it is drawn.
struct Obstacle {
  hamilton::Reason::Kind kind = hamilton::Reason::Kind::None;
  /// The piece or colour of a stop, or -1.
  std::function<int(Stop)> group;
  std::function<bool(Stop)> marked;
  std::vector<graph::Edge> edges;
};

struct Outcome {
  Verdict verdict = Verdict::Unknown;
  /// When found.
  std::shared_ptr<const Route> route;
  /// It comes from a construction, which a link pins by its version.
  bool constructed = false;
  /// Why it is impossible or unknown.
  std::string text;
  Obstacle obstacle;
  /// More time might settle it.
  bool can_resume = false;
};

/// The error for `what`, which a board too large to have a graph cannot do.
Failure needs_graph(std::string_view what);

/// It is shared by all the figures on one board or graph, which keeps its graph and layout from being made again.
class TourModel {
 public:
  virtual ~TourModel() = default;

  virtual std::int64_t size() const = 0;
  virtual std::string name(Stop stop) const = 0;
  /// As a setting names it, whatever the labels on screen.
  virtual std::string setting_name(Stop stop) const { return name(stop); }
  virtual Stop find(std::string_view setting_name) const = 0;
  virtual Stops neighbours(Stop stop) const = 0;
  /// The rule that a step between two stops that are not neighbours would break.
  virtual std::string why_no_step(Stop from, Stop to) const = 0;
  virtual hamilton::Wording wording() const = 0;
  /// "the knight", "the path".
  virtual std::string traveller() const = 0;
  /// What the board or the graph is, as a sentence without its full stop.
  virtual std::string summary() const = 0;
  /// Null if it is too large to have one.
  virtual const graph::Graph* graph() const = 0;
  /// An answer that needs no search.
  virtual std::optional<Outcome> decide(const Ask& /*ask*/) const { return std::nullopt; }
  virtual std::optional<Verdict> can_start(Stop /*stop*/, bool /*closed*/) const { return std::nullopt; }

  bool joined(Stop from, Stop to) const;
  /// For a model with a graph.
  hamilton::Problem problem(const Ask& ask) const;
  Outcome outcome(const hamilton::Problem& problem, hamilton::Answer answer) const;

  /// Works at the layout, and says whether there is more to do here rather than in the solver.
  bool lay_out(Outbox& outbox, Budget& budget);
  bool laid_out() const { return laid_out_; }
  /// Empty until it is laid out, and if that was cancelled.
  const std::vector<graph::Place>& places() const { return places_; }

 protected:
  void set_places(std::vector<graph::Place> places);
  /// Places that the layout should resemble.
  virtual std::vector<graph::Place> natural_places() const { return {}; }

 private:
  std::vector<graph::Place> places_;
  bool laid_out_ = false;
  std::unique_ptr<graph::Layout> layout_;
  Errand layout_errand_;
};

}  // namespace tt::figure
