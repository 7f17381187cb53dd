#pragma once

#include "tours/figure/solving.h"
#include "tours/figure/tour_mode.h"
#include "tours/figure/watch/pin.h"
#include "tours/figure/watch/proof_timeline.h"

namespace tt::figure {

/// The timeline is the tour that was found. With none, it is the moves already made, and then the reason: one
/// picture, or the steps of a proof.
class TourWatch : public TourMode {
 public:
  TourWatch(const Recipe& recipe, Asked asked, hamilton::Way way);

  bool work(const Moment& moment, const Count& goal, Budget& budget) override;
  Progress progress() const override;
  Findings findings() const override;
  Count length() const override;
  Trail trail(const Moment& moment) const override;
  Words words(const Moment& moment) const override;
  const Outcome* outcome() const override { return solving_ && solving_->outcome() ? &*solving_->outcome() : nullptr; }
  void add_controls(const Moment& moment, Controls& controls) override;
  const CallTrace* calls() const override { return proof(); }
  CodeView code(const Count& step) const override;

 protected:
  const hamilton::Way& way() const { return way_; }
  bool counted() const { return !count_.empty(); }
  bool has(Verdict verdict) const { return outcome() != nullptr && outcome()->verdict == verdict; }
  /// Null unless there is no tour, and a picture of why that the reader may see at this step.
  const Obstacle* obstacle(const Count& step) const;
  virtual std::string narration(const Moment& moment) const;
  Count step_to_export(const Moment& moment) const override { return progress().growing ? moment.step : length(); }

 private:
  Result<void> start_solving();
  bool owes_pin() const;
  /// The longest path is no tour.
  bool falls_short() const { return has(Verdict::Found) && outcome()->route->length() < model().size(); }
  Stops missed() const;
  /// Where the second tour has other stops.
  Stops disputed() const;
  void count();
  /// The step of the last given move.
  std::int64_t moves_given() const { return std::max<std::int64_t>(0, given()->length() - 1); }
  void seek_proof(const Moment& moment);
  bool awaits_proof() const { return proving_.pending(); }
  const ProofTimeline* proof() const { return proof_ && look().verdict != VerdictShown::Never ? &*proof_ : nullptr; }
  /// The proof, unless the whole reason is to be told in its place.
  const ProofTimeline* proof_at(const Moment& moment) const;
  void add_method(const Moment& moment, Controls& controls) const;
  void add_proof_export(const Moment& moment, Controls& controls);

  hamilton::Way way_;
  std::optional<Solving> solving_;
  std::optional<Error> error_;
  bool wants_count_ = false;
  Errand<tours::CountTours> counting_;
  std::string count_;
  PinWriter pin_writer_;
  SharedText pin_;
  Errand<tours::TellProof> proving_;
  bool proof_failed_ = false;
  std::optional<ProofTimeline> proof_;
};

}  // namespace tt::figure
