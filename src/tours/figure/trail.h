#pragma once

#include "figure/sign.h"
#include "hamilton/storyboard.h"
#include "tours/figure/model.h"

namespace tt::figure {

/// A stop that could come next.
struct Option {
  Stop stop = kNoStop;
  /// The unvisited stops one step on from it; -1 where that is not shown.
  int onward = -1;
  bool tried = false;
  /// The search's next choice, or the hint.
  bool chosen = false;
};

/// Where a step of a proof rules out more ends than this, its sentence alone says so.
constexpr std::size_t kMostEndsRuledOut = 8;

/// A tour at one step: all that is drawn on the board or the graph.
struct Trail {
  /// After `step` moves along the route. One more than it has goes back to its first stop.
  static Trail along(std::shared_ptr<const Route> route, std::int64_t step);

  /// The first `shown` stops of the route have been visited.
  std::shared_ptr<const Route> route;
  std::int64_t shown = 0;
  /// The route has gone back to its first stop.
  bool closes = false;
  /// Where the piece is, and where it was a step ago if it went along an edge.
  Stop head = kNoStop;
  Stop came_from = kNoStop;
  bool backed_up = false;
  /// The search works from the given end, against the direction of the tour.
  bool reversed = false;
  bool dead_end = false;
  std::vector<Option> options;
  /// Why there is no tour: in one picture, or as a step of a proof.
  const Obstacle* obstacle = nullptr;
  const hamilton::Storyboard* proof = nullptr;
  int proof_step = 0;
  /// At the end of a replay: where the wrong step went, and whether to point out the stops never visited.
  Stop wrong = kNoStop;
  bool shows_missed = false;
  /// A second answer to the question.
  const Route* other = nullptr;

  bool visited(Stop stop) const;
  /// Where it goes from the route's stop of that index, if it has gone on from there.
  Stop after(std::int64_t index) const;
  /// Whether the rest of a tour could still have an edge there.
  bool is_open(Stop stop, bool closed) const;

  /// These tell of the obstacle and of the proof's step alike.
  bool explains() const { return obstacle != nullptr || proof != nullptr; }
  hamilton::Reason::Kind reason() const;
  bool shows_colours() const;
  /// Whether the groups are pieces, which have letters.
  bool shows_pieces() const;
  int group(Stop stop) const;
  bool marked(Stop stop) const;

  /// For Words::key.
  unsigned key() const;
};

/// A walk that also backs up, as a search's does. It has a step for each change.
class WalkLog {
 public:
  void visit(Stop stop);
  void back_up();
  std::int64_t steps() const { return std::ssize(tips_); }
  /// After that many steps and one.
  Trail at(std::int64_t step) const;

 private:
  struct Visit {
    Stop stop;
    int before;
  };
  int tip_at(std::int64_t step) const { return step < 0 || tips_.empty() ? -1 : tips_[step]; }

  std::vector<Visit> visits_;
  std::vector<int> tips_;
};

}  // namespace tt::figure
