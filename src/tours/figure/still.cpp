// Model: the board or the graph alone, unsolved.
#include "tours/figure/modes.h"

namespace tt::figure {
namespace {

class TourStill final : public TourMode {
 public:
  using TourMode::TourMode;

  Count length() const override { return 0; }

  Trail trail(const Moment& /*moment*/) const override {
    Trail trail = Trail::along(given(), 0);
    add_options(trail, style().counts);
    return trail;
  }

  Words words(const Moment& moment) const override {
    if (ask().prefix.empty()) return with_reading({.narration = {model().summary()}});
    const Stops onward = model().neighbours(ask().prefix[0]);
    const std::string here = model().name(ask().prefix[0]);
    const std::string names = names_of(model(), onward);
    return with_reading(
        {.narration = {onward.empty() ? tr("Nothing leads on from {here}.", here)
                       : model().is_board()
                           ? trn("From {here} there is {n} move: to {squares}.",
                                 "From {here} there are {n} moves: to {squares}.", onward.size(), here, names)
                           : trn("From {here} there is {n} edge: to {vertices}.",
                                 "From {here} there are {n} edges: to {vertices}.", onward.size(), here, names)},
         .key = trail(moment).key()});
  }
};

}  // namespace

std::unique_ptr<TourMode> still_tour(const Recipe& recipe, Asked asked) {
  return std::make_unique<TourStill>(recipe, std::move(asked));
}

}  // namespace tt::figure
