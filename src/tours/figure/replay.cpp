// Check: replays what a program printed, up to its first fault.
#include "tours/figure/modes.h"

namespace tt::figure {
namespace {

class TourCheck final : public TourMode {
 public:
  TourCheck(const Recipe& recipe, Asked asked, PastedWalk walk)
      : TourMode(recipe, std::move(asked)), walk_(std::move(walk)) {}

  Count length() const override {
    return std::max<std::int64_t>(searches() ? walk_.log.steps() : given()->length(), 1) - 1;
  }
  bool searches() const override { return walk_.log.steps() > 0; }
  int first_number() const override { return walk_.first_number; }
  Findings findings() const override { return {.solved = walk_.review.right()}; }
  void add_controls(const Moment& /*moment*/, Controls& controls) override {
    walk_.review.add_controls(*this, controls);
  }

  Texts remarks() const override {
    Texts all = walk_.review.remarks();
    for (const std::string& remark : TourMode::remarks()) all.push_back(remark);
    return all;
  }

  Trail trail(const Moment& moment) const override {
    const std::int64_t step = std::min(moment.step, length()).at_most();
    Trail now = searches() ? walk_.log.at(step) : Trail::along(given(), step);
    if (Count(step) < length() || now.shown == 0) return now;
    now.closes = walk_.closed;
    now.wrong = walk_.wrong;
    now.shows_missed = walk_.review.report.outcome == Report::Outcome::Unfinished;
    return now;
  }

  Words words(const Moment& moment) const override {
    Trail now = trail(moment);
    now.closes = false;
    return with_reading(walk_.review.words(
        *this, moment.step, narrate_route(now),
        model().is_board() ? tr("Paste what your program printed, and it is replayed on the board.")
                           : tr("Paste the vertices that your program printed, and they are replayed.")));
  }

 private:
  PastedWalk walk_;
};

}  // namespace

Made<TourMode> check_tour(const Recipe& recipe, std::shared_ptr<TourModel> model, PastedWalk walk) {
  TT_TRY(Asked asked, read_asked(recipe, std::move(model), ""));
  asked.ask.prefix = std::move(walk.stops);
  return std::make_unique<TourCheck>(recipe, std::move(asked), std::move(walk));
}

}  // namespace tt::figure
