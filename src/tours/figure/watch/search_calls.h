#pragma once

#include "hamilton/watched/timeline.h"
#include "tours/figure/model.h"

namespace tt::figure {

/// A watched search as calls of `extend`, one for each stop that it tries. Its first calls are listed, for the tree;
/// after those only the path is known.
class SearchCalls final : public ListedCalls {
 public:
  /// The model and the timeline must outlive it.
  SearchCalls(const TourModel& model, const hamilton::Timeline& timeline, hamilton::Problem problem,
              hamilton::Method method);

  /// Lists more calls, and says whether there are still more.
  bool list(Budget& budget);

  std::vector<CallNode> stack(const Count& step) const override;
  std::vector<CallNode> children(const CallNode& node) const override;
  CallFace face(const CallNode& node, const Count& step) const override;

 private:
  const TourModel& model_;
  const hamilton::Timeline& timeline_;
  hamilton::Problem problem_;
  hamilton::WatchedSearch lister_;
  /// Of each listed call.
  hamilton::Path stops_;
  /// The path of the last stack that was past the list. Its calls have negative ids.
  mutable hamilton::Path unlisted_;
};

}  // namespace tt::figure
