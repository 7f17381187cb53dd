#pragma once

#include "tours/figure/views/overlay.h"

namespace tt::scene {

/// What the views of a board and of a graph say alike.
class TourViews : public figure::Views {
 public:
  explicit TourViews(const TourMode& tour) : tour_(tour) {}

  std::string position(const figure::Moment& moment) const override;
  std::string describe(const figure::Moment& moment, const figure::Spot& spot) const override;

 protected:
  const TourMode& tour() const { return tour_; }
  /// A spot of a tool's own.
  virtual std::string describe_ground(const figure::Spot& spot) const = 0;

 private:
  const TourMode& tour_;
};

}  // namespace tt::scene
