#pragma once

#include "tours/figure/watch/search_calls.h"
#include "tours/figure/watch/tour_watch.h"

namespace tt::figure {

/// The timeline is a search as it is taught, with its dead ends. The verdict comes from the solver meanwhile.
class SearchWatch final : public TourWatch {
 public:
  SearchWatch(const Recipe& recipe, Asked asked, hamilton::Way way);

  bool work(const Moment& moment, const Count& goal, Budget& budget) override;
  Progress progress() const override;
  Count length() const override { return timeline_.last_step(); }
  bool searches() const override { return true; }
  Trail trail(const Moment& moment) const override;
  Words words(const Moment& moment) const override;
  const CallTrace* calls() const override { return calls_ ? &*calls_ : nullptr; }
  CodeView code(const Count& step) const override;

 private:
  std::string narration(const Moment& moment) const override;

  hamilton::Timeline timeline_;
  std::optional<SearchCalls> calls_;
};

}  // namespace tt::figure
