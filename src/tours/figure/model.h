// What a tour figure needs to know of its board or graph.
#pragma once

#include <functional>
#include <memory>

#include "figure/mode.h"
#include "graph/layout.h"
#include "hamilton/explain.h"
#include "tours/figure/route.h"
#include "tours/interface/requests.h"
#include "tours/interface/settings.h"

namespace tt::figure {

using hamilton::Verdict;

/// A hamilton::Question in stops.
struct Ask {
  bool closed = false;
  Stops prefix;
  Stop end = kNoStop;
  Seed seed;
  hamilton::Constraints constraints;

  hamilton::Question question() const {
    return {closed, hamilton::Path(prefix.begin(), prefix.end()), static_cast<graph::Vertex>(end), constraints};
  }
};

/// A reason against a tour, as it is drawn.
struct Obstacle {
  hamilton::Reason::Kind kind = hamilton::Reason::Kind::None;
  /// The piece or colour of a stop, or -1.
  std::function<int(Stop)> group;
  std::function<bool(Stop)> marked;
  std::vector<graph::Edge> edges;
  /// Whether any stop is in a group.
  bool grouped = false;
};

struct Outcome {
  Verdict verdict = Verdict::Unknown;
  /// When found.
  std::shared_ptr<const Route> route;
  /// The version of the construction that it comes from, by which a link pins it.
  std::optional<int> construction;
  /// Why it is impossible or unknown, or why a path that is no tour is the longest.
  std::string text;
  Obstacle obstacle;
  /// More time might settle it.
  bool can_resume = false;
  /// What the method is called that gave it.
  Phrase method;
  /// With constraints: a second tour, or that there is none.
  std::shared_ptr<const Route> other;
  bool is_only = false;

  /// There is no tour, and one picture cannot show why.
  bool needs_proof() const {
    using enum hamilton::Reason::Kind;
    return verdict == Verdict::Impossible && (obstacle.kind == Exhausted || obstacle.kind == ForcedEdges);
  }
};

/// Pieces go by letters, so that they are not taken for steps or for counts.
std::string group_name(int group);

class Outlook;
class Starts;

/// It is costly to make, so the modes that follow each other share it.
class TourModel {
 public:
  virtual ~TourModel() = default;

  virtual bool is_board() const = 0;
  virtual std::int64_t size() const = 0;
  virtual std::string name(Stop stop) const = 0;
  /// As a setting names it, whatever the labels on screen.
  virtual std::string setting_name(Stop stop) const { return name(stop); }
  virtual Stop find(std::string_view setting_name) const = 0;
  virtual Stops neighbours(Stop stop) const = 0;
  /// Null if it is too large to have one, or `get_graph` is not yet true.
  virtual const graph::Graph* graph() const = 0;
  /// The error says that it is too large to have one.
  virtual Result<void> fits_graph() const { return {}; }
  /// Says whether the graph is there. A large board's is made by the solver.
  virtual bool get_graph(Outbox& /*outbox*/) { return true; }
  virtual bool awaits_graph() const { return false; }
  virtual Result<Ask> read_ask(const hamilton::NamedQuestion& question, std::string_view moves) const = 0;
  /// The parts that give it these clues in place of its own.
  virtual Options with_clues(const Options& options, SharedText list) const = 0;
  /// An answer that needs no search.
  virtual std::optional<Outcome> decide(const Ask& /*ask*/) const { return std::nullopt; }
  virtual std::optional<Verdict> can_start(Stop /*stop*/, bool /*closed*/) const { return std::nullopt; }
  virtual bool needs_layout(const Mode& mode) const = 0;
  /// With its places, for export and for drawing.
  virtual graph::Document document() const = 0;
  /// Offers the first `count` stops as text.
  virtual Commands export_route(const Route& route, std::int64_t count, const Options& options) const = 0;

  /// The rule that a step between two stops that are not neighbours would break.
  virtual std::string why_no_step(Stop from, Stop to) const = 0;
  /// "The knight starts at a1", with no full stop.
  virtual std::string starts_at(const std::string& name) const = 0;
  /// What the board or the graph is, and how its text was read.
  virtual std::string summary() const = 0;
  virtual std::string reading() const { return {}; }
  virtual const Notes& notes() const;
  /// A published count, where ours would not fit in memory.
  virtual std::string quoted_count(const Ask& /*ask*/) const { return {}; }

  bool directed() const { return graph() != nullptr && graph()->directed(); }
  bool joined(Stop from, Stop to) const;
  /// For a model with a graph.
  hamilton::Problem problem(const Ask& ask) const;
  Outcome outcome(const Ask& ask, hamilton::Answer answer) const;

  /// Works at the layout, and says whether there is more to do here rather than in the solver.
  bool lay_out(Outbox& outbox, Budget& budget);
  bool laid_out() const { return laid_out_; }
  /// Empty until it is laid out, and if that was cancelled.
  const std::vector<graph::Place>& places() const { return places_; }

  /// What the last mode worked out, for the next to take over. Each lasts as long as some mode holds it.
  std::weak_ptr<Starts> last_starts;
  std::weak_ptr<Outlook> last_outlook;

 protected:
  void set_places(std::vector<graph::Place> places);
  /// Places that the layout should resemble.
  virtual std::vector<graph::Place> natural_places() const { return {}; }

 private:
  std::vector<graph::Place> places_;
  bool laid_out_ = false;
  std::unique_ptr<graph::Layout> layout_;
  Errand<tours::LayOut> layout_errand_;
};

}  // namespace tt::figure
