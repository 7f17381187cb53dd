#pragma once

#include "tours/figure/solving.h"

namespace tt::figure {

/// For each moment of play, whether the tour can still be finished; and if not, which move lost it.
class Outlook {
 public:
  /// `played.prefix` is the whole game. What `earlier` knows of the same first stops is kept.
  Outlook(Ask played, const Outlook* earlier);

  /// Works on the game's first `stops` stops, and says whether there is more to do here.
  bool work(std::size_t stops, TourModel& model, Outbox& outbox, Budget& budget);
  /// Null while it is being worked out.
  const Outcome* after(std::size_t stops) const;
  /// The fewest stops after which there was no tour, once that is known.
  std::optional<std::size_t> lost_at() const;

 private:
  /// The next number of stops to look at, in a binary search for the losing move.
  std::optional<std::size_t> next_question(std::size_t stops) const;

  Ask played_;
  std::vector<std::shared_ptr<Solving>> solvings_;
};

}  // namespace tt::figure
