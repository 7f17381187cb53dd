// The modes of any board or graph. Code is left to each puzzle.
#pragma once

#include "figure/review.h"
#include "tours/figure/tour_mode.h"

namespace tt::figure {

/// Watch, Play or Model, as the recipe says. `moves` are plain.
Made<TourMode> make_tour_mode(Recipe& recipe, std::shared_ptr<TourModel> model, std::string_view moves);

Made<TourMode> watch_tour(Recipe& recipe, Asked asked);
/// `went_home` says that the moves of a closed tour have gone back to the first stop.
std::unique_ptr<TourMode> play_tour(const Recipe& recipe, Asked asked, bool went_home);
std::unique_ptr<TourMode> still_tour(const Recipe& recipe, Asked asked);

/// A paste, in stops.
struct PastedWalk {
  Review review;
  /// The walk that stands at the end, and every step if the text was the log of a search.
  Stops stops;
  WalkLog log;
  Stop wrong = kNoStop;
  bool closed = false;
  int first_number = 1;
};
Made<TourMode> check_tour(const Recipe& recipe, std::shared_ptr<TourModel> model, PastedWalk walk);

}  // namespace tt::figure
