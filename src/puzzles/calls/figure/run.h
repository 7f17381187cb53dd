#pragma once

#include "figure/code/program_mode.h"
#include "puzzles/calls/interface/requests.h"

namespace tt::figure {

/// A mode with no puzzle in it.
class BareMode : public Mode {
 public:
  using Mode::Mode;

  bool work(const Moment& /*moment*/, const Count& /*goal*/, Budget& /*budget*/) override { return false; }
  Progress progress() const override { return {}; }
  std::optional<NamedMove> move_at(const Count& /*step*/) const override { return std::nullopt; }
  Commands press(const Moment& moment, const Spot& spot) const override {
    return step_through(*this, moment.step, spot.kind);
  }

 protected:
  Result<void> read_marks(const Texts& /*marks*/) override { return {}; }
};

/// Any program, for the sake of its calls.
class CallsRun final : public ProgramMode<BareMode> {
 public:
  CallsRun(const Recipe& recipe, ProgramRun program, std::vector<calls::Growth> growth, int depth);

  Words words(const Moment& moment) const override;

  /// Null until it has run.
  const RecordedCalls* recorded() const { return program().calls(); }
  const std::vector<calls::Growth>& growth() const { return growth_; }

 private:
  std::vector<calls::Growth> growth_;
  Report report_;
};

}  // namespace tt::figure
