#pragma once

#include "figure/buttons.h"
#include "figure/code/program.h"

namespace tt::figure {

/// A puzzle's mode, with a program behind its code, stack, tree and output.
template <class PuzzleMode>
class ProgramMode : public PuzzleMode {
 public:
  template <class... Values>
  explicit ProgramMode(ProgramRun program, Values&&... values)
      : PuzzleMode(std::forward<Values>(values)...), program_(std::move(program)) {}

  Count length() const override { return program_.length(); }
  Progress progress() const override {
    Progress progress = PuzzleMode::progress();
    progress.awaits_run = program_.awaits_run();
    progress.opening = program_.opening();
    return progress;
  }
  Findings findings() const override { return program_.findings(*this, !program_.awaits_run() && !program_.fault()); }
  const CallTrace* calls() const override { return program_.calls(); }
  CodeView code(const Count& step) const override { return program_.code(*this, step); }

  void add_controls(const Moment& moment, Controls& controls) override {
    program_.add_controls(*this, moment.step == program_.fault().step, controls);
    add_stepping(*this, moment, controls);
  }

 protected:
  const ProgramRun& program() const { return program_; }

 private:
  ProgramRun program_;
};

}  // namespace tt::figure
